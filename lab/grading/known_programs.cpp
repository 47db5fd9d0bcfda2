#include "grading/known_programs.hpp"

#include <algorithm>
#include <map>

#include "core/message.hpp"
#include "grading/cases/pool.hpp"
#include "grading/test_choice.hpp"
#include "judge/checker.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace lab::grading {
namespace {

bool has_words(const KnownProgram& program) {
  return !program.mistake.empty() || !program.hint.empty();
}

// One program, as it is tried.
class Trial {
 public:
  Trial(Suite& suite, const KnownProgram& known, const sandbox::Runnable& program)
      : suite_(suite), program_(program), examiner_(suite, program_), result_{known} {
    result_.time_limit =
        sandbox::scaled(limits_of(suite.scenario->terms), program_.language()).cpu_time;
  }

  const KnownResult& result() const { return result_; }
  bool is_caught() const { return result_.verdict != Verdict::kAccepted; }

  void run_suite() {
    for (Group& group : suite_.groups) {
      for (Test& test : group.tests) {
        // A wrong program must fail a secret test too, or mending the sample's answer would do.
        if (run(test).passed() || (group.sample && !result_.program.right)) continue;
        test.reason = Test::kForTheTeacher;
        return note_failure(test);
      }
    }
  }

  // Looks for failures that make good tests, and that tell this program from other wrong ones.
  void run_examples(const std::vector<Example>& examples, Solver& solver) {
    constexpr int kTests = 2, kFailures = 6, kRuns = 40;
    std::vector<const Example*> order;
    for (const Example& example : examples) order.push_back(&example);
    Random(suite_.seed).shuffle(order);
    int intricate = 0;
    std::map<const Example*, int> ranks;  // half of the first runs go to those where symbols matter
    for (const Example* one : order) {
      ranks[one] = !one->shape.near ? 2 : one->intricate && ++intricate < kRuns / 2 ? 0 : 1;
    }
    std::stable_sort(order.begin(), order.end(),
                     [&](const Example* a, const Example* b) { return ranks[a] < ranks[b]; });
    int failures = 0, runs = 0, tests_wanted = is_caught() ? 0 : kTests;
    for (const Example* example : order) {
      const bool enough =
          has_words(result_.program) ? failures >= kFailures && runs >= kRuns : tests_wanted == 0;
      if (enough || runaways_ >= 2 || (!example->shape.near && failures > 0)) break;
      Test test = solver.compose({example});
      test.reason = Test::kForTheTeacher;
      const Attempt& attempt = run(test);
      ++runs;
      if (attempt.passed() ? runs - failures <= kRuns : ++failures <= kFailures) remember(test);
      if (attempt.passed() || tests_wanted == 0) continue;
      --tests_wanted;
      note_failure(suite_.groups[group_for(*example)].add(test));
    }
  }

  // Some mistakes show only where an input holds several cases, or is large.
  void remember_the_failure_if_alone() {
    const auto fails = [](const KnownResult::Run& one) { return !one.attempt.passed(); };
    const std::vector<KnownResult::Run>& runs = result_.runs;
    if (is_caught() && std::none_of(runs.begin(), runs.end(), fails)) remember(first_failure_);
  }

  void remark() {
    const KnownProgram& known = result_.program;
    const std::string where = known.file.where.text(), name = in_quotes(known.file.path);
    if (!known.right && !is_caught()) {
      suite_.remarks.push_back(
          {Remark::kFault, where,
           name + " is listed as wrong, but passes every secret test; add an input that it fails "
                  "to 'cases' after the third, or to the folder that 'assignment.tests' names"});
    }
    if (known.right && is_caught()) {
      suite_.remarks.push_back(
          {Remark::kFault, where,
           tr("{program} is listed as right, but gets {verdict} on the test {test}. {why}",
              {{"program", name},
               {"verdict", name_of(result_.verdict)},
               {"test", result_.failed_test},
               {"why", failure_}})});
    }
  }

