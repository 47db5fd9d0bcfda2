#include "cli/command.hpp"
#include "cli/question.hpp"
#include "core/message.hpp"
#include "judge/answer_writer.hpp"
#include "judge/input_reader.hpp"
#include "system/console.hpp"
#include "system/files.hpp"
#include "system/memory.hpp"
#include "views/wording.hpp"

namespace lab::cli {
namespace {

ExitStatus solve(const Arguments& arguments) {
  prefer_huge_pages();
  Overrides overrides(arguments);
  chosen_algorithms(arguments);
  const LoadedScenario scenario = load_scenario(arguments.operands.front());
  const judge::Declaration& declaration = scenario.require_declaration("solve");
  const bool prints_route = declaration.output.prints_route();
  Engines engines = chosen_engines(arguments, "fast");
  if (engines.size() > 1)
    throw UsageError(tr("solve runs one engine; 'bfslab run --input' compares several"));

  const std::string path = arguments.value("input").value_or("-");
  judge::InputReader reader(declaration, *scenario.base.setting,
                            path == "-" ? standard_input() : open_stream(path),
                            path == "-" ? "stdin" : path);
  Binder binder(scenario.rule);
  for (const Note& note : scenario.warnings) print_error(note.message() + "\n");
  Case latest;
  for (std::uint64_t number = 1; const judge::CaseInput* input = reader.next_packed(); ++number) {
    Case one = judge::to_case(declaration, scenario.base, *input, &latest);
    if (declaration.queries) latest = one;
    overrides.apply(one);
    if (number == 1) require_costs(*scenario.rule, one, arguments);
    Problem problem = bind_case(binder, one, arguments);
    problem.query.wants_path = prints_route || declaration.output.prints(judge::kLabelsAnswer);
    problem.query.wants_steps = declaration.output.prints(judge::kStepsAnswer) ||
                                declaration.output.prints(judge::kCellsAnswer);
    if (declaration.output.first_route && problem.query.algorithm != Algorithm::kBfs) {
      throw InputError(
          declaration.output.where,
          tr("'route: first' is the route of a plain queue, which only the algorithm bfs gives"));
    }
    const Result result =
        at_case(one, [&] { return engines.front()->search(*problem.space, problem.query); });
    if (result.status == Status::kLimit) {
      print_error(input->where.text() + ": " + outcome_text(problem.query, result) + "\n");
      return kLimitReached;
    }
    if (result.status == Status::kUnreachable && !declaration.output.unreachable &&
        arguments.has("max-depth")) {
      throw InputError(input->where,
                       tr("the goal is {outcome}, and the problem has no output for that",
                          {{"outcome", outcome_text(problem.query, result)}}));
    }
    print(at_case(one, [&] {
      return judge::write_answer({declaration, *problem.space, problem.query}, *input, number,
                                 result);
    }));
    // The next map can then take this one's memory, which is still in the cache.
    if (input->map && input->position.last) binder = Binder(scenario.rule);
  }
  return kHolds;
}

}  // namespace

Command solve_command() {
  return {"solve",
          "SCENARIO",
          tr_later("Read the problem's judge input, and print its judge output and nothing else."),
          Options{{"input", "FILE", tr_later("Read this file in place of the standard input.")},
                  {"engine", "NAME", tr_later("The engine (default fast).")}} +
              question_options(),
          "echo 0 0 1 1 | bfslab solve hrbust1181",
          solve};
}

}  // namespace lab::cli
