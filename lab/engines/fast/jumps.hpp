// What the grid kernels need to know about a rule's declared offsets.
#pragma once

#include <vector>

#include "core/grid.hpp"

namespace lab::fast {

// The sets of offsets that have vector code of their own, whichever rule declares them.
enum class Pattern { kFourSteps, kEightSteps, kKnightLeaps, kOther };

struct Jumps {
  Jumps() = default;
  // Leaves out what can discover nothing: repeats, the jump of length 0, and any too long to land.
  Jumps(const std::vector<Cell>& declared, const Grid& grid);

  std::vector<Cell> in_order;  // as declared
  std::vector<Cell> offsets;   // ordered by column, then row
  Cell reach;                  // the longest jump along each axis
  bool symmetric = true;       // each has its opposite
  Pattern pattern = Pattern::kOther;
};

inline Cell opposite(Cell jump) { return {-jump.level, -jump.row, -jump.col}; }

}  // namespace lab::fast
