#include "cli/command.hpp"
#include "cli/question.hpp"
#include "core/message.hpp"
#include "system/console.hpp"
#include "views/bench_report.hpp"
#include "views/progress.hpp"

namespace lab::cli {
namespace {

// More cases than this share one table, and get only a few rounds each.
constexpr std::size_t kMostTables = 8;
constexpr int kRoundsOfMany = 5;

ExitStatus bench_scenario(const LoadedScenario& scenario, const Arguments& arguments) {
  const Engines engines = chosen_engines(arguments, "queue,boost,fast");
  chosen_algorithms(arguments);
  const bool many = scenario.cases.size() > kMostTables;
  BenchPlan plan{arguments.integer("repeat", 1, 1'000'000), !arguments.has("no-path")};
  if (many && !plan.rounds) plan.rounds = kRoundsOfMany;
  const std::unique_ptr<BenchReport> report =
      arguments.has("json") ? bench_json(scenario)
                            : bench_tables(scenario, Terminal::detect(), many);

  ExitStatus status = kHolds;
  Binder binder(scenario.rule);
  Progress progress(scenario.cases.size());
  for (const Case& one : scenario.cases) {
    const Problem problem = bind_case(binder, one, arguments);
    const CaseBench bench = at_case(one, [&] { return bench_case(one, problem, engines, plan); });
    status = worse(status, !bench.checked.holds()          ? kCheckFailed
                           : bench.checked.reached_limit() ? kLimitReached
                                                           : kHolds);
    progress.print(report->add(one, problem, bench));
    progress.advance();
  }
  progress.erase();
  print(report->finish());
  return status;
}

ExitStatus bench(const Arguments& arguments) {
  ExitStatus status = kHolds;
  for (const std::string& name : arguments.operands) {
    if (&name != arguments.operands.data() && !arguments.has("json")) print("\n");
    status = worse(status, bench_scenario(load_question(name, arguments), arguments));
  }
  return status;
}

}  // namespace

Command bench_command() {
  return {"bench",
          "SCENARIO...",
          tr_later("Time the engines against each other, and check the answers that they give."),
          Options{{"json", "", tr_later("Print one line of JSON for each scenario.")},
                  {"no-path", "",
                   tr_later("Ask only for the number of steps, as 'solve' mostly does.")},
                  {"engine", "LIST", tr_later("Any of queue, boost and fast (default all three).")},
                  {"repeat", "N", tr_later("Time N rounds (default 5 to 101, as time allows).")}} +
              case_options() + question_options(),
          "bfslab bench large-mazes",
          bench};
}

}  // namespace lab::cli
