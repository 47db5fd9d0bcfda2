// One run of the queue engine, kept so that a view can go back and forth in it.
//
// A state's position is its place in the order of discovery, and so of dequeuing. Turn n is the
// n-th dequeue: it takes position n - 1 in hand. After it, the queue holds the positions from n
// up to discovered_after(n).
#pragma once

#include <cstddef>
#include <vector>

#include "core/events.hpp"
#include "core/query.hpp"

namespace lab {

struct TriedMove : Move {
  enum class Outcome { kEnqueued, kSeenBefore, kNotTried };  // not tried: the search had stopped
  Outcome outcome = Outcome::kNotTried;
};

class Recording {
 public:
  // Runs the search. The space and the query must outlive the recording.
  Recording(const StateSpace& space, const Query& query);

  const StateSpace& space() const { return space_; }
  const Query& query() const { return query_; }
  const Result& result() const { return result_; }

  std::size_t size() const { return log_.states.size(); }
  State state(std::size_t position) const { return log_.states[position]; }
  std::size_t parent(std::size_t position) const { return log_.parents[position]; }
  // Positions, from a start to the goal; empty unless one was found.
  const std::vector<std::size_t>& path() const { return path_; }

  std::size_t turns() const { return log_.dequeued; }
  std::size_t discovered_after(std::size_t turn) const;
  // Of the state that a turn takes in hand, in the rule's order.
  std::vector<TriedMove> moves_in(std::size_t turn) const;

  // Wave d is the states at distance d: the positions from wave_start(d) up to wave_start(d + 1).
  std::size_t waves() const { return wave_starts_.size() - 1; }
  std::size_t wave_start(std::size_t wave) const { return wave_starts_[wave]; }
  std::size_t wave_size(std::size_t wave) const { return wave_start(wave + 1) - wave_start(wave); }
  std::size_t distance(std::size_t position) const;
  // False for a last wave in which the search stopped, at the goal or at the limit of states.
  bool is_whole(std::size_t wave) const { return wave < result_.layers.size(); }

 private:
  struct Log : SearchLog {
    std::size_t last_turns_moves = 0;  // only the last turn can stop short of its state's moves

    void on_discover(State state, State from) override;
    void on_dequeue(State state) override;
    void on_seen_before(State /*state*/) override { ++last_turns_moves; }
  };

  void find_waves();
  void find_path();

  const StateSpace& space_;
  const Query& query_;
  Log log_;
  Result result_;
  std::vector<std::size_t> wave_starts_, path_;
};

}  // namespace lab
