// What a search does, step by step, for whoever wants to watch.
#pragma once

#include <cstdint>
#include <vector>

#include "core/state_space.hpp"

namespace lab {

// Each event has its twin in Boost.Graph's visitor, named beside it.
class Observer {
 public:
  virtual ~Observer() = default;
  // discover_vertex: marked and enqueued. A start comes from itself.
  virtual void on_discover(State /*state*/, State /*from*/) {}
  // examine_vertex: taken from the front of the queue.
  virtual void on_dequeue(State /*state*/) {}
  // non_tree_edge: a move of the state in hand leads to one discovered before.
  virtual void on_seen_before(State /*state*/) {}
};

// The states in order of discovery, which in a breadth-first search is the order of dequeuing too.
struct SearchLog : Observer {
  std::vector<State> states;
  std::vector<std::uint32_t> parents;  // positions in `states`; a start is its own parent
  std::uint32_t dequeued = 0;

  void on_discover(State state, State /*from*/) override {
    parents.push_back(dequeued == 0 ? static_cast<std::uint32_t>(states.size()) : dequeued - 1);
    states.push_back(state);
  }
  void on_dequeue(State /*state*/) override { ++dequeued; }

  std::vector<std::uint32_t> distances() const {
    std::vector<std::uint32_t> result(states.size());
    for (std::size_t i = 0; i < states.size(); ++i) {
      result[i] = parents[i] < i ? result[parents[i]] + 1 : 0;
    }
    return result;
  }
};

}  // namespace lab
