#include "grading/explain/explanation.hpp"

#include <algorithm>

#include "grading/explain/diagnosis.hpp"
#include "grading/explain/reading.hpp"
#include "grading/explain/shrinker.hpp"
#include "judge/checker.hpp"
#include "views/figure/figure.hpp"

namespace lab::grading {
namespace {

constexpr std::size_t kShownBytes = std::size_t{64} << 10;
constexpr std::size_t kMostStatesNamed = 200;

Figure draw(Solver& solver, const Example& example, const std::string* output) {
  const Problem problem = solver.bind(example.input);
  const StateSpace& space = *problem.space;
  const std::vector<State> path = solver.search(problem).path;
  const lab::Figure cells = lab::figure_of(space, problem.query, path);
  Figure figure{space.board(), cells.starts, cells.goals, cells.path};
  if (path.size() <= kMostStatesNamed) {
    for (const State state : path) figure.right_states.push_back(space.format(state));
  }
  if (output != nullptr) {
    figure.printed_route = read_output(solver.layout(), example, problem, *output).cells;
  }
  return figure;
}

// The first case whose answer is not in the output. Routes may differ and be right, but then the
// cases after the wrong one have been dropped.
std::size_t wrong_case(Solver& solver, const std::vector<Example>& cases,
                       const std::string& output) {
  if (solver.layout().declaration.output.prints_route()) return cases.size() - 1;
  const std::string printed = judge::tidied(output);
  std::vector<const Example*> first;
  for (const Example& example : cases) {
    first.push_back(&example);
    if (!printed.starts_with(judge::tidied(solver.compose(first).answer))) break;
  }
  return first.size() - 1;
}

Counterexample counterexample_of(Solver& solver, const Shrinker& shrinker) {
  const std::vector<Example>& cases = shrinker.cases();
  const Attempt& failure = shrinker.failure();
  const bool alone = cases.size() == 1, answered = failure.verdict == Verdict::kWrongAnswer;
  const std::size_t wrong =
      alone || !answered ? cases.size() - 1 : wrong_case(solver, cases, failure.output);
  return {shrinker.test().input,
          shrinker.test().answer,
          failure.output.substr(0, kShownBytes),
          failure.errors,
          failure.verdict,
          failure.reason,
          static_cast<int>(cases.size()),
          static_cast<int>(wrong + 1),
          draw(solver, cases[wrong], alone && answered ? &failure.output : nullptr)};
}

std::string hint_without_a_name(const Counterexample& shown) {
  if (shown.verdict == Verdict::kWrongAnswer) {
    return "Work this input out by hand, then print your search's steps to stderr and find the "
           "first place where the two part.";
  }
  if (shown.verdict == Verdict::kRuntimeError) {
    return "Run your program on this input with its checks on (for C and C++, compile with -g "
           "-fsanitize=address,undefined) to see which line fails.";
  }
  if (shown.verdict == Verdict::kOutputLimit) return "Look for a loop that prints and never ends.";
  return "A breadth-first search handles each state once, in constant time and space. Look for "
         "work that is repeated, or that grows with the queue or the route.";
}

// A failure that shrinks badly may also show, by itself, on a small case.
void look_for_smaller(const Inquiry& inquiry, Shrinker& shrinker, bool unexplained) {
  for (const Example* example : inquiry.mixed_pool()) {
    const bool worth_a_run = unexplained && !shrinker.fits_a_screen() && example->shape.near &&
                             !shrinker.failure().blew_up() && inquiry.examiner.within(40);
    const Attempt* attempt =
        worth_a_run ? &inquiry.examiner.probe(*example) : inquiry.examiner.recall(example->text);
    if (attempt != nullptr) shrinker.consider(*example, *attempt);
  }
}

}  // namespace

void explain(const Suite& suite, Examiner& examiner, const Test& test, const Attempt& failure,
             Grade& grade) {
  Solver solver(*suite.scenario);
  const Inquiry inquiry{suite, solver, examiner};
  Shrinker shrinker(solver, examiner, test, failure);
  Diagnosis diagnosis;
  bool finished = false;
  if (examiner.within(100)) {
    if (failure.blew_up()) diagnosis = check_never_stops(inquiry);
    shrinker.drop_cases();
    const bool alone = shrinker.cases().size() == 1;
    if (!diagnosis.mistake) {
      diagnosis = alone ? match_models(inquiry)
                        : check_between_cases(inquiry, shrinker.cases(), shrinker.failure());
    }
    if (alone) look_for_smaller(inquiry, shrinker, !diagnosis.mistake);
    // There is nothing to learn from watching a program never stop once more.
    finished = diagnosis.mistake == Mistake::kNeverStops || shrinker.simplify();
    if (alone && !diagnosis.mistake && !diagnosis.has_suspect) {
      diagnosis = check_full_size(inquiry, shrinker.cases()[0], shrinker.failure());
    }
  }
  grade.counterexample = counterexample_of(solver, shrinker);
  grade.counterexample->budget_ran_out = !finished;
  grade.mistake = diagnosis.mistake;
  grade.evidence = diagnosis.evidence;
  grade.hint = grade.mistake ? std::string(hint_for(*grade.mistake))
                             : hint_without_a_name(*grade.counterexample);
}

}  // namespace lab::grading
