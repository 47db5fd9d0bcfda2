#include <bfslab/rule.hpp>

struct Grid8 : bfslab::Rule<bfslab::Cell> {
  static constexpr auto about = "One step in any of eight directions, like a chess king.";
  static inline const bfslab::Params params = {
      bfslab::flag("cut_corners", "Whether a diagonal step may pass a wall on either side")
          .by_default("true")};
  static constexpr bool reversible = true;

  const bool cut_corners = param("cut_corners").flag();
  const bfslab::Offsets steps = {{1, 0, "D"},  {-1, 0, "U"},  {0, 1, "R"},   {0, -1, "L"},
                                 {1, 1, "DR"}, {1, -1, "DL"}, {-1, 1, "UR"}, {-1, -1, "UL"}};

  void moves(Cell from, Moves& out) const {
    for (const bfslab::Offset& step : steps) {
      const Cell to = from + step;
      if (!map.open(to)) continue;
      if (cut_corners || (map.open({from.row, to.col}) && map.open({to.row, from.col}))) {
        out.add(to, step.label);
      }
    }
  }

  // Offsets promise that only the cell landed on matters.
  bfslab::Offsets offsets() const { return cut_corners ? steps : bfslab::Offsets(); }
};

BFSLAB_RULE(Grid8)
