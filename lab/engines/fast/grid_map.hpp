// A map and the jumps on it: what the grid kernels share, worked out once for each space.
#pragma once

#include <cstdint>
#include <vector>

#include "core/grid.hpp"
#include "engines/fast/jumps.hpp"
#include "engines/fast/vector_kernels.hpp"

namespace lab::fast {

struct GridMap {
  const VectorKernels* kernels = nullptr;
  const Board* board = nullptr;
  Jumps jumps;
  std::vector<std::uint8_t> wall_codes;  // listed only for a map wide enough for vector code

  const Grid& grid() const { return *board->grid; }
  bool is_wide() const { return grid().cols >= kTileCols; }
  Bytes codes_of_row(int level, int row) const {
    const auto* codes = reinterpret_cast<const std::uint8_t*>(grid().codes.data());
    return {codes + grid().index({level, row, 0}), static_cast<std::size_t>(grid().cols)};
  }
};

}  // namespace lab::fast
