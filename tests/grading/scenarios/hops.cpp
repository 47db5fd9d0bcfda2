#include <bfslab/rule.hpp>

struct Hops : bfslab::Rule<bfslab::Cell> {
  static constexpr auto about = "Jump in a straight line, as far as the cell's number says.";
  static constexpr bool reads_numbers = true;

  void moves(Cell from, Moves& out) const {
    const int far = map.number(from);
    for (const bfslab::Offset jump : {bfslab::Offset{far, 0}, {-far, 0}, {0, far}, {0, -far}}) {
      if (far > 0 && map.open(from + jump)) out.add(from + jump);
    }
  }
};

BFSLAB_RULE(Hops)
