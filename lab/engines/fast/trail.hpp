// A path as the grid kernels find it: a cell at a time, from the goal back to a start.
#pragma once

#include <algorithm>
#include <vector>

#include "core/state_space.hpp"

namespace lab::fast {

class Trail {
 public:
  Trail(const StateSpace& space, Cell first, std::uint64_t steps) : space_(space), first_(first) {
    states_.reserve(steps + 1);
    go_to(first);
  }

  Cell end() const { return end_; }
  void go_to(Cell cell) {
    end_ = cell;
    states_.push_back(space_.state_at(cell).value());
  }
  // So that it can go on from its first cell, where two waves met.
  void turn_round() {
    std::reverse(states_.begin(), states_.end());
    std::swap(first_, end_);
  }
  // From the trail's end to its beginning.
  std::vector<State> into_path() {
    turn_round();
    return std::move(states_);
  }

 private:
  const StateSpace& space_;
  Cell first_, end_;
  std::vector<State> states_;
};

}  // namespace lab::fast
