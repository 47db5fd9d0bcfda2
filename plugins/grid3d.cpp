#include <bfslab/rule.hpp>

struct Grid3d : bfslab::Rule<bfslab::Cell> {
  static constexpr auto about = "One step north, south, east or west, or one level up or down.";
  static constexpr int dimensions = 3;

  // Up is the next level of the map.
  static bfslab::Offsets offsets() {
    return {{1, 0, "S"}, {-1, 0, "N"}, {0, 1, "E"}, {0, -1, "W"}, {0, 0, "U", 1}, {0, 0, "D", -1}};
  }
};

BFSLAB_RULE(Grid3d)
