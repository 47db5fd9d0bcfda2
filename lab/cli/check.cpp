#include "cli/command.hpp"
#include "cli/question.hpp"
#include "conformance/claims.hpp"
#include "conformance/comparison.hpp"
#include "core/limits.hpp"
#include "core/message.hpp"
#include "loader/rule_loader.hpp"
#include "system/console.hpp"
#include "views/check_report.hpp"

namespace lab::cli {
namespace {

ExitStatus check(const Arguments& arguments) {
  const LoadedScenario scenario = load_question(arguments.operands[0], arguments);
  const std::optional<std::string> against = arguments.value("against");
  const conformance::Budget budget(scenario.cases.size(),
                                   arguments.integer("max-states", 1, limits::kStates));
  const conformance::Findings findings =
      against ? compare_rules(scenario.rule, load_rule(*against, "", Where::named("--against")),
                              scenario.cases, budget)
              : check_claims(scenario.rule, scenario.cases, budget);
  print(arguments.has("json") ? check_json(scenario, against, findings)
                              : check_text(scenario, against, findings, Terminal::detect()));
  return findings.holds() ? kHolds : kCheckFailed;
}

// Here --max-states sets the size of a sample, so reaching it is no failure.
Options sample_options() {
  Options options = question_options();
  std::erase_if(options, [](const Option& option) { return option.name == "algorithm"; });
  for (Option& option : options) {
    if (option.name != "max-states") continue;
    option.help =
        tr_later("Look at the nearest N states of each case (default 250000, and 1000000 in all).");
  }
  return options;
}

}  // namespace

Command check_command() {
  return {
      "check",
      "SCENARIO",
      tr_later(
          "Test what the scenario's rule claims, or compare it move by move with another rule."),
      Options{
          {"against", "RULE", tr_later("Compare with this rule: a bundled one, a .cpp or a .so.")},
          {"json", "", tr_later("Print one line of JSON.")}} +
          case_options() + sample_options(),
      "bfslab check poj3984 --against grid8",
      check};
}

}  // namespace lab::cli
