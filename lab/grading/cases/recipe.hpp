// What kind of case to draw. Whatever part of it a problem has no room for is ignored.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/grid.hpp"

namespace lab::grading {

inline constexpr int kLargest = 1 << 30;  // as a size: the most that the problem allows

// Of a map's walls, or of a list of edges. The last two are only for edges.
enum class Style { kOpen, kScattered, kCarved, kLoops, kSerpentine, kFunnel, kLayers };

// A place on the board, so many cells in from one of its corners.
struct Anchor {
  int corner = 0;  // a bit each for the far end of the columns, the rows and the levels
  Cell inset;
};
inline constexpr Anchor kFirstCorner{0}, kLastCorner{7};

// How to paint a maze so that the rule has to follow its corridors. Where each digit is a jump,
// that may be 1 for floor and 0 for wall; a robot two cells wide needs corridors as wide.
struct Corridors {
  std::string floor, wall;  // without a wall, all is floor
  int width = 1;
};

struct Recipe {
  int rows = 5, cols = 5;  // wished for; also the measure of counts and of other numbers
  int levels = 2;
  Style style = Style::kOpen;
  int wall_percent = 25;
  int width = 1;                     // of corridors and walls, at least
  bool walled = false;               // a wall runs all round the map
  bool plain = false;                // none of the rule's own symbols, if it can do without
  bool crowded = false;              // a good share of the cells hold them
  bool shut_goal = false;            // walls stand around the goal, or no edge leads near it
  std::optional<char> missing_mark;  // it occurs nowhere
  bool big_values = false;  // numbers come from their whole range, however small the rest is
  bool top_costs = false;   // the costs of edges come from the very top of theirs
  int divisor = 1;          // of the largest board, list and number, where those are too much
  std::optional<Anchor> start, goal;
  enum class Buried { kNeither, kStart, kGoal } buried = Buried::kNeither;  // under a wall
  // Moves one end so that the route takes this many steps, or else as many as it can.
  std::optional<std::uint64_t> steps;
};

}  // namespace lab::grading
