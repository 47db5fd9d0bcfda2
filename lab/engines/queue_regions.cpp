// Flood fill, by hand: a breadth-first search from each place that no earlier one has reached.
// Each state is queued once, so all of them together cost no more than one search.
// Its twin is boost_regions.cpp.
#include <queue>
#include <utility>

#include "engines/algorithms.hpp"

namespace lab {

std::optional<State> flood_fill(const StateSpace& space, const Query& query, SearchTree& tree) {
  std::queue<std::pair<State, Cost>> queue;  // each state with its steps from the seed
  std::vector<State> buffer;
  for (const State seed : region_seeds(space, query)) {
    if (tree.contains(seed)) continue;
    tree.begin_region(seed);
    for (queue.emplace(seed, 0); !queue.empty(); queue.pop()) {
      const auto [current, steps] = queue.front();
      tree.settle(current, steps);
      for (const State next : space.successors(current, buffer)) {
        if (tree.contains(next)) continue;
        tree.reach(next, current, steps + 1);
        queue.emplace(next, steps + 1);
      }
    }
  }
  return std::nullopt;
}

}  // namespace lab
