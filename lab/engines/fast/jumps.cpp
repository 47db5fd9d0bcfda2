#include "engines/fast/jumps.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>
#include <tuple>

namespace lab::fast {
namespace {

bool can_land(Cell jump, const Grid& grid) {
  const auto within = [](int length, int size) { return -size < length && length < size; };
  return within(jump.level, grid.levels) && within(jump.row, grid.rows) &&
         within(jump.col, grid.cols);
}

// The offsets are distinct, so their count and their squared lengths tell the set.
Pattern pattern_of(const std::vector<Cell>& offsets) {
  const auto are = [&](std::size_t count, std::int64_t shortest, std::int64_t longest) {
    return offsets.size() == count && std::all_of(offsets.begin(), offsets.end(), [&](Cell jump) {
             const std::int64_t row = jump.row, col = jump.col, squared = row * row + col * col;
             return jump.level == 0 && shortest <= squared && squared <= longest;
           });
  };
  if (are(4, 1, 1)) return Pattern::kFourSteps;
  if (are(8, 1, 2)) return Pattern::kEightSteps;
  if (are(8, 5, 5)) return Pattern::kKnightLeaps;
  return Pattern::kOther;
}

}  // namespace

Jumps::Jumps(const std::vector<Cell>& declared, const Grid& grid) : offsets(declared) {
  std::erase_if(offsets, [&](Cell jump) { return jump == Cell{} || !can_land(jump, grid); });
  in_order = offsets;
  std::sort(offsets.begin(), offsets.end(), [](Cell a, Cell b) {
    return std::tie(a.col, a.row, a.level) < std::tie(b.col, b.row, b.level);
  });
  offsets.erase(std::unique(offsets.begin(), offsets.end()), offsets.end());
  if (in_order.size() > offsets.size()) {
    std::set<Cell> seen;
    std::erase_if(in_order, [&](Cell jump) { return !seen.insert(jump).second; });
  }

  for (std::size_t i = 0; i < offsets.size(); ++i) {
    const Cell jump = offsets[i];
    reach = {std::max(reach.level, std::abs(jump.level)), std::max(reach.row, std::abs(jump.row)),
             std::max(reach.col, std::abs(jump.col))};
    // Taking opposites reverses the order, so a symmetric set mirrors itself.
    symmetric = symmetric && offsets[offsets.size() - 1 - i] == opposite(jump);
  }
  pattern = pattern_of(offsets);
}

}  // namespace lab::fast
