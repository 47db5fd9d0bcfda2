#include "cli/command.hpp"
#include "cli/question.hpp"
#include "core/message.hpp"
#include "system/console.hpp"
#include "views/progress.hpp"
#include "views/run_report.hpp"

namespace lab::cli {
namespace {

// More cases than this get a line each, and are timed once.
constexpr std::size_t kMostDetailedCases = 4;

ExitStatus run_scenario(const LoadedScenario& scenario, const Arguments& arguments) {
  const Engines engines = chosen_engines(arguments, "queue,boost");
  const std::vector<Algorithm> algorithms = chosen_algorithms(arguments, /*several=*/true);
  const bool many = scenario.cases.size() > kMostDetailedCases;
  const bool with_path = !arguments.has("no-path");
  const Repeats repeats{many, arguments.integer("repeat", 1, 1'000'000)};
  const std::unique_ptr<RunReport> report =
      arguments.has("json") ? json_report(scenario, with_path)
      : many                ? brief_report(scenario, Terminal::detect())
                            : detailed_report(scenario, Terminal::detect(), with_path);
  print_notes(scenario);
  ExitStatus status = kHolds;
  Binder binder(scenario.rule);
  Progress progress(scenario.cases.size());
  for (const Case& one : scenario.cases) {
    const Problem problem = bind_case(binder, one, arguments);
    const CaseRun run = at_case(one, [&] {
      CaseRun first = run_case(one, problem, engines, repeats);
      if (algorithms.size() > 1 && one.ask != Ask::kRegions)
        compare_algorithms(one, problem, {algorithms.begin() + 1, algorithms.end()}, engines,
                           repeats, first);
      return first;
    });
    status = worse(status, !run.holds()          ? kCheckFailed
                           : run.reached_limit() ? kLimitReached
                                                 : kHolds);
    progress.print(report->add(one, problem, run));
    progress.advance();
  }
  progress.erase();
  print(report->finish());
  return status;
}

ExitStatus run(const Arguments& arguments) {
  ExitStatus status = kHolds;
  for (const std::string& name : arguments.operands) {
    if (&name != arguments.operands.data() && !arguments.has("json")) print("\n");
    status = worse(status, run_scenario(load_question(name, arguments), arguments));
  }
  return status;
}

Options side_by_side_options() {
  Options options = question_options();
  for (Option& option : options) {
    if (option.name != "algorithm") continue;
    option.value = "LIST";
    option.help = tr_later(
        "bfs, zero-one, dijkstra or astar (default bfs, or dijkstra where moves have costs); or "
        "dfs or greedy, which promise nothing. Several are set side by side.");
  }
  return options;
}

}  // namespace

Command run_command() {
  return {
      "run",
      "SCENARIO...",
      tr_later("Run every case on the engines, check that they agree, and report steps, path and "
               "timing."),
      Options{{"json", "", tr_later("Print one line of JSON for each scenario.")},
              {"no-path", "", tr_later("Leave out the path, the moves and the layers.")},
              {"engine", "LIST", tr_later("Any of queue, boost and fast (default queue,boost).")},
              {"repeat", "N", tr_later("Time each search N times and report the median.")}} +
          case_options() + side_by_side_options(),
      "bfslab run hrbust1181 --start 0,0 --goal 4,5",
      run};
}

}  // namespace lab::cli
