// Dijkstra's search for any rule that bounds its ids: flat arrays, and a radix heap.
//
// The moves come from the rule's listed edges, or from its offsets and their costs, or else from a
// call for each state. For a route, equal costs leave the heap in the order of their ids, as they
// do in the queue engine, so the two find the same route.
#pragma once

#include <optional>

#include "core/events.hpp"
#include "core/query.hpp"
#include "engines/fast/buffer.hpp"
#include "engines/fast/radix_heap.hpp"

namespace lab::fast {

class CostSearch {
 public:
  // Gives nothing where a limit might be met, or a cost is out of range: the queue engine knows
  // what to say then. `observer` may be null.
  std::optional<Result> run(const StateSpace& space, const Query& query, bool wants_route,
                            Observer* observer);

 private:
  template <class Moves>
  std::optional<Result> search(Moves moves, const StateSpace& space, const Query& query);

  bool wants_route_ = false;
  Observer* observer_ = nullptr;
  RadixHeap heap_;
  std::vector<Cost> costs_;        // by id
  Buffer<std::uint32_t> parents_;  // a start is its own
};

}  // namespace lab::fast