 private:
  const Attempt& run(const Test& test) {
    if (const Attempt* known = examiner_.recall(test.input)) return *known;
    const Attempt& attempt = examiner_.take(test);
    runaways_ += attempt.blew_up() ? 1 : 0;
    result_.slowest = std::max(result_.slowest, attempt.cpu_time);
    return attempt;
  }

  void remember(const Test& test) {
    if (has_words(result_.program)) result_.runs.push_back({test, run(test)});
  }

  void note_failure(const Test& test) {
    constexpr std::size_t kShownBytes = 300;
    if (is_caught()) return;
    const Attempt& attempt = run(test);
    result_.verdict = attempt.verdict;
    result_.failed_test = test.name;
    failure_ =
        sentences({attempt.reason,
                   attempt.blew_up()
                       ? tr("If it should pass, raise the assignment's limits, or lower 'largest'.")
                       : tr("If the problem forbids that input, say so under 'promises'.")}) +
        "\n" + shortened(test.input, kShownBytes);
    first_failure_ = test;
  }

  Suite& suite_;
  const sandbox::Runnable& program_;
  Examiner examiner_;
  KnownResult result_;
  Test first_failure_;
  std::string failure_;
  int runaways_ = 0;
};

// A longer route may be another one, but it is as long.
bool fails_alike(const Attempt& known, const Attempt& other, bool prints_route) {
  if (!other.fails_like(known)) return false;
  if (known.verdict != Verdict::kWrongAnswer) return true;
  const std::string one = judge::tidied(known.output), two = judge::tidied(other.output);
  return one == two || (prints_route && one.size() == two.size());
}

// The order of moves changes a few answers of two programs with one mistake.
bool behaves_like(const KnownResult& known, Examiner& examiner, bool prints_route) {
  for (const bool failing : {true, false}) {
    const auto is_wanted = [&](const KnownResult::Run& run) {
      return run.attempt.passed() != failing;
    };
    const auto count = std::count_if(known.runs.begin(), known.runs.end(), is_wanted);
    if (failing && count == 0) return false;
    auto allowed = count / (failing ? 3 : 12);
    for (const KnownResult::Run& run : known.runs) {
      if (!is_wanted(run)) continue;
      const Attempt* seen = examiner.recall(run.test.input);
      const Attempt& attempt = seen != nullptr ? *seen : examiner.take(run.test);
      const bool alike =
          failing ? fails_alike(run.attempt, attempt, prints_route) : attempt.passed();
      if (!alike && (allowed-- == 0 || attempt.blew_up())) return false;
    }
  }
  return true;
}

}  // namespace

std::vector<KnownResult> try_known_programs(Suite& suite, CaseDrawer& drawer,
                                            const BuildKnown& build) {
  const LoadedScenario& scenario = *suite.scenario;
  if (scenario.terms.solutions.empty()) return {};
  std::vector<KnownProgram> programs = scenario.terms.solutions;
  // The right ones last, so that they meet the tests that the wrong ones add.
  std::stable_partition(programs.begin(), programs.end(),
                        [](const KnownProgram& program) { return !program.right; });
  std::vector<KnownResult> results;
  for (const KnownProgram& known : programs) {
    const std::unique_ptr<sandbox::Runnable> program = build(known);
    Trial trial(suite, known, *program);
    trial.run_suite();
    if (!known.right) {
      trial.run_examples(*suite.pool, drawer.solver());
      if (!trial.is_caught()) {
        Pool more;
        add_small_examples(drawer, more);
        trial.run_examples(more.examples(), drawer.solver());
      }
      trial.remember_the_failure_if_alone();
    }
    trial.remark();
    results.push_back(trial.result());
  }
  return results;
}

const KnownProgram* find_known_mistake(const Suite& suite, Examiner& examiner) {
  const bool prints_route = suite.scenario->declaration->output.prints_route();
  for (const KnownResult& known : *suite.known_programs) {
    if (behaves_like(known, examiner, prints_route)) return &known.program;
  }
  return nullptr;
}

}  // namespace lab::grading
