// A knight as a student might write it: its own State, order and labels, and a typo to switch on.
#include <bfslab/rule.hpp>

struct PairKnight : bfslab::Rule<std::pair<int, int>> {
  static inline const bfslab::Params params = {bfslab::flag("typo", "Never enter the last row")};

  const bool typo = param("typo").flag();

  void moves(State from, Moves& out) const {
    for (int down = -2; down <= 2; ++down) {
      for (int right = -2; right <= 2; ++right) {
        const Cell to{from.first + down, from.second + right};
        if (down * down + right * right != 5 || !map.open(to)) continue;
        if (!typo || to.row < map.rows() - 1) out.add({to.row, to.col}, "hop");
      }
    }
  }
};

BFSLAB_RULE(PairKnight)
