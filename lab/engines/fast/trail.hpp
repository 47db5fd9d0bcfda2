// A route as the grid kernels find it: a jump at a time, from one of its cells.
#pragma once

#include <algorithm>
#include <vector>

#include "core/state_space.hpp"

namespace lab::fast {

class Trail {
 public:
  Trail(const StateSpace& space, Cell first, std::uint64_t steps)
      : space_(space), first_(first), end_(first) {
    states_.reserve(steps + 1);
    states_.push_back(space.state_at(first).value());
  }

  Cell end() const { return end_; }
  void go(Cell jump, int times = 1) {
    if (!space_.facts().ids_are_indices) {
      for (; times > 0; --times) states_.push_back(space_.state_at(end_ = end_ + jump).value());
      return;
    }
    const State change = space_.board().grid->index(jump);  // it wraps where it is negative
    end_ = end_ + Cell{times * jump.level, times * jump.row, times * jump.col};
    for (State state = states_.back(); times > 0; --times) states_.push_back(state += change);
  }
  // So that it can go on from its first cell.
  void turn_round() {
    std::reverse(states_.begin(), states_.end());
    std::swap(first_, end_);
  }
  std::vector<State> into_path() { return std::move(states_); }

 private:
  const StateSpace& space_;
  Cell first_, end_;
  std::vector<State> states_;
};

}  // namespace lab::fast
