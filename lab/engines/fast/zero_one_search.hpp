// The least cost on a map where each offset costs 0 or 1, by the symbol of the cell that it leaves.
//
// Two plain lists take the place of a deque. A layer holds the cells of one cost. It first grows by
// the free moves until there are no more, and then all moves from it make the next layer. So a
// cell's first cost is its least, and one flag is all that it needs. The rest of its byte numbers
// its symbol, which tells the free moves.
#pragma once

#include <optional>
#include <vector>

#include "core/query.hpp"
#include "engines/fast/byte_grid.hpp"

namespace lab::fast {

class ZeroOneSearch {
 public:
  // Finds no route, and so no number of steps. Starts and goals are open cells, all different.
  // Gives nothing unless the rule prices its offsets, each at 0 or 1.
  std::optional<Result> run(const StateSpace& space, const GridMap& map,
                            std::span<const Cell> starts, std::span<const Cell> goals);

 private:
  bool number_symbols(const StateSpace& space, const GridMap& map);
  template <class Steps>
  Result search(Steps steps, std::size_t width);

  std::uint64_t serial_ = 0;  // of the space that the next four describe
  bool suits_ = false;
  ByteGrid unseen_;  // the map as a search finds it
  // Each symbol's first free move as a change of index, then each one's second, and so on; or 0.
  std::vector<std::ptrdiff_t> free_steps_;
  std::size_t most_free_ = 0;

  std::size_t bytes_ = 0;
  Buffer<std::uint8_t> cells_;
  Buffer<Index> layer_, next_;
};

}  // namespace lab::fast
