#include <bfslab/rule.hpp>

// Every move costs 0 or 1, so a deque can do the work of a heap.
struct Currents : bfslab::Rule<bfslab::Cell> {
  static constexpr auto about =
      "A step in any of eight directions, which is free if the cell's current runs that way.";
  static constexpr auto symbols = "01234567";  // north, and then clockwise
  static constexpr bool reversible = true;
  static constexpr bfslab::Offset kSteps[] = {{-1, 0, "N"}, {-1, 1, "NE"}, {0, 1, "E"},
                                              {1, 1, "SE"}, {1, 0, "S"},   {1, -1, "SW"},
                                              {0, -1, "W"}, {-1, -1, "NW"}};

  void moves(Cell from, CostedMoves& out) const {
    for (std::size_t direction = 0; direction < 8; ++direction) {
      const Cell to = from + kSteps[direction];
      if (map.open(to))
        out.add(to, cost_of_offset(direction, map.symbol(from)), kSteps[direction].label);
    }
  }
  static int cost_of_offset(std::size_t direction, char current) {
    return current - '0' == static_cast<int>(direction) ? 0 : 1;
  }

  // This promises that `moves` is exactly these steps at those costs, so that a search can do
  // without it. If you copy this rule and change `moves`, delete it.
  static bfslab::Offsets offsets() { return {std::begin(kSteps), std::end(kSteps)}; }
  static constexpr bool offsets_replace_moves = true;
};

BFSLAB_RULE(Currents)
