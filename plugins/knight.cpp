#include <bfslab/rule.hpp>

struct Knight : bfslab::Rule<bfslab::Cell> {
  static constexpr auto about = "A chess knight: two cells one way and one across, over anything.";

  // With offsets declared, the SDK writes `moves`, and the fast engine can use bitboards.
  static bfslab::Offsets offsets() {
    return {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};
  }
};

BFSLAB_RULE(Knight)
