// Apart from engine.cpp, since an exported program has this engine and no other.
#include "engines/algorithms.hpp"

namespace lab {

std::unique_ptr<Engine> make_queue_engine() {
  return std::make_unique<TreeEngine>(
      "queue", TreeEngine::Functions{{breadth_first_search, zero_one_search, dijkstra, astar,
                                      depth_first_search, greedy_search},
                                     flood_fill,
                                     count_routes});
}

}  // namespace lab
