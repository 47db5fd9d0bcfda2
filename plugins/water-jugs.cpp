#include <bfslab/rule.hpp>

#include <algorithm>

// A state is how much each jug holds. The lab numbers, prints and reads such a list by itself.
struct WaterJugs : bfslab::Rule<std::vector<std::int64_t>> {
  static constexpr auto about = "Fill a jug, empty it, or pour it into another. All start empty.";
  static inline const bfslab::Params params = {
      bfslab::integer("capacities", "What each jug can hold").between(1, 1'000'000'000).list(),
      bfslab::integer("target", "The goal is a jug that holds this much; -1 for no such goal")
          .between(-1, 1'000'000'000)
          .by_default("-1")};

  const State capacities = param("capacities").integers();
  const std::int64_t target = param("target").integer();

  void moves(const State& jugs, Moves& out) const {
    for (std::size_t i = 0; i < jugs.size(); ++i) {
      if (jugs[i] < capacities[i]) out.add(with(jugs, i, capacities[i]), "FILL(", i + 1, ")");
      if (jugs[i] > 0) out.add(with(jugs, i, 0), "DROP(", i + 1, ")");
      for (std::size_t j = 0; j < jugs.size(); ++j) {
        const std::int64_t poured = std::min(jugs[i], capacities[j] - jugs[j]);
        if (i == j || poured == 0) continue;
        out.add(with(with(jugs, i, jugs[i] - poured), j, jugs[j] + poured), "POUR(", i + 1, ",",
                j + 1, ")");
      }
    }
  }

  static State with(State jugs, std::size_t jug, std::int64_t amount) {
    jugs[jug] = amount;
    return jugs;
  }

  std::vector<State> starts() const { return {State(capacities.size(), 0)}; }
  bool has_goal() const { return target >= 0; }
  bool is_goal(const State& jugs) const { return std::count(jugs.begin(), jugs.end(), target) > 0; }

  void validate(const State& jugs) const {
    const auto fits = [](std::int64_t amount, std::int64_t most) {
      return amount >= 0 && amount <= most;
    };
    if (std::equal(jugs.begin(), jugs.end(), capacities.begin(), capacities.end(), fits)) return;
    throw std::invalid_argument("give an amount for each jug, from 0 up to " + text_of(capacities));
  }
};

BFSLAB_RULE(WaterJugs)
