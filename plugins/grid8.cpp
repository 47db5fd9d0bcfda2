#include <bfslab/rule.hpp>

#include <algorithm>
#include <cstdlib>

struct Grid8 : bfslab::Rule<bfslab::Cell> {
  static constexpr auto about = "One step in any of eight directions, like a chess king.";
  static inline const bfslab::Params params = {
      bfslab::flag("cut_corners", "Whether a diagonal step may pass a wall on either side")
          .by_default("true"),
      bfslab::integer("straight", "The cost of a step along a row or a column")
          .between(0, 1'000'000'000)
          .by_default("1"),
      bfslab::integer("diagonal", "The cost of a diagonal step, such as 14 where 'straight' is 10")
          .between(0, 1'000'000'000)
          .by_default("1")};
  static constexpr bool reversible = true;

  const bool cut_corners = param("cut_corners").flag();
  const std::int64_t straight = param("straight").integer(), diagonal = param("diagonal").integer();
  static constexpr bfslab::Offset kSteps[] = {{1, 0, "D"},   {-1, 0, "U"},  {0, 1, "R"},
                                              {0, -1, "L"},  {1, 1, "DR"},  {1, -1, "DL"},
                                              {-1, 1, "UR"}, {-1, -1, "UL"}};

  void moves(Cell from, CostedMoves& out) const {
    for (const bfslab::Offset& step : kSteps) {
      const Cell to = from + step;
      if (!map.open(to)) continue;
      if (step.row == 0 || step.col == 0) {
        out.add(to, straight, step.label);
      } else if (cut_corners || (map.open({from.row, to.col}) && map.open({to.row, from.col}))) {
        out.add(to, diagonal, step.label);
      }
    }
  }

  bool has_costs() const { return straight != 1 || diagonal != 1; }

  // The cost without walls: diagonally while that helps, then straight on. Either kind of step is
  // priced at the cheapest way to get as far.
  std::int64_t estimate(Cell from, Cell goal) const {
    const std::int64_t rows = std::abs(std::int64_t{from.row} - goal.row),
                       cols = std::abs(std::int64_t{from.col} - goal.col);
    return std::min(rows, cols) * std::min(diagonal, 2 * straight) +
           std::abs(rows - cols) * std::min(straight, diagonal);
  }

  // Offsets promise that only the cell landed on matters.
  bfslab::Offsets offsets() const {
    return cut_corners ? bfslab::Offsets(std::begin(kSteps), std::end(kSteps)) : bfslab::Offsets();
  }
  static constexpr bool offsets_replace_moves = true, offsets_name_moves = true;
};

BFSLAB_RULE(Grid8)
