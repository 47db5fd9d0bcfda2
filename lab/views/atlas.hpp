// Where a recorded search's states fall on its map.
//
// A state may be more than its cell, as when keys are held. Its text then has the cell and a
// remainder, and where the remainders are few, each can have its own copy of the map, stacked as
// the levels of a 3-D one are. The views thus part the key sets without knowing of keys.
#pragma once

#include <string>
#include <vector>

#include "runner/recording.hpp"
#include "views/mosaic.hpp"

namespace lab {

// Whether the search can be drawn on a board at all.
bool has_map(const StateSpace& space, const Query& query);

struct Atlas {
  enum class Copies { kOne, kByRemainder };
  static constexpr Cell kNowhere{-Region::kFar, 0, 0};  // for a state that stands on no cell

  Atlas(const Recording& recording, Copies copies);

  Board board;
  std::vector<std::string> level_names;  // one for each level of `region`, or none for a flat map
  std::vector<CellDistance> places;      // by position
  std::vector<Cell> starts, goals, path;
  Region region;  // the part worth drawing
};

}  // namespace lab
