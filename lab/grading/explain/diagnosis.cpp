#include "grading/explain/diagnosis.hpp"

#include <algorithm>

#include "core/message.hpp"
#include "core/random.hpp"
#include "grading/cases/value_changes.hpp"
#include "judge/checker.hpp"
#include "sandbox/outline.hpp"
#include "text/strings.hpp"

namespace lab::grading {
namespace {

using Examples = std::vector<const Example*>;

// How several cases in one input go wrong, when each is right alone.
enum class Trouble { kNone, kFirstOnly, kStopsEarly, kForm, kLeftovers };

std::string without_blanks(std::string text) {
  std::erase_if(text, [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; });
  return text;
}

class SequenceTester {
 public:
  explicit SequenceTester(const Inquiry& inquiry)
      : inquiry_(inquiry), scenario_(*inquiry.suite.scenario) {}

  bool pass_alone(const Examples& cases) const {
    return std::all_of(cases.begin(), cases.end(), [&](const Example* example) {
      return inquiry_.examiner.probe(*example).passed();
    });
  }

  Trouble trouble_with(const Examples& cases) const {
    const Test test = inquiry_.solver.compose(cases);
    return trouble_in(cases, inquiry_.examiner.run(test.input, test.answer));
  }

  bool goes_on_after(const Example* first, const Examples& others) const {
    constexpr std::size_t kTries = 4;
    const auto end = others.begin() + std::min(kTries, others.size());
    return std::any_of(others.begin(), end, [&](const Example* second) {
      return trouble_with({first, second}) == Trouble::kNone;
    });
  }

  Trouble trouble_in(const Examples& cases, const Attempt& attempt) const {
    if (attempt.passed()) return Trouble::kNone;
    if (attempt.verdict != Verdict::kWrongAnswer) return Trouble::kLeftovers;
    for (std::size_t count = 1; count < cases.size(); ++count) {
      if (answers({cases.begin(), cases.begin() + count}, attempt.output)) {
        return count == 1 ? Trouble::kFirstOnly : Trouble::kStopsEarly;
      }
    }
    std::string one_by_one;  // as a program prints that does not count its cases
    for (const Example* example : cases) one_by_one += inquiry_.examiner.probe(*example).output;
    const std::string printed = without_blanks(attempt.output);
    const bool right_content = printed == without_blanks(one_by_one) ||
                               printed == without_blanks(inquiry_.solver.compose(cases).answer) ||
                               answers(cases, without_empty_lines(attempt.output));
    return right_content ? Trouble::kForm : Trouble::kLeftovers;
  }

 private:
  static std::string without_empty_lines(const std::string& output) {
    std::string text;
    for (const std::string_view line : split(output, "\r\n")) (text += line) += '\n';
    return text;
  }

  bool answers(const Examples& cases, const std::string& output) const {
    const Test test = inquiry_.solver.compose(cases);
    return judge::check_output(*scenario_.declaration, scenario_.base, scenario_.rule, test.input,
                               test.answer, output)
        .accepted;
  }

