// One run of the queue engine, kept so that a view can go back and forth in it.
//
// A route that the search found is known by its position in the order of finding. In turn n, the
// n-th state leaves the queue and its moves are tried; turn 0 only queues the starts. A cheaper
// route to a state gets a new position, and replaces the old one. "Queue" stands for a deque or a
// heap too.
#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "core/events.hpp"
#include "core/query.hpp"

namespace lab {

struct TriedMove : Move {
  enum class Outcome {
    kEnqueued,
    kImproved,
    kSeenBefore,
    kNotTried
  };  // not tried: the search had stopped
  Outcome outcome = Outcome::kNotTried;
  std::size_t position = 0;  // of the route to `to`, if the move was tried
  Cost total = 0;            // of the route that the move makes
};

class Recording : private SearchLog {
 public:
  // Runs the search. The space and the query must outlive the recording.
  Recording(const StateSpace& space, const Query& query);

  const StateSpace& space() const { return space_; }
  const Query& query() const { return query_; }
  const Result& result() const { return result_; }

  std::size_t size() const { return states.size(); }
  State state(std::size_t position) const { return states[position]; }
  std::size_t parent(std::size_t position) const { return parents[position]; }
  Cost distance(std::size_t position) const { return costs[position]; }
  // What the queue is ordered by: the distance and the estimate, or in greedy search that alone.
  Cost priority(std::size_t position) const {
    return (query_.algorithm == Algorithm::kGreedy ? 0 : costs[position]) + estimate(position);
  }
  Cost estimate(std::size_t position) const {
    return estimates_.empty() ? 0 : estimates_[position];
  }
  // The route that this one improved on; itself, if it was the first to its state.
  std::size_t replaced(std::size_t position) const {
    return replaced_.empty() ? position : replaced_[position];
  }
  // In a search for regions, a state that is its own parent begins one. The turn before finds it.
  bool begins_region(std::size_t position) const {
    return query_.ask == Ask::kRegions && parent(position) == position;
  }
  // Whether the search made sure that no route to the state is cheaper.
  bool is_final(std::size_t position) const;
  // Positions, from a start to the goal; empty unless one was found.
  const std::vector<std::size_t>& path() const { return path_; }
  bool is_on_path(std::size_t position) const {
    return std::binary_search(path_.begin(), path_.end(), position);
  }

  std::size_t turns() const { return found_after_.size() - 1; }
  // The position that leaves the queue in a turn.
  std::size_t current(std::size_t turn) const { return order_[turn - 1]; }
  std::size_t discovered_after(std::size_t turn) const { return found_after_[turn]; }
  // The positions in the queue after a turn, front first.
  std::vector<std::size_t> waiting_after(std::size_t turn) const;
  // Whether the first would leave the queue before the second.
  bool is_ahead(std::size_t first, std::size_t second) const;
  // In the rule's order.
  std::vector<TriedMove> moves_in(std::size_t turn) const;

  // A wave is states of one priority that leave the queue in a row, after `wave_start(wave)` turns.
  // An estimate that falls by more than a move costs gives a wave a lower priority than the last.
  std::size_t waves() const { return wave_starts_.size() - 1; }
  std::size_t wave_start(std::size_t wave) const { return wave_starts_[wave]; }
  std::size_t wave_size(std::size_t wave) const { return wave_start(wave + 1) - wave_start(wave); }
  std::size_t in_wave(std::size_t wave, std::size_t i) const {
    return order_[wave_start(wave) + i];
  }
  Cost wave_priority(std::size_t wave) const { return priority(in_wave(wave, 0)); }
  // The wave of the state that leaves the queue in a turn.
  std::size_t wave_of(std::size_t turn) const;
  // False for a last wave in which the search stopped, at the goal or at the limit of states.
  bool is_whole(std::size_t wave) const;

 private:
  void on_reach(State state, State from, Cost cost) override;
  void on_settle(State state, Cost cost) override;

  const StateSpace& space_;
  const Query& query_;
  Result result_;
  std::vector<std::uint32_t> order_;  // those that left the queue, then any in it that are final
  std::vector<std::uint32_t> found_after_;  // by turn
  std::vector<std::uint32_t> left_in_;   // by position: the turn in which it left or was replaced
  std::vector<std::uint32_t> replaced_;  // by position, in a search by costs
  std::vector<Cost> estimates_;          // by position, where an estimate is used
  std::vector<std::size_t> wave_starts_, path_;
};

}  // namespace lab
