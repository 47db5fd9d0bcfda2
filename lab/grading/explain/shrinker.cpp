#include "grading/explain/shrinker.hpp"

#include <algorithm>

#include "judge/input_writer.hpp"

namespace lab::grading {
namespace {

constexpr int kScreenLines = 15;

std::int64_t lines_in(const std::string& text) {
  return std::count(text.begin(), text.end(), '\n');
}

}  // namespace

Shrinker::Shrinker(Solver& solver, Examiner& examiner, const Test& test, Attempt failure)
    : solver_(solver), examiner_(examiner), test_(test), failure_(std::move(failure)) {
  for (const CaseInput& input : test.cases) cases_.push_back(solver.solve_known(input));
}

bool Shrinker::fits_a_screen() const { return lines_in(test_.input) <= kScreenLines; }

Shrinker::Cost Shrinker::cost_of(const Example& example) const {
  std::int64_t sum = 0;
  for (const auto& [name, field] : example.input.fields) {
    for (const judge::Value& value : field.items) {
      if (const auto* number = std::get_if<std::int64_t>(&value))
        sum += std::abs(*number) % INT32_MAX;
    }
  }
  return {lines_in(example.text),
          std::int64_t{example.sides[0]} * example.sides[1] * example.sides[2],
          std::ssize(obstacles(solver_.layout(), example.input)),
          example.figure,
          std::ssize(example.text),
          sum};
}

// Once it fits, an ordinary case is not traded for a special one, which may be another mistake.
bool Shrinker::is_simpler(const Example& candidate, const Example& present) const {
  const bool turns_special = (candidate.start_is_goal() && !present.start_is_goal()) ||
                             (candidate.status == Status::kUnreachable && present.found());
  if (turns_special && fits_a_screen()) return false;
  const Cost cost = cost_of(candidate), present_cost = cost_of(present);
  return cost < present_cost || (cost == present_cost && candidate.text < present.text);
}

bool Shrinker::adopt_if_failing(std::vector<Example> cases) {
  std::vector<const Example*> parts;
  for (const Example& example : cases) parts.push_back(&example);
  if (!solver_.can_compose(parts)) return false;
  Test test = solver_.compose(parts);
  if (!tried_.insert(std::hash<std::string>()(test.input)).second) return false;
  const Attempt* known = examiner_.recall(test.input);
  Attempt attempt = known != nullptr && !known->hurried ? *known
                    : cases.size() == 1 && cases_.size() > 1
                        ? examiner_.take(test)
                        : examiner_.run(test.input, test.answer);
  if (!attempt.fails_like(failure_)) return false;
  cases_ = std::move(cases);
  test_ = std::move(test);
  failure_ = std::move(attempt);
  return true;
}

void Shrinker::drop_cases() {
  const auto least = static_cast<std::size_t>(
      std::max<std::int64_t>(solver_.layout().declaration.cases.min_count, 1));
  for (std::size_t width = cases_.size() / 2; width > 0;
       width = std::min(width / 2 + width % 2, width - 1)) {
    // From the back, since whatever follows the failing case is idle.
    for (std::size_t end = cases_.size(); end > 0 && examiner_.within(100);) {
      const std::size_t first = end - std::min(width, end);
      if (cases_.size() - (end - first) >= least) {
        std::vector<Example> rest = cases_;
        rest.erase(rest.begin() + first, rest.begin() + end);
        adopt_if_failing(std::move(rest));
      }
      end = first;
    }
  }
}

void Shrinker::consider(const Example& example, const Attempt& attempt) {
  if (!attempt.fails_like(failure_) || (cases_.size() == 1 && !is_simpler(example, cases_[0])))
    return;
  cases_ = {example};
  test_ = solver_.compose({&example});
  failure_ = attempt;
}

// An edit of what several queries share is made in each of them, if it can be.
std::vector<Example> Shrinker::with_shared_edit(const Edit& edit, std::size_t edited,
                                                std::vector<Example> cases) {
  const auto are_one_set = [&](const Example& a, const Example& b) {
    std::vector<CaseInput> two = {a.input, b.input};
    return judge::arrange(solver_.layout().declaration, two) == 1;
  };
  for (std::size_t i = 0; i < cases.size() && solver_.layout().declaration.queries; ++i) {
    if (!are_one_set(cases_[i], cases_[edited]) || are_one_set(cases[i], cases[edited])) continue;
    CaseInput input = cases[i].input;
    std::optional<Example> same = edit(input) ? solver_.solve(input) : std::nullopt;
    if (same) cases[i] = std::move(*same);
  }
  return cases;
}

bool Shrinker::simplify_case(std::size_t index) {
  bool progress = false;
  for (const EditLister list : kEditListers) {
    std::vector<Edit> edits = list(solver_, cases_[index]);
    for (std::size_t next = 0; next < edits.size() && examiner_.has_time_to_repeat(failure_);
         ++next) {
      CaseInput input = cases_[index].input;
      if (!edits[next](input)) continue;
      std::optional<Example> candidate = solver_.solve(input);
      if (!candidate || !is_simpler(*candidate, cases_[index])) continue;
      std::vector<Example> cases = cases_;
      cases[index] = *candidate;
      // What one case leaves behind may hurt only a case like it, so the two shrink together.
      const bool together = cases.size() == 2 && is_simpler(*candidate, cases[1 - index]);
      if (!(together && adopt_if_failing({*candidate, *candidate})) &&
          !adopt_if_failing(with_shared_edit(edits[next], index, std::move(cases)))) {
        continue;
      }
      progress = true;
      edits = list(solver_, cases_[index]);
      --next;  // the same kind of step may work again
    }
  }
  return progress;
}

bool Shrinker::simplify() {
  for (bool progress = true; progress;) {
    progress = false;
    for (std::size_t i = cases_.size(); i-- > 0;) progress = simplify_case(i) || progress;
    if (progress) drop_cases();
  }
  return examiner_.has_time_to_repeat(failure_);
}

}  // namespace lab::grading
