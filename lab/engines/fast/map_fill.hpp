// The questions about a whole map: the distance of every cell, and its regions. Both run on the
// byte grid; see byte_layers.hpp.
#pragma once

#include <optional>

#include "core/query.hpp"
#include "engines/fast/byte_grid.hpp"

namespace lab::fast {

class MapFill {
 public:
  // The starts are open cells, all different. The table is left for the caller to sum up.
  Result distances(const GridMap& map, std::span<const Cell> starts, std::uint64_t max_depth);
  // Gives nothing if a target is a wall.
  std::optional<Result> regions(const GridMap& map, const Query& query);

 private:
  ByteGrid bytes_;
  Buffer<Index> frontier_, next_;
};

}  // namespace lab::fast
