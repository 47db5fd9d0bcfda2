#include "cli/command.hpp"
#include "core/message.hpp"
#include "course/audit/audit_report.hpp"
#include "sandbox/interrupt.hpp"
#include "system/console.hpp"

namespace lab::cli {
namespace {

ExitStatus audit(const Arguments& arguments) {
  const LoadedScenario scenario = load_scenario(arguments.operands[0]);
  if (scenario.terms.submit == Assignment::Submit::kRule) {
    throw InputError(scenario.assignment->require("submit", "'assignment'").where(),
                     "this assignment asks for a rule, so its cases are its tests; 'bfslab check' "
                     "tests your own rule");
  }
  const std::uint64_t seed = arguments.integer("seed", 0, INT64_MAX).value_or(scenario.terms.seed);
  sandbox::Options options;
  if (arguments.has("no-sandbox")) options.isolation = sandbox::Isolation::none;
  const sandbox::InterruptScope interrupts;
  const grading::Suite suite = grading::draft_suite(scenario, seed, options);
  sandbox::throw_if_interrupted();
  print(arguments.has("json") ? course::audit_json(suite)
                              : course::audit_text(suite, Terminal::detect()));
  return course::has_fault(suite) ? kCheckFailed : kHolds;
}

}  // namespace

Command audit_command() {
  return {
      "audit",
      "SCENARIO",
      tr_later("Check that an assignment's tests are fair and strong, before a class meets them."),
      {{"json", "", tr_later("Print one line of JSON.")},
       {"seed", "N", tr_later("Make the tests from this seed (default the assignment's, else 1).")},
       {"no-sandbox", "", tr_later("Run the known programs without bubblewrap.")}},
      "bfslab audit key-task",
      audit};
}

}  // namespace lab::cli
