#include <bfslab/rule.hpp>

struct Lift : bfslab::Rule<std::int64_t> {
  static constexpr auto about = "Go up or down by as many floors as this floor's number says.";
  static inline const bfslab::Params params = {bfslab::integer("jumps", "One a floor").list()};
  const std::vector<std::int64_t> jumps = param("jumps").integers();

  void moves(State floor, Moves& out) const {
    const std::int64_t jump = jumps.at(floor - 1);
    if (floor + jump <= std::ssize(jumps)) out.add(floor + jump, "+");
    if (floor - jump >= 1) out.add(floor - jump, "-");
  }
};

BFSLAB_RULE(Lift)
