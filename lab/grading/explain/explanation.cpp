#include "grading/explain/explanation.hpp"

#include <algorithm>

#include "core/message.hpp"
#include "grading/explain/diagnosis.hpp"
#include "grading/explain/patterns.hpp"
#include "grading/explain/reading.hpp"
#include "grading/explain/shrinker.hpp"
#include "judge/checker.hpp"
#include "views/picture/picture.hpp"

namespace lab::grading {
namespace {

constexpr std::size_t kShownBytes = std::size_t{64} << 10;
constexpr std::size_t kMostStatesNamed = 200;

CasePicture draw(Solver& solver, const Example& example, const std::string* output) {
  SolvedCase solved{solver.bind(example.input)};
  const Problem& problem = solved.problem;
  const StateSpace& space = *problem.space;
  solved.result = solver.search(problem);
  const std::vector<State>& path = solved.result.path;
  const Picture cells = picture_of(space, problem.query, path);
  CasePicture figure{space.board(), cells.starts, cells.goals, cells.path};
  if (path.size() <= kMostStatesNamed) {
    for (const State state : path) figure.right_states.push_back(space.name(state));
  }
  if (output != nullptr) {
    Reading reading = read_output(solver.layout(), example, problem, *output);
    figure.printed_route = std::move(reading.cells);
    solved.printed_route = std::move(reading.states);
    const judge::Question question{solver.layout().declaration, space, problem.query};
    if (auto entries = judge::table_differences(question, example.input, solved.result, *output)) {
      solved.entries = std::move(*entries);
    }
  }
  figure.solved = std::make_shared<SolvedCase>(std::move(solved));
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

// Whether the mistake accounts for a wrong answer so fully that a bad index cannot be behind it.
bool needs_no_line(Mistake mistake) {
  constexpr Mistake kOfLogic[] = {
      Mistake::kNotBreadthFirst,   Mistake::kOnlyFirstCase,    Mistake::kCountOffByOne,
      Mistake::kCountsPops,        Mistake::kPathReversed,     Mistake::kPathEndMissing,
      Mistake::kOutputFormat,      Mistake::kNeverStops,       Mistake::kRevisitsStates,
      Mistake::kUsesFiles,         Mistake::kIgnoresCosts,     Mistake::kFixedWhenQueued,
      Mistake::kFreeMoveAtTheBack, Mistake::kLargestFirst,     Mistake::kStaleEntries,
      Mistake::kWrongDirection,    Mistake::kRepeatedEdgeLost, Mistake::kSearchPerStart,
      Mistake::kCornersJoin};
  return std::count(std::begin(kOfLogic), std::end(kOfLogic), mistake) > 0;
}

class Explainer {
 public:
  Explainer(const Suite& suite, Examiner& examiner, const Test& test, const Attempt& failure,
            Grade& grade)
      : solver_(*suite.layout),
        examiner_(examiner),
        inquiry_{suite, solver_, examiner},
        grade_(grade) {
    shrinker_.emplace(solver_, examiner, test, failure);
  }

  void explain() {
    bool finished = false;
    if (examiner_.within(100)) {
      diagnose();
      // What is not named yet needs time after the shrinking, for its line and its pattern.
      examiner_.reserve(diagnosis_.mistake ? 10 : 35);
      // There is nothing to learn from watching a program never stop, or never read, once more.
      finished = diagnosis_.mistake == Mistake::kNeverStops ||
                 diagnosis_.mistake == Mistake::kUsesFiles || shrinker_->simplify();
      examiner_.reserve(0);
      const Attempt& failure = shrinker_->failure();
      if (crashed() || !diagnosis_.mistake || !needs_no_line(*diagnosis_.mistake))
        grade_.location = examiner_.locate(shrinker_->test().input, failure);
      diagnose_with_the_line();
      if (grade_.patterns.empty()) find_patterns();
    }
    grade_.counterexample = counterexample_of(solver_, *shrinker_);
    grade_.counterexample->budget_ran_out = !finished;
    grade_.mistake = diagnosis_.mistake;
    grade_.evidence = diagnosis_.evidence;
  }

 private:
  bool alone() const { return shrinker_->cases().size() == 1; }
  bool crashed() const { return shrinker_->failure().verdict == Verdict::kRuntimeError; }
  bool is_open() const { return !diagnosis_.mistake && grade_.patterns.empty(); }
  void note(const std::optional<Pattern>& pattern) {
    if (pattern) grade_.patterns.push_back(*pattern);
  }

  void diagnose() {
    if (grade_.groups.front().passed == 0) diagnosis_ = check_files(examiner_.source());
    if (is_open() && shrinker_->failure().blew_up()) diagnosis_ = check_never_stops(inquiry_);
    shrinker_->drop_cases();
    if (!alone()) {
      if (is_open())
        diagnosis_ = check_between_cases(inquiry_, shrinker_->cases(), shrinker_->failure());
      return;
    }
    // Before the models, some of which a constant output fits by accident.
    if (is_open() && shrinker_->failure().verdict == Verdict::kWrongAnswer) {
      Runs runs(inquiry_);
      note(ignores_the_input(runs));
    }
    const Example& failing = shrinker_->cases()[0];
    if (shrinker_->failure().verdict == Verdict::kTimeLimit && !failing.shape.near) {
      if (is_open()) diagnosis_ = check_slowness(inquiry_, failing);
      if (is_open()) note(how_time_grows(inquiry_, failing));
    }
    if (is_open()) diagnosis_ = check_totals(inquiry_, failing);
    if (is_open()) diagnosis_ = match_models(inquiry_);
    if (const Example* witness = diagnosis_.witness) {
      shrinker_.emplace(solver_, examiner_, solver_.compose({witness}), examiner_.probe(*witness));
      return;
    }
    look_for_smaller(inquiry_, *shrinker_, !diagnosis_.mistake);
  }

  void diagnose_with_the_line() {
    const std::optional<Location>& at = grade_.location;
    const bool overrun = at && at->fault == Location::Fault::kIndex && at->index >= at->size;
    if (at && alone() && (is_open() || diagnosis_.mistake == Mistake::kRevisitsStates)) {
      Diagnosis recursion = check_recursion(inquiry_, shrinker_->cases()[0], *at);
      if (recursion.mistake) diagnosis_ = std::move(recursion);
    }
    if (is_open() && alone() && (overrun || !diagnosis_.has_suspect))
      diagnosis_ = check_full_size(inquiry_, shrinker_->cases()[0], shrinker_->failure(), overrun);
    // A search that strays crashes on just the inputs that these two would.
    const bool misleads = diagnosis_.mistake == Mistake::kFailsAtFullSize ||
                          (crashed() && diagnosis_.mistake == Mistake::kRevisitsStates);
    const bool ever_right = std::any_of(grade_.groups.begin(), grade_.groups.end(),
                                        [](const GroupResult& group) { return group.passed > 0; });
    if (!at || !(misleads || (crashed() && alone() && is_open() && ever_right))) return;
    if (Diagnosis bounds = check_index(inquiry_, *at); bounds.mistake) diagnosis_ = bounds;
  }

  void find_patterns() {
    constexpr int kSample = 40;
    const std::vector<Example>& cases = shrinker_->cases();
    if (!alone()) {
      const auto passes = [&](const Example& one) {
        return examiner_.within(120) && examiner_.probe(one).passed();
      };
      if (is_open() && std::all_of(cases.begin(), cases.end(), passes))
        note(Pattern{Pattern::Kind::kOnlyTogether, std::ssize(cases)});
      return;
    }
    Runs runs(inquiry_);
    runs.add(cases[0], shrinker_->failure());
    const bool named = diagnosis_.mistake.has_value();
    if (!named)
      runs.add_fresh(shrinker_->failure().blew_up() && cases[0].shape.near ? kSample / 8 : kSample,
                     [](const Example&) { return true; });
    if (!named || diagnosis_.mistake == Mistake::kOutputFormat ||
        diagnosis_.mistake == Mistake::kWrongMoves)
      note(find_oddity(runs));
    if (named || !grade_.patterns.empty()) return;
    note(where_it_fails(runs, failed_inputs()));
    note(how_it_fails(runs));
    if (grade_.patterns.empty()) return;
    diagnosis_.evidence =
        tr_n("The lab tried {n} single case, and your program failed {failed} of them.",
             "The lab tried {n} single cases, and your program failed {failed} of them.",
             runs.all().size(), {{"failed", runs.failures().size()}});
  }

  // The tests of several cases that it failed.
  std::vector<std::vector<Example>> failed_inputs() {
    std::vector<std::vector<Example>> inputs;
    for (const Group& group : inquiry_.suite.groups) {
      for (const Test& test : group.tests) {
        const Attempt* attempt = examiner_.recall(test.input);
        if (test.cases.size() < 2 || attempt == nullptr || attempt->passed()) continue;
        std::vector<Example>& cases = inputs.emplace_back();
        for (const CaseInput& input : test.cases) {
          if (std::optional<Example> example = solver_.solve(input))
            cases.push_back(std::move(*example));
        }
      }
    }
    return inputs;
  }

  Solver solver_;
  Examiner& examiner_;
  const Inquiry inquiry_;
  Grade& grade_;
  std::optional<Shrinker> shrinker_;  // always there, but it may start afresh
  Diagnosis diagnosis_;
};

}  // namespace

void explain(const Suite& suite, Examiner& examiner, const Test& test, const Attempt& failure,
             Grade& grade) {
  Explainer(suite, examiner, test, failure, grade).explain();
}

}  // namespace lab::grading
