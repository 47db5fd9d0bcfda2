// Turns drafts of cases into examples: valid, answered and measured.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engines/engine.hpp"
#include "grading/cases/layout.hpp"
#include "grading/cases/shape.hpp"
#include "grading/suite.hpp"
#include "scenario/binder.hpp"

namespace lab::grading {

// One case that keeps the problem's promises. Plain data, which threads may share.
struct Example {
  enum class Kind { kSample, kSmall, kMedium, kLong, kLarge };

  CaseInput input;
  std::string text, answer;  // as an input of its own
  Status status = Status::kFound;
  std::int64_t figure = 0;     // see figure_of
  std::uint64_t work = 0;      // the moves that a plain program tries, if it never stops early
  std::array<int, 3> sides{};  // levels, rows and cols of the board; 0 without one
  Shape shape;
  Kind kind = Kind::kSmall;
  std::string about;
  bool directed = false;   // made on purpose, and so always a test
  bool intricate = false;  // the rule's own symbols matter in it

  bool found() const { return status == Status::kFound; }
  bool start_is_goal() const { return found() && figure == 0; }
};

// The number that an answer turns on: the steps, or what a search without a goal reports.
std::int64_t figure_of(const judge::Output& output, const Result& result);

// One thread uses a solver at a time.
class Solver {
 public:
  explicit Solver(const LoadedScenario& scenario);

  // Nothing when the draft breaks a promise, or is too much for a plain program.
  std::optional<Example> solve(const CaseInput& draft);
  // One input of these cases, with its answer. The last is repeated if the problem needs more.
  Test compose(const std::vector<const Example*>& examples);

  // Throws InputError. Drop the last Problem first, so that the rule's set-up can serve again.
  Problem bind(const CaseInput& input);
  Result search(const Problem& problem);
  // The states in order of their distance from `from`.
  SearchLog explore(const StateSpace& space, std::vector<State> from, std::uint64_t max_depth);

  const Layout& layout() const { return layout_; }
  std::uint64_t most_states() const { return most_states_; }
  // The states searched so far: a measure of effort that is the same on every machine.
  std::uint64_t effort() const { return effort_; }
  const std::string& last_refusal() const { return last_refusal_; }

 private:
  Example solve_or_throw(const CaseInput& draft);
  std::uint64_t plain_work(const Problem& problem, const Result& result, const Shape& shape);

  Layout layout_;
  judge::Declaration any_count_;  // the declaration, but content with a single case
  Binder binder_;
  std::unique_ptr<Engine> fast_ = make_fast_engine(), queue_ = make_queue_engine();
  std::uint64_t most_states_;
  std::uint64_t effort_ = 0;
  std::string last_refusal_;
};

}  // namespace lab::grading
