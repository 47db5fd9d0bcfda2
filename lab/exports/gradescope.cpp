// Gradescope's zip. Inside it, run_autograder calls `bfslab autograde`.
#include <fmt/format.h>

#include <algorithm>

#include "core/message.hpp"
#include "course/grader.hpp"
#include "exports/formats.hpp"
#include "exports/portable.hpp"
#include "exports/single_file.hpp"
#include "system/files.hpp"
#include "system/paths.hpp"
#include "text/strings.hpp"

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

// The seed, the teacher's tests and the known programs, all moved into the folder that submissions
// cannot open. A command line would not do for the seed: any user can read those.
class Secrets {
 public:
  Secrets(const LoadedScenario& scenario, Package& files) : scenario_(scenario), files_(files) {}

  Node assignment(std::uint64_t seed) {
    const Where& where = scenario_.where;
    std::vector<Node::Entry> keys;
    if (scenario_.assignment && scenario_.assignment->is_map()) {
      keys = scenario_.assignment->entries("'assignment'");
    }
    std::erase_if(keys, [](const Node::Entry& entry) { return entry.key == "seed"; });
    for (Node::Entry& entry : keys) {
      if (entry.key == "solutions") entry.value = programs(entry.value);
      if (entry.key != "tests") continue;
      add_tree(path_of(entry.value), "tests/", files_);
      entry.value = Node::of_text("tests", where);
    }
    keys.push_back({"seed", Node::of_text(std::to_string(seed), where), where});
    return Node::of_map(std::move(keys), where);
  }

 private:
  fs::path path_of(const Node& node) const {
    std::string name(trim(node.text("a path")));
    std::replace(name.begin(), name.end(), '\\', '/');
    return scenario_.path.parent_path() / name;
  }

  // A program's file, a list of them, or a mapping that holds some.
  Node programs(const Node& node) {
    if (node.is_list()) {
      std::vector<Node> items = node.items("'solutions'");
      for (Node& item : items) item = programs(item);
      return Node::of_list(std::move(items), node.where());
    }
    if (node.is_map()) {
      std::vector<Node::Entry> entries = node.entries("'solutions'");
      // The right ones have done their work, and would only be run again for every submission.
      std::erase_if(entries, [](const Node::Entry& entry) { return entry.key == "right"; });
      for (Node::Entry& entry : entries) {
        if (entry.key != "name" && entry.key != "hint") entry.value = programs(entry.value);
      }
      return Node::of_map(std::move(entries), node.where());
    }
    if (!node.is_text()) return node;
    const fs::path path = path_of(node);
    const std::string name = fmt::format("solutions/{}/{}", ++programs_, path.filename().string());
    if (fs::is_directory(path)) {
      add_tree(path, name + "/", files_);
    } else {
      files_[name] = {read_bytes(path, node.where())};
    }
    return Node::of_text(name, node.where(), true);
  }

  const LoadedScenario& scenario_;
  Package& files_;
  int programs_ = 0;
};

Package assignment_files(const LoadedScenario& scenario, std::uint64_t seed) {
  Package files;
  std::vector<Node::Entry> keys = scenario_keys(scenario, {"assignment"});
  keys.push_back({"assignment", Secrets(scenario, files).assignment(seed), scenario.where});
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
  for (const auto& [name, file] : assignment_files(scenario, seed))
    package["assignment/" + name] = file;
  add_tree(paths::sources(), "bfslab/", package);
  package["setup.sh"] = {fill_template("gradescope/setup.sh"), true};
  package["run_autograder"] = {
      fill_template("gradescope/run_autograder", {{"LANGUAGE", spoken_language().code}}), true};
  return package;
}

void check_gradescope_time(const LoadedScenario& scenario, std::size_t tests, Warnings& warnings) {
  using std::chrono::milliseconds;
  constexpr std::chrono::minutes kAllowed{10};
  std::pair<milliseconds, std::string> slowest;
  for (const sandbox::Language& language : course::accepted_languages(scenario)) {
    const milliseconds each =
        sandbox::scaled(grading::limits_of(scenario.terms), language).cpu_time;
    slowest = std::max(slowest, std::pair(each, language.name));
  }
  const milliseconds cpu_time = sandbox::Options().compile_limits.cpu_time +
                                static_cast<int>(tests) * slowest.first +
                                grading::GradeOptions().explain_budget;
  if (2 * cpu_time <= kAllowed) return;
  warnings.push_back(fmt::format(
      "a slow submission in {} could take {} minutes on Gradescope's default half CPU, and gets 0 "
      "after ten minutes; raise the timeout or the CPU in the autograder's settings",
      slowest.second, std::chrono::ceil<std::chrono::minutes>(2 * cpu_time).count()));
}

}  // namespace lab::exports