  const Inquiry& inquiry_;
  const LoadedScenario& scenario_;
};

// Whether some number of the case is large for what the problem allows, or its search is.
bool is_big(const Layout& layout, const Example& example) {
  for (const judge::Field* field : layout.declaration.fields()) {
    if (!field->is_one_integer() || !field->each[0].range.high.name.empty()) continue;
    const std::string& name = field->name;
    const std::int64_t value = example.input.amount({0, name});
    const std::int64_t high = field->each[0].range.high.number;
    const bool is_a_size =
        layout.is_side(name) || layout.counts.contains(name) || layout.bounds.contains(name);
    if (value > 20 && value >= high / (is_a_size ? 20 : 2)) return true;
  }
  return !example.shape.near;
}

}  // namespace

std::vector<const Example*> Inquiry::mixed_pool() const {
  std::vector<const Example*> shuffled;
  for (const Example& example : *suite.pool) shuffled.push_back(&example);
  Random(suite.seed + 1).shuffle(shuffled);
  // Each family takes its turn, and the commonest takes four; costly cases come last.
  std::map<Example::Family, int> turns, sizes;
  std::map<const Example*, std::pair<std::uint64_t, int>> places;
  for (const Example* example : shuffled) ++sizes[example->family];
  for (const Example* example : shuffled) {
    const int turn = turns[example->family]++ / (sizes[example->family] > 100 ? 4 : 1);
    places[example] = {example->shape.near ? 0 : example->work, turn};
  }
  std::stable_sort(shuffled.begin(), shuffled.end(),
                   [&](const Example* a, const Example* b) { return places[a] < places[b]; });
  return shuffled;
}

Diagnosis check_never_stops(const Inquiry& inquiry) {
  Examples easiest;
  for (const Example& example : *inquiry.suite.pool) {
    const Attempt* known = inquiry.examiner.recall(example.text);
    if (known != nullptr && !known->blew_up()) return {};
    if (example.shape.near && example.status != Status::kUnreachable) easiest.push_back(&example);
  }
  std::stable_sort(easiest.begin(), easiest.end(), [](const Example* a, const Example* b) {
    return std::tuple(a->start_is_goal(), a->shape.not_marking.most, a->text.size()) <
           std::tuple(b->start_is_goal(), b->shape.not_marking.most, b->text.size());
  });
  if (easiest.size() < 2) return {};
  for (const Example* example : {easiest[0], easiest[1]}) {
    const Attempt& attempt = inquiry.examiner.probe(*example);
    if (!attempt.blew_up() || attempt.verdict == Verdict::kMemoryLimit) return {};
  }
  return {Mistake::kNeverStops,
          tr("Your program had to be stopped on every input tried, the very easiest included.")};
}

Diagnosis check_between_cases(const Inquiry& inquiry, const std::vector<Example>& cases,
                              const Attempt& failure) {
  constexpr std::size_t kLongestSequence = 8;  // beyond it, the count itself may be the trouble
  constexpr int kRepeats = 3;
  const SequenceTester tester(inquiry);
  Examples failing;
  for (const Example& example : cases) failing.push_back(&example);
  if (cases.size() > kLongestSequence || !tester.pass_alone(failing)) return {};
  Trouble trouble = tester.trouble_in(failing, failure);
  if (trouble == Trouble::kStopsEarly || (failure.blew_up() && cases.size() > 2)) return {};

  Examples fresh = inquiry.mixed_pool();
  std::erase_if(fresh, [](const Example* example) { return !example->shape.near; });
  std::vector<Example> queries;  // on the same map, where an input has no other
  if (inquiry.solver.layout().most_cases() == 1) {
    Random random(inquiry.suite.seed);
    queries = more_queries(inquiry.solver, cases[0], 30, random);
    fresh.clear();
    for (const Example& query : queries) fresh.push_back(&query);
  }
  // Old marks can starve the second search, so that it prints nothing. Other cases then get
  // answers.
  const bool starved = trouble == Trouble::kFirstOnly && tester.goes_on_after(failing[0], fresh);
  if (starved) trouble = Trouble::kLeftovers;
  int repeats = 0;
  for (std::size_t i = 0; i < fresh.size() && repeats < kRepeats; ++i) {
    if (!inquiry.examiner.within(60)) break;
    // A fresh case takes each place of the failing input in turn, and then all of them.
    Examples varied = failing;
    for (std::size_t place = 0; place < varied.size(); ++place) {
      if (trouble == Trouble::kFirstOnly || i % 3 == 0 ||
          place == (i % 3 == 1 ? 0 : varied.size() - 1)) {
        varied[place] = fresh[i];
      }
    }
    const Trouble found = tester.trouble_with(varied);
    if (found == Trouble::kNone && trouble != Trouble::kFirstOnly) continue;
    if (!tester.pass_alone(varied)) continue;
    if (found == trouble || (starved && found == Trouble::kFirstOnly)) ++repeats;
    if (found != trouble && trouble != Trouble::kLeftovers) return {};
  }
  if (repeats < (failure.blew_up() ? 1 : kRepeats)) return {};
  if (trouble == Trouble::kFirstOnly) {
    return {Mistake::kOnlyFirstCase,
            tr_n("Your program is right on each case alone. Given several in one input, it answers "
                 "the first and no other, as seen on {n} input.",
                 "Your program is right on each case alone. Given several in one input, it answers "
                 "the first and no other, as seen on {n} different inputs.",
                 repeats + 1)};
  }
  if (trouble == Trouble::kForm) {
    return {Mistake::kOutputFormat,
            tr_n("Your program is right on each case alone. Given several in one input, its "
                 "answers are right but wrongly set out, as seen on {n} input.",
                 "Your program is right on each case alone. Given several in one input, its "
                 "answers are right but wrongly set out, as seen on {n} different inputs.",
                 repeats + 1)};
  }
  return {Mistake::kStateKeptBetweenCases,
          tr_n("Your program is right on each case alone. Given several in one input, it goes "
               "wrong after the first, as seen on {n} input.",
               "Your program is right on each case alone. Given several in one input, it goes "
               "wrong after the first, as seen on {n} different inputs.",
               repeats + 1)};
}

Diagnosis check_full_size(const Inquiry& inquiry, const Example& smallest, const Attempt& failure,
                          bool overrun) {
  constexpr int kSmallPasses = 30, kShare = 120;
  const Layout& layout = inquiry.solver.layout();
  if (failure.blew_up() || !is_big(layout, smallest)) return {};
  const std::size_t needed = overrun ? 1 : 2;
  int small_passes = 0;
  std::set<std::string> big_failures = {smallest.text};
  for (const Example* example : inquiry.mixed_pool()) {
    const bool big = is_big(layout, *example);
    const bool wanted =
        big ? !example->shape.near && big_failures.size() < needed : small_passes < kSmallPasses;
    const Attempt* attempt = wanted && inquiry.examiner.within(kShare)
                                 ? &inquiry.examiner.probe(*example)
                                 : inquiry.examiner.recall(example->text);
    if (attempt == nullptr) continue;
    if (!big && !attempt->passed()) return {};
    small_passes += big ? 0 : 1;
    if (!attempt->passed() && !attempt->blew_up()) big_failures.insert(example->text);
  }
  if (small_passes < kSmallPasses / 2 || big_failures.size() < needed) return {};
  return {Mistake::kFailsAtFullSize,
          tr_n("Your program passed the {n} small input tried, and its failure on large ones could "
               "not be shrunk to a small one.",
               "Your program passed all {n} small inputs tried, and its failure on large ones "
               "could not be shrunk to a small one.",
               small_passes)};
}

Diagnosis check_index(const Inquiry& inquiry, const Location& location) {
  if (location.fault != Location::Fault::kIndex) return {};
  if (location.index < 0) {
    return {Mistake::kWrongBounds,
            tr("Your program uses a negative index, so a check of the lower limit is missing, or "
               "comes too late.")};
  }
  // A queue that is too short overflows at its very end; a search that strays jumps past it.
  const Fields& goal = inquiry.solver.layout().goal.fields;
  if (goal.size() != 1 || !goal[0]->is_one_integer()) return {};
  const judge::Amount& highest = goal[0]->each[0].range.high;
  if (!highest.name.empty() || location.size <= highest.number || location.index <= location.size)
    return {};
  return {Mistake::kWrongBounds,
          tr("Your array has room for every position that the problem allows, and your search goes "
             "beyond it, so a check of the upper limit is missing, or comes too late.")};
}

Diagnosis check_files(const sandbox::Source& source) {
  for (const sandbox::SourceFile& file : source.files) {
    // Under an #if, or after a test for the file, the call may never be made.
    const bool guarded = contains(file.bytes, "#if") || contains(file.bytes, "fopen") ||
                         contains(file.bytes, "access");
    if (source.language.checks.empty() || guarded) continue;
    if (sandbox::has_phrase(file.bytes, "freopen(") &&
        (sandbox::has_phrase(file.bytes, ", stdin)") ||
         sandbox::has_phrase(file.bytes, ", stdout)")))
      return {Mistake::kUsesFiles, tr("Your program calls freopen, and fails even the sample.")};
  }
  return {};
}

}  // namespace lab::grading
