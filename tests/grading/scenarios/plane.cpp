#include <bfslab/rule.hpp>

#include <set>

struct Plane : bfslab::Rule<std::pair<int, int>> {
  static constexpr auto about = "Walk on a plane, round some puddles.";
  static inline const bfslab::Params params = {bfslab::integer("puddles", "Points").table(2)};
  static constexpr int kEdge = 31;  // one beyond the furthest puddle
  std::set<State> puddles;

  Plane() {
    const std::vector<std::int64_t> numbers = param("puddles").integers();
    for (std::size_t i = 0; i < numbers.size(); i += 2) puddles.emplace(numbers[i], numbers[i + 1]);
  }

  void moves(State from, Moves& out) const {
    const auto [x, y] = from;
    for (const State& to : {State{x + 1, y}, State{x - 1, y}, State{x, y + 1}, State{x, y - 1}}) {
      const bool inside = std::abs(to.first) <= kEdge && std::abs(to.second) <= kEdge;
      if (inside && !puddles.contains(to)) out.add(to);
    }
  }
};

BFSLAB_RULE(Plane)
