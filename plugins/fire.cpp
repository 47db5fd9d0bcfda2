// Waiting never helps against a fire, so time need not be part of the state: one race between
// the fire and the runner, before the search, settles which cells are ever safe to enter.
// That race is a breadth-first search of its own, since a rule cannot call the lab's.
#include <bfslab/rule.hpp>

// A state is a cell's index, or map.size() once outside.
struct Fire : bfslab::Rule<std::uint64_t> {
  static constexpr auto about =
      "Four steps from @ and off the map, ahead of fire spreading from *.";
  static constexpr auto symbols = "@*";
  static inline const bfslab::Params params = {
      bfslab::text("fire", "The symbol of a burning cell; list another than * under 'floor' too")
          .by_default("*")};
  static constexpr auto params_not_in_statement = "fire";
  static constexpr bfslab::Offset kSteps[] = {{1, 0, "D"}, {-1, 0, "U"}, {0, 1, "R"}, {0, -1, "L"}};
  enum Winner : char { kNobody, kFire, kRunner };

  const State outside = map.size();
  const std::string burning = param("fire").text();
  std::vector<Winner> first_there;
  mutable std::vector<std::int64_t> burns_at;  // only for drawing, so made when first asked for

  Fire() {
    if (!map.has_edges()) throw std::invalid_argument("it needs a 'grid'");
    if (burning.size() != 1) throw std::invalid_argument("'fire' must be one character");
  }

  void prepare(const std::vector<State>& starts, const std::vector<State>& /*goals*/) {
    first_there.assign(map.size(), kNobody);
    std::vector<Cell> queue;
    const auto claim = [&](Cell cell, Winner winner) {
      if (!map.open(cell) || first_there[map.index(cell)] != kNobody) return;
      first_there[map.index(cell)] = winner;
      queue.push_back(cell);
    };
    for (const Cell cell : map.find(burning[0])) claim(cell, kFire);  // queued first: it wins ties
    for (const State start : starts) {
      if (start == outside) continue;
      if (first_there[start] == kFire) throw std::invalid_argument("the start is on fire");
      claim(map.cell(start), kRunner);
    }
    for (std::size_t next = 0; next < queue.size();) {
      const Cell cell = queue[next++];
      for (const bfslab::Offset& step : kSteps) claim(cell + step, first_there[map.index(cell)]);
    }
  }

  void moves(State from, Moves& out) const {
    if (from == outside) return;
    const Cell here = map.cell(from);
    for (const bfslab::Offset& step : kSteps) {
      const State to = at(here + step);
      if (to == outside || first_there[to] == kRunner) out.add(to, step.label);
    }
  }

  // The race stops where the runner was first, but the fire goes on behind them.
  char symbol_at(Cell cell, std::int64_t time) const {
    if (burns_at.empty()) spread_fire();
    return burns_at[map.index(cell)] <= time ? burning[0] : map.symbol(cell);
  }
  void spread_fire() const {
    burns_at.assign(map.size(), INT64_MAX);
    std::vector<Cell> queue = map.find(burning[0]);
    for (const Cell cell : queue) burns_at[map.index(cell)] = 0;
    for (std::size_t next = 0; next < queue.size();) {
      const Cell cell = queue[next++];
      for (const bfslab::Offset& step : kSteps) {
        if (!map.open(cell + step) || burns_at[map.index(cell + step)] != INT64_MAX) continue;
        burns_at[map.index(cell + step)] = burns_at[map.index(cell)] + 1;
        queue.push_back(cell + step);
      }
    }
  }

  std::vector<State> starts() const {
    std::vector<State> runners;
    for (const Cell cell : map.find('@')) runners.push_back(at(cell));
    return runners;
  }
  bool is_goal(State state) const { return state == outside; }
  std::uint64_t id_bound() const { return outside + 1; }

  State at(Cell cell) const { return map.contains(cell) ? map.index(cell) : outside; }
  std::optional<Cell> cell(State state) const {
    return state == outside ? std::nullopt : std::optional(map.cell(state));
  }
  std::string format(State state) const {
    return state == outside ? "outside" : map.text(map.cell(state));
  }
  State parse(const std::string& text) const {
    return text == "outside" ? outside : at(parse_as<Cell>(text));
  }
};

BFSLAB_RULE(Fire)
