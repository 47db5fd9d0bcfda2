// Gradescope's zip. Inside it, run_autograder calls `bfslab autograde`.
#include "exports/formats.hpp"
#include "exports/portable.hpp"
#include "exports/single_file.hpp"
#include "system/files.hpp"
#include "system/paths.hpp"

namespace lab::exports {
namespace {

// Run from a checkout, the lab's sources may lie among an editor's and a tool's leavings.
bool is_leaving(const std::string& name) {
  return name.starts_with('.') || name.ends_with('~') || name == "__pycache__";
}

void add_tree(const fs::path& folder, const std::string& prefix, Package& package) {
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const std::string name = entry.path().filename();
    if (is_leaving(name)) continue;
    if (entry.is_directory()) {
      add_tree(entry, prefix + name + "/", package);
    } else if (entry.is_regular_file()) {
      const std::string bytes = read_bytes(entry);
      package[prefix + name] = {bytes, bytes.starts_with("#!")};
    }
  }
}

Package assignment_files(const LoadedScenario& scenario) {
  Package files;
  std::vector<Node::Entry> keys = scenario_keys(scenario);
  if (const std::optional<std::string> rule = own_rule_source(scenario)) {
    files["rule.cpp"] = {*rule};
    for (Node::Entry& entry : keys) {
      if (entry.key == "rule") entry.value = Node::of_text("rule.cpp", entry.where);
    }
  }
  const Node root = gather_files(scenario, keys, files);
  files["scenario.yaml"] = {yaml_text(root)};
  return files;
}

}  // namespace

Package gradescope_package(const LoadedScenario& scenario, std::uint64_t seed) {
  Package package;
  for (const auto& [name, file] : assignment_files(scenario)) package["assignment/" + name] = file;
  add_tree(paths::sources(), "bfslab/", package);
  package["setup.sh"] = {fill_template("gradescope/setup.sh"), true};
  package["run_autograder"] = {
      fill_template("gradescope/run_autograder", {{"SEED", std::to_string(seed)}}), true};
  return package;
}

}  // namespace lab::exports
