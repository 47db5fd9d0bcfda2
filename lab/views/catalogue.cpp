#include "views/catalogue.hpp"

#include <algorithm>

#include "scenario/params.hpp"
#include "system/unicode.hpp"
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
  std::string text = terminal.paint("Scenarios", Tone::kStrong) + "\n" + table(rows, "lll") + "\n" +
                     terminal.paint("Rules", Tone::kStrong) + "\n";
  int column = 0;
  for (const auto& rule : rules) column = std::max(column, display_width(rule->name()) + 4);
  for (const auto& rule : rules) text += entry(rule->name(), rule->about(), column, terminal);
  return text + "\n'bfslab list NAME' says more about one.\n";
}

std::string describe_scenario(const Scenario& scenario, const Terminal& terminal) {
  constexpr int kColumn = 10;
  std::string text = terminal.paint("Scenario " + scenario.name, Tone::kStrong) +
                     (scenario.title.empty() ? "" : ": " + printable(scenario.title)) + "\n\n";
  if (!scenario.description.empty())
    text += wrap_prose(scenario.description, "  ", terminal.width) + "\n";
  if (!scenario.source.empty()) text += entry("source", scenario.source, kColumn, terminal);
  text += entry("file", scenario.where.source->name, kColumn, terminal);
  std::vector<std::string> names;
  for (const Case& one : scenario.cases) {
    if (names.size() == kMostCaseNames) {
      names.push_back("and " + with_commas(scenario.cases.size() - kMostCaseNames) + " more");
      break;
    }
    names.push_back(one.name);
  }
  text += entry("cases", join(names, ", "), kColumn, terminal);
  if (scenario.judge)
    text += entry("judge", "declared, so solve, grade and export work", kColumn, terminal);
  return text;
}

std::string describe_rule(const Rule& rule, const Terminal& terminal) {
  std::string text = terminal.paint("Rule " + rule.name(), Tone::kStrong) + "\n\n";
  if (!rule.about().empty()) text += wrap_prose(rule.about(), "  ", terminal.width) + "\n";
  if (!rule.symbols().empty()) text += "  Map symbols: " + printable(rule.symbols()) + "\n";
  if (rule.params().empty()) return text + "  It has no parameters.\n";
  int column = 0;
  for (const bfslab_param& param : rule.params())
    column = std::max(column, display_width(param.name) + 4);
  text += "  Parameters:\n";
  for (const bfslab_param& param : rule.params()) {
    const std::string fallback = param.fallback == nullptr ? "required"
                                 : *param.fallback == '\0'
                                     ? "optional"
                                     : std::string("default ") + param.fallback;
    const std::string help = param.help != nullptr ? std::string(param.help) + "\n" : "";
    text += entry(param.name, help + "(" + describe_type(param) + "; " + fallback + ")", column,
                  terminal);
  }
  return text;
}

}  // namespace lab
