#include "views/catalogue.hpp"

#include <algorithm>

#include "core/message.hpp"
#include "scenario/params.hpp"
#include "system/unicode.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

constexpr std::size_t kMostCaseNames = 12;

// A name, and prose wrapped beside it.
std::string entry(const std::string& name, std::string_view text, int column,
                  const Terminal& terminal) {
  const std::string lead = pad_right("  " + printable(name) + "  ", column);
  return text.empty() ? wrap({}, lead, terminal.width) : wrap_prose(text, lead, terminal.width);
}

}  // namespace

std::string catalogue(const std::vector<Scenario>& scenarios,
                      const std::vector<std::shared_ptr<const Rule>>& rules,
                      const Terminal& terminal) {
  std::vector<std::vector<std::string>> rows;
  for (const Scenario& scenario : scenarios) {
    rows.push_back({printable(scenario.name), terminal.paint(scenario.rule_name, Tone::kFaint),
                    printable(scenario.title)});
  }
  std::string text = terminal.paint(tr("Scenarios"), Tone::kStrong) + "\n" + table(rows, "lll") +
                     "\n" + terminal.paint(tr("Rules"), Tone::kStrong) + "\n";
  int column = 0;
  for (const auto& rule : rules) column = std::max(column, display_width(rule->name()) + 4);
  for (const auto& rule : rules)
    text += entry(rule->name(), tr_rule(rule->about()), column, terminal);
  return text + "\n" + tr("'bfslab list NAME' says more about one.") + "\n";
}

std::string describe_scenario(const Scenario& scenario, const Terminal& terminal) {
  constexpr int kColumn = 10;
  std::string text =
      terminal.paint(tr("Scenario {name}", {{"name", scenario.name}}), Tone::kStrong);
  if (!scenario.title.empty()) text = labelled(text, printable(scenario.title));
  text += "\n\n";
  if (!scenario.description.empty())
    text += wrap_prose(scenario.description, "  ", terminal.width) + "\n";
  if (!scenario.source.empty())
    text += entry(tr_as("row", "source"), scenario.source, kColumn, terminal);
  text += entry(tr_as("row", "file"), scenario.where.source->name, kColumn, terminal);
  std::vector<std::string> names;
  for (const Case& one : scenario.cases) {
    if (names.size() == kMostCaseNames) {
      names.push_back(tr_n("and {n} more", "and {n} more", scenario.cases.size() - kMostCaseNames));
      break;
    }
    names.push_back(one.label());
  }
  text += entry(tr_as("row", "cases"), listed(names), kColumn, terminal);
  if (scenario.judge)
    text += entry(tr_as("row", "judge"), tr("declared, so solve, grade and export work"), kColumn,
                  terminal);
  return text;
}

std::string describe_rule(const Rule& rule, const Terminal& terminal) {
  std::string text =
      terminal.paint(tr("Rule {name}", {{"name", rule.name()}}), Tone::kStrong) + "\n\n";
  if (!rule.about().empty()) text += wrap_prose(tr_rule(rule.about()), "  ", terminal.width) + "\n";
  if (!rule.symbols().empty())
    text += "  " + tr("Map symbols: {symbols}", {{"symbols", printable(rule.symbols())}}) + "\n";
  if (rule.params().empty()) return text + "  " + tr("It has no parameters.") + "\n";
  int column = 0;
  for (const bfslab_param& param : rule.params())
    column = std::max(column, display_width(param.name) + 4);
  text += "  " + tr("Parameters:") + "\n";
  for (const bfslab_param& param : rule.params()) {
    const std::string fallback = param.fallback == nullptr ? tr("required")
                                 : *param.fallback == '\0'
                                     ? tr("optional")
                                     : tr("default {value}", {{"value", param.fallback}});
    const std::string help = param.help != nullptr ? tr_rule(param.help) + "\n" : "";
    text += entry(param.name, help + in_brackets(statements({describe_type(param), fallback})),
                  column, terminal);
  }
  return text;
}

}  // namespace lab
