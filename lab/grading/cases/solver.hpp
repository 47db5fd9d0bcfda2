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
#include "judge/answers/answer.hpp"
#include "scenario/binder.hpp"

namespace lab::grading {

// One case that keeps the problem's promises. Plain data, which threads may share.
struct Example {
  enum class Kind { kSample, kSmall, kMedium, kLong, kLarge };

  CaseInput input;
  std::string text, answer;  // as an input of its own
  Status status = Status::kFound;
  std::int64_t figure = 0;  // see CaseResult
  std::size_t digest = 0;
  std::uint64_t work = 0;      // the moves that a plain program tries, if it never stops early
  std::array<int, 3> sides{};  // levels, rows and cols of the board; 0 without one
  Shape shape;
  Kind kind = Kind::kSmall;
  std::string about;
  // What `about` says, in a form that is the same in every language: its English, and "no route".
  using Family = std::pair<std::string, bool>;
  Family family;
  bool directed = false;   // made on purpose, and so always a test
  bool intricate = false;  // the rule's own symbols matter in it
  bool own = false;        // the teacher wrote it
  bool has_costs = false, has_no_steps = false;
  bool lacks_a_route = false;  // to the goal, or to some place of its table
  std::size_t starts = 0;

  bool found() const { return status == Status::kFound; }
  bool start_is_goal() const { return has_no_steps; }
  CaseResult outcome() const { return {status, figure, digest}; }
};

// What a draft comes to, found without making an example of it.
struct Preview : CaseResult {
  std::vector<Cell> route;        // its cells on the map
  std::vector<std::string> path;  // its states, where the input has no map
};

CaseResult outcome_of(const judge::Question& question, const Result& result);

// One thread uses a solver at a time.
class Solver {
 public:
  // The layout must outlive it.
  explicit Solver(const Layout& layout);

  // Nothing when the draft breaks a promise, or is too much for a plain program.
  std::optional<Example> solve(const CaseInput& draft);
  // The same, and quicker, but it does not hold the numbers to their ranges.
  std::optional<Preview> preview(const CaseInput& draft,
                                 std::optional<std::uint64_t> max_depth = {});
  // For a case that the teacher wrote, or that is a test already: of any size. Throws InputError.
  Example solve_known(const CaseInput& input);
  Test compose_known(std::vector<CaseInput> cases);
  // One input of these cases, with its answer. The last is repeated if the problem needs more.
  Test compose(const std::vector<const Example*>& examples);
  // Not if they are queries on more maps or graphs than one input has.
  bool can_compose(const std::vector<const Example*>& examples) const;

  // Throws InputError. Drop the last Problem first, so that the rule's set-up can serve again.
  Problem bind(const CaseInput& input);
  // The same, and throws InputError for a broken promise too.
  Problem bind_draft(const CaseInput& input);
  Result search(const Problem& problem);
  // The states in order of their distance from `from`.
  SearchLog explore(const StateSpace& space, std::vector<State> from, std::uint64_t max_depth);

  const Layout& layout() const { return layout_; }
  std::uint64_t most_states() const { return most_states_; }
  // The states searched so far: a measure of effort that is the same on every machine.
  std::uint64_t effort() const { return effort_; }
  void note_refusal(const InputError& refusal) { last_refusal_ = refusal.what(); }
  const std::string& last_refusal() const { return last_refusal_; }
  // Whether the last draft was refused for its size.
  bool was_too_large() const { return too_large_; }
  // Whether any was refused because the rule makes too many moves from each cell.
  bool met_too_many_moves() const { return too_many_moves_; }

 private:
  Example solve_within(const CaseInput& draft, std::uint64_t most_states);
  Result search_draft(const CaseInput& input, const Problem& problem);
  [[noreturn]] void refuse_size();
  std::uint64_t plain_work(const Problem& problem, const Result& result, const Shape& shape);

  const Layout& layout_;
  judge::Declaration any_count_;  // the declaration, but content with a single case or query
  Binder binder_;
  std::unique_ptr<Engine> fast_ = make_fast_engine(), queue_ = make_queue_engine();
  std::uint64_t most_states_;
  std::uint64_t effort_ = 0;
  std::string last_refusal_;
  bool too_large_ = false, too_many_moves_ = false;
};

}  // namespace lab::grading
