// Searches that take their states in the wrong order, or trust a cost too soon.
#pragma once

#include <optional>
#include <vector>

#include "scenario/binder.hpp"

namespace lab::grading {

// All that a case's starts can reach, numbered from 0 in breadth-first order.
class Reach {
 public:
  // What a search has found for each state; kNotReached for nothing.
  using Costs = std::vector<Cost>;
  struct Range {
    Costs least, most;
  };

  // The problem must outlive it, and be small.
  explicit Reach(const Problem& problem);

  std::size_t size() const { return states_.size(); }
  bool has_costs_above_one() const;
  // As the problem's own search would report it.
  Result result_of(const Costs& costs) const;

  // A plain queue. It gives the moves of a route with the fewest, or else that route's cost.
  Costs fewest_moves() const;
  Range costs_by_a_queue() const;
  // A queue that lowers a cost when it can, but expands a state once, and ends at the first goal.
  Range costs_by_an_improving_queue() const;

  struct Habit {
    bool takes_the_dearest = false;
    bool fixes_when_queued = false;
    bool expands_again = false;
  };
  // By a heap. Nothing where that may depend on how ties fall, or takes very long.
  std::optional<Costs> costs_by_a_heap(Habit habit) const;

 private:
  struct Edge {
    std::size_t to;
    Cost cost;
  };
  struct HeapRun {
    Costs costs;
    bool met_a_tie = false, gave_up = false;
  };

  HeapRun run_heap(Habit habit, int tie_rule) const;
  // Keeps just the goals that a queue meets first.
  void keep_nearest_goals(Range& range) const;

  const Problem& problem_;
  std::vector<State> states_;
  std::vector<std::vector<Edge>> edges_;  // none from a goal
  Costs depths_;
  std::vector<bool> is_goal_;
};

// The moves that a search by a heap tries if it expands every entry, the stale ones too.
double work_with_stale_entries(const Problem& problem);

}  // namespace lab::grading
