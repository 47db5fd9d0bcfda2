// A move rule. It begins as a camel, which leaps three cells one way and one across.
// Change it and run it again: bfslab compiles this file whenever it has changed.
#include <bfslab/rule.hpp>

// A state here is a cell. It could be a number, a string, a vector, or a struct of those.
struct MyRule : bfslab::Rule<bfslab::Cell> {
  static constexpr auto about = "A camel: three cells one way and one across.";

  // Each is {rows down, columns right}.
  const bfslab::Offsets leaps = {{1, 3},   {3, 1},   {3, -1}, {1, -3},
                                 {-1, -3}, {-3, -1}, {-3, 1}, {-1, 3}};

  // Adds every state that is one move from `from`. The search keeps the queue and the visited
  // marks, so give the same moves whenever you are asked.
  void moves(Cell from, Moves& out) const {
    for (const bfslab::Offset& leap : leaps) {
      const Cell to = from + leap;
      if (map.open(to)) out.add(to);  // open: on the map, and no wall
    }
  }
};

BFSLAB_RULE(MyRule)
