#include <algorithm>

#include "cli/command.hpp"
#include "core/message.hpp"
#include "loader/bundled.hpp"
#include "loader/rule_loader.hpp"
#include "loader/scenario_loader.hpp"
#include "system/console.hpp"
#include "system/files.hpp"
#include "system/paths.hpp"
#include "text/strings.hpp"
#include "views/catalogue.hpp"

namespace lab::cli {
namespace {

// By its full path, so that a file of the same name in this folder cannot stand in.
std::string bundled_path(const std::string& name) {
  return (paths::scenarios() / (name + ".yaml")).string();
}

std::string everything(const Terminal& terminal) {
  std::vector<Scenario> scenarios;
  for (const std::string& name : bundled_scenarios()) {
    scenarios.push_back(read_scenario_file(bundled_path(name)));
  }
  std::vector<std::shared_ptr<const Rule>> rules;
  for (const std::string& name : bundled_rules()) rules.push_back(load_rule(name, "", {}));
  return catalogue(scenarios, rules, terminal);
}

std::string one(const std::string& name, const Terminal& terminal) {
  std::vector<std::string> names = bundled_scenarios();
  const std::vector<std::string> rules = bundled_rules();
  const std::string ending = lowercase(fs::path(name).extension().string());
  const bool is_scenario = find_name(name, names).has_value();
  if (!is_scenario && (find_name(name, rules) || ending == ".cpp" || ending == ".so")) {
    return describe_rule(*load_rule(name, "", Where::named(name)), terminal);
  }
  if (!is_scenario && ending.empty() && !fs::exists(name)) {
    names.insert(names.end(), rules.begin(), rules.end());
    throw UsageError(tr("no scenario or rule is named {name}", {{"name", in_quotes(name)}}) +
                     did_you_mean(name, names));
  }
  const LoadedScenario scenario = load_scenario(name);
  return describe_scenario(scenario, terminal) + "\n" + describe_rule(*scenario.rule, terminal);
}

ExitStatus list(const Arguments& arguments) {
  const Terminal terminal = Terminal::detect();
  print(arguments.operands.empty() ? everything(terminal) : one(arguments.operands[0], terminal));
  return kHolds;
}

}  // namespace

Command list_command() {
  return {"list",
          "[NAME]",
          tr_later("List the bundled scenarios and rules, or describe one with its parameters."),
          {},
          "bfslab list grid4",
          list};
}

}  // namespace lab::cli
