// A route as the grid kernels find it: from one of its cells, a jump at a time, towards either end.
#pragma once

#include <vector>

#include "core/state_space.hpp"

namespace lab::fast {

class Trail {
 public:
  enum Direction { kToStart = -1, kToGoal = 1 };

  // `path` has a place for each state already, and the cell's is at `position`.
  Trail(const StateSpace& space, Cell cell, std::vector<State>& path, std::size_t position,
        Direction direction)
      : space_(space), end_(cell), last_(&path[position]), direction_(direction) {
    *last_ = space.state_at(cell).value();
  }

  Cell end() const { return end_; }
  void go(Cell jump, int times = 1) {
    const bool by_index = space_.facts().ids_are_indices;
    const State change = space_.board().grid->index(jump);  // it wraps where it is negative
    Cell cell = end_;
    State* at = last_;
    for (State state = *at; times > 0; --times) {
      cell = cell + jump;
      state = by_index ? state + change : space_.state_at(cell).value();
      *(at += direction_) = state;
    }
    end_ = cell;
    last_ = at;
  }

 private:
  const StateSpace& space_;
  Cell end_;
  State* last_;
  Direction direction_;
};

}  // namespace lab::fast
