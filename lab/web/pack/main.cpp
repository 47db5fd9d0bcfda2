// web_pack FOLDER [SCENARIO...] reads the bundled scenarios, and those named, with the lab's own
// loader, since a browser has no yaml-cpp. In FOLDER it writes scenarios.json, problems.json and
// catalogues.json for the pages, and rules.txt for engine/CMakeLists.txt.
#include <iostream>
#include <map>
#include <nlohmann/json.hpp>

#include "language/language.hpp"
#include "loader/bundled.hpp"
#include "loader/scenario_loader.hpp"
#include "loader/yaml_tree.hpp"
#include "system/files.hpp"
#include "system/paths.hpp"
#include "text/strings.hpp"
#include "views/replay/replay.hpp"
#include "web/engine/tree.hpp"

namespace lab::web {
namespace {

constexpr std::size_t kMostScenarioBytes = 1 << 20;

// A teacher's scenario must not be practised on the tests that it is marked with, and those have
// seed 1 unless it says otherwise. The bundled ones get the tests of `bfslab grade`.
constexpr std::uint64_t kPracticeSeed = 271828, kBundledSeed = 1;
// What students may know of an `assignment`.
constexpr const char* kOpenTerms[] = {"time_limit", "memory_limit", "max_cases", "largest",
                                      "points",     "statement",    "strict"};

using RuleSources = std::map<std::string, fs::path>;

// The keys of the top level, or of a case, with what their files hold in place of the files' names.
Json keys_of(const Node& map, const Setting& setting) {
  Json keys = Json::object();
  for (const Node::Entry& entry : map.entries("a case")) {
    if (entry.key == "grid_file") {
      keys["grid"] = grid_text(*setting.map);
      if (setting.walls) keys["walls"] = *setting.walls;  // a MovingAI map brings its own
      if (setting.floor) keys["floor"] = *setting.floor;
    } else if (entry.key == "params") {
      for (const Node::Entry& param : entry.value.entries("'params'")) {
        const std::string name =
            param.key.substr(0, param.key.size() - (param.key.ends_with("_file") ? 5 : 0));
        keys["params"][name] = json_of(setting.params.at(name));
      }
    } else if (entry.key != "cases" && entry.key != "assignment" && entry.key != "name") {
      keys[entry.key] = json_of(entry.value);
    }
  }
  return keys;
}

// Returns the name by which the page knows the scenario's rule.
std::string add_rule(const Scenario& scenario, const fs::path& folder, RuleSources& rules) {
  std::vector<std::string> names;
  for (const auto& rule : rules) names.push_back(rule.first);
  const fs::path source = folder / scenario.rule_name;
  if (!source.has_extension()) {
    if (const auto name = find_name(scenario.rule_name, names)) return *name;
    throw InputError(scenario.rule_where, "unknown rule " + in_quotes(scenario.rule_name) +
                                              did_you_mean(scenario.rule_name, names));
  }
  if (source.extension() == ".so")
    throw InputError(scenario.rule_where, "a browser cannot load a .so; name the rule's .cpp");
  read_bytes(source, scenario.rule_where);
  std::string name = source.filename().string();
  if (!fs::equivalent(rules.try_emplace(name, fs::absolute(source)).first->second, source))
    throw InputError(scenario.rule_where, "another rule is named " + in_quotes(name) + " too");
  return name;
}

// Each case's name in each language. A scenario is read in the language that is spoken.
Json case_names(const fs::path& path) {
  std::vector<std::string> codes;
  for (const Catalogue& catalogue : catalogues()) codes.push_back(catalogue.code);
  codes.emplace_back("en");  // last, so that it stays chosen
  Json names = Json::array();
  for (const std::string& code : codes) {
    choose_language(code);
    const Scenario scenario = read_scenario_file(path);
    for (std::size_t i = 0; i < scenario.cases.size(); ++i)
      names[i][code] = scenario.cases[i].label();
  }
  return names;
}

Json pack_scenario(const fs::path& path, RuleSources& rules) {
  if (lowercase(path.extension().string()) == ".scen")
    throw InputError(Where::named(path.string()), "the site takes only scenarios in YAML");
  const Scenario scenario = read_scenario_file(path);
  const Node root = parse_yaml(path.string(), read_bytes(path));
  Json packed = {{"name", scenario.name}, {"keys", keys_of(root, *scenario.base.setting)}};
  packed["keys"]["rule"] = add_rule(scenario, path.parent_path(), rules);
  const Json names = case_names(path);
  const Node* cases = root.find("cases");
  for (std::size_t i = 0; i < scenario.cases.size(); ++i) {
    const Case& one = scenario.cases[i];
    packed["cases"].push_back(
        {{"name", names[i]},
         {"keys", cases != nullptr ? keys_of(cases->items("")[i], *one.setting) : Json::object()}});
  }
  if (json_text(packed).size() <= kMostScenarioBytes) return packed;
  throw InputError(Where::named(path.string()),
                   "with its files, the scenario passes the site's limit of 1 MiB");
}

// For the practice page. Null unless the scenario asks for a program.
Json pack_problem(const fs::path& path, const Json& packed) {
  Json keys = packed["keys"];
  if (!keys.contains("judge")) return nullptr;
  const Node root = parse_yaml(path.string(), read_bytes(path));
  if (const Node* terms = root.find("assignment"); terms != nullptr && terms->is_map()) {
    const Node* submit = terms->find("submit");
    if (submit != nullptr && canonical_name(submit->text("'submit'")) == "rule") return nullptr;
    for (const char* key : kOpenTerms) {
      if (const Node* value = terms->find(key)) keys["assignment"][key] = json_of(*value);
    }
  }
  if (root.find("cases") != nullptr) {
    for (const Json& one : packed["cases"]) keys["cases"].push_back(one["keys"]);
  }
  const std::uint64_t seed = packed["named"] ? kPracticeSeed : kBundledSeed;
  return {{"name", packed["name"]}, {"keys", keys}, {"seed", seed}};
}

void write_part(const fs::path& path, std::string json) {
  replace_all(json, "<", "\\u003c");  // it will stand inside a <script>
  write_file(path, json);
}

void pack(const fs::path& folder, const std::vector<std::string>& named) {
  RuleSources rules;
  for (const auto& entry : fs::directory_iterator(paths::sources() / "plugins")) {
    if (entry.path().extension() == ".cpp") rules[entry.path().stem()] = fs::canonical(entry);
  }
  std::vector<fs::path> files;
  for (const std::string& name : named) files.push_back(find_scenario(name));
  for (const std::string& name : bundled_scenarios()) files.push_back(find_scenario(name));

  Json scenarios = Json::array(), problems = Json::array();
  std::map<std::string, fs::path> seen;
  for (const fs::path& file : files) {
    const auto [first, fresh] = seen.try_emplace(file.stem(), file);
    if (fresh) {
      scenarios.push_back(pack_scenario(file, rules));
      scenarios.back()["named"] = &file < files.data() + named.size();
      if (Json problem = pack_problem(file, scenarios.back()); !problem.is_null())
        problems.push_back(std::move(problem));
    } else if (!fs::equivalent(first->second, file)) {
      throw InputError(Where::named(first->second.string()),
                       file.string() + " has this name too, and so its address; rename one");
    }
  }
  std::string lines;
  for (const auto& [name, source] : rules) lines += name + "\n" + source.string() + "\n";
  write_file(folder / "rules.txt", lines);
  write_part(folder / "scenarios.json", json_text(scenarios));
  write_part(folder / "problems.json", json_text(problems));
  write_part(folder / "catalogues.json", page_catalogues({".js", ".html"}));
}

}  // namespace
}  // namespace lab::web

int main(int argc, char** argv) try {
  if (argc < 2) throw std::invalid_argument("usage: web_pack FOLDER [SCENARIO...]");
  lab::web::pack(argv[1], {argv + 2, argv + argc});
} catch (const std::exception& error) {
  std::cerr << error.what() << "\n";
  return 2;
}
