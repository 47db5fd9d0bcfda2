// YAML, the scenario's keys, the judge declaration, and binding to a bundled rule.
#include <map>

#include "engines/engine.hpp"
#include "fuzzing.hpp"
#include "loader/bundled.hpp"
#include "loader/rule_loader.hpp"
#include "loader/scenario_loader.hpp"
#include "loader/yaml_tree.hpp"
#include "scenario/binder.hpp"

void fuzz(const std::string& text) {
  using namespace lab;
  // Only bundled rules, so that no input can name code to run.
  static const auto rules = [] {
    std::map<std::string, std::shared_ptr<const Rule>> loaded;
    for (const std::string& name : bundled_rules()) loaded[name] = load_rule(name, "", {});
    return loaded;
  }();
  const Scenario scenario =
      read_scenario("fuzz", parse_yaml("fuzz", text),
                    [](const auto& path, const auto&) { return Where::start_of("file", path); });
  const auto rule = rules.find(scenario.rule_name);
  if (rule == rules.end()) return;
  if (scenario.judge) judge::read_declaration(*scenario.judge, *rule->second);
  Binder binder(rule->second);
  for (const Case& one : scenario.cases) {
    if (one.setting->map && one.setting->map->grid->size() > 100'000) continue;
    Problem problem = binder.bind(one);
    problem.query.max_states = 50;
    make_queue_engine()->search(*problem.space, problem.query);
  }
}
