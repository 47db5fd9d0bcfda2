// Its struct has the bundled knight's name on purpose: the site must keep the two apart.
#include <bfslab/rule.hpp>

struct Knight : bfslab::Rule<bfslab::Cell> {
  static bfslab::Offsets offsets() {
    return {{1, 3}, {3, 1}, {-1, 3}, {3, -1}, {1, -3}, {-3, 1}, {-1, -3}, {-3, -1}};
  }
};

BFSLAB_RULE(Knight)
