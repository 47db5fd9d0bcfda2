#include "loader/scenario_loader.hpp"

#include <algorithm>
#include <map>

#include "core/message.hpp"
#include "loader/bundled.hpp"
#include "loader/rule_loader.hpp"
#include "loader/yaml_tree.hpp"
#include "scenario/movingai.hpp"
#include "system/files.hpp"
#include "system/paths.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

std::vector<std::string> scenario_files_beside(const fs::path& path) {
  std::vector<std::string> files;
  std::error_code ignored;
  for (const auto& entry :
       fs::directory_iterator(path.has_parent_path() ? path.parent_path() : ".", ignored)) {
    const std::string ending = lowercase(entry.path().extension().string());
    if (ending == ".yaml" || ending == ".yml" || ending == ".scen") {
      files.push_back((path.parent_path() / entry.path().filename()).string());
    }
  }
  std::sort(files.begin(), files.end());
  return files;
}

}  // namespace

fs::path find_scenario(const std::string& name) {
  fs::path path = name;
  std::error_code ignored;
  const std::vector<std::string> bundled = bundled_scenarios();
  // A file with just a bundled scenario's name is the learner's compiled solution to it.
  const bool is_file = fs::exists(path, ignored) && !fs::is_directory(path, ignored);
  const bool is_rule = is_file ? path.extension() == ".cpp" || path.extension() == ".so"
                               : !find_name(name, bundled) && find_name(name, bundled_rules());
  if (is_rule) {
    throw InputError(
        Where::named(name),
        tr("this is a rule, not a scenario; name a YAML file that has 'rule: {name}' and a start",
           {{"name", name}}));
  }
  if (is_file && !find_name(name, bundled)) return path;

  const std::string bare =
      lowercase(name).ends_with(".yaml") ? name.substr(0, name.size() - 5) : name;
  if (const auto found = find_name(bare, bundled)) return paths::scenarios() / (*found + ".yaml");
  if (fs::is_directory(path, ignored)) return path;  // reading it says what is wrong

  std::vector<std::string> candidates = scenario_files_beside(path);
  if (const auto found = find_name(name, candidates)) return *found;
  if (!path.has_parent_path()) candidates.insert(candidates.end(), bundled.begin(), bundled.end());
  const std::string& typed = path.has_parent_path() ? name : bare;
  const std::string cause = tr("no such file or bundled scenario");
  throw InputError(Where::named(name),
                   nearest_name(typed, candidates) != nullptr
                       ? cause + did_you_mean(typed, candidates)
                       : statements({cause, tr("'bfslab list' shows the bundled ones")}));
}

ReadFile files_in(const fs::path& folder) {
  return [folder, read = std::map<std::string, Where>()](std::string path,
                                                         const Where& named_at) mutable {
    std::error_code ignored;
    // A scenario written on Windows may say maps\big.txt.
    if (!fs::exists(folder / path, ignored)) std::replace(path.begin(), path.end(), '\\', '/');
    Where& file = read[path];
    if (!file.source) file = read_text_file(folder / path, named_at);
    return file;
  };
}

Scenario read_scenario_file(const fs::path& path, bool octile) {
  const ReadFile read_file = files_in(path.parent_path());
  if (lowercase(path.extension().string()) == ".scen") {
    return read_movingai_queries(path.stem().string(), read_text_file(path), read_file, octile);
  }
  if (octile)
    throw InputError(Where::named("--octile"),
                     "this is for MovingAI's .scen files; in a scenario, give grid8 its 'straight' "
                     "and 'diagonal'");
  const Node root = parse_yaml(path.string(), read_bytes(path, {}, limits::kYamlBytes));
  return read_scenario(path.stem().string(), root, read_file);
}

LoadedScenario load_scenario(const std::string& name, bool octile) {
  const fs::path path = find_scenario(name);
  Scenario scenario = read_scenario_file(path, octile);
  auto rule = load_rule(scenario.rule_name, path.parent_path(), scenario.rule_where);
  return with_rule(std::move(scenario), path, std::move(rule));
}

}  // namespace lab
