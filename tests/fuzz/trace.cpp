// A learner's trace, against a maze, keys and doors, and a puzzle. The first byte picks which.
#include <array>

#include "fuzzing.hpp"
#include "loader/scenario_loader.hpp"
#include "runner/trace_check.hpp"

void fuzz(const std::string& text) {
  using namespace lab;
  static const std::array scenarios = {load_scenario("poj3984"), load_scenario("key-task"),
                                       load_scenario("eight-puzzle"), load_scenario("poj3414")};
  if (text.empty()) return;
  const LoadedScenario& scenario = scenarios[text[0] & 3];
  const Problem problem = Binder(scenario.rule).bind(scenario.cases.front());
  QueueAudit audit(*problem.space, problem.query);
  LineReader lines(std::string_view(text).substr(1));
  check_trace(problem, audit, lines, "fuzz");
}
