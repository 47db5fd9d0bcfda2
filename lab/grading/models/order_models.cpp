// Models of a search that takes the newest state first.
#include <algorithm>
#include <numeric>

#include "core/random.hpp"
#include "core/state_map.hpp"
#include "grading/models/faulty_spaces.hpp"

namespace lab::grading {
namespace {

// Recursion is a stack that marks on pop, with the moves in the opposite order.
struct Habits {
  bool marks_on_push = true;
  bool tests_on_push = false;
  bool from_the_goal = false;
  std::vector<std::size_t> order;            // of the jumps
  std::map<std::string, std::size_t> ranks;  // or of the moves' names
  bool reversed = false;                     // or, for moves that have none, of the rule's own
};

std::optional<std::int64_t> depth_first_steps(const StateSpace& space, const Query& query,
                                              const Habits& habits) {
  StateMap<bool> marked(space);
  std::vector<std::pair<State, std::int64_t>> stack;
  for (const State start : query.starts) {
    stack.emplace_back(start, 0);
    if (habits.marks_on_push) marked.insert(start, true);
  }
  std::vector<State> buffer;
  while (!stack.empty() && marked.size() <= kNearStates) {
    const auto [state, steps] = stack.back();
    stack.pop_back();
    if (query.is_goal(space, state)) return steps;
    if (!habits.marks_on_push && marked.contains(state)) continue;
    if (!habits.marks_on_push) marked.insert(state, true);
    for (const State to : space.successors(state, buffer)) {
      if (marked.contains(to)) continue;
      if (habits.tests_on_push && query.is_goal(space, to)) return steps + 1;
      if (habits.marks_on_push) marked.insert(to, true);
      stack.emplace_back(to, steps + 1);
    }
  }
  return std::nullopt;
}

Forecast forecast_depth_first(const Example& example, const Problem& problem,
                              const Habits& habits) {
  if (!example.shape.whole || problem.query.max_depth != kNoDepthLimit) return Forecast::either();
  if (example.status == Status::kUnreachable || example.shape.tree) {
    return example.found() && !problem.query.goal->is_listed() ? Forecast::either()
                                                               : Forecast::right();
  }
  if (!example.found()) return Forecast::either();
  const std::vector<Cell>& right = problem.space->facts().offsets;
  std::optional<std::int64_t> steps;
  if (!right.empty() && right.size() == habits.order.size() && !problem.query.goal->ask_rule) {
    std::vector<Cell> jumps;
    for (const std::size_t i : habits.order) jumps.push_back(right[i]);
    const JumpSpace space(problem.space->board(), jumps);
    Query query = space.query_like(problem);
    if (habits.from_the_goal) std::swap(query.starts, query.goal->states);
    steps = depth_first_steps(space, query, habits);
  } else {
    const AlteredSpace space(*problem.space, [&](std::vector<Move>& moves) {
      const auto rank = [&](const Move& move) {
        return habits.ranks.contains(move.label) ? habits.ranks.at(move.label) : 0;
      };
      if (habits.reversed) std::reverse(moves.begin(), moves.end());
      std::stable_sort(moves.begin(), moves.end(),
                       [&](const Move& a, const Move& b) { return rank(a) < rank(b); });
    });
    steps = depth_first_steps(space, problem.query, habits);
  }
  if (!steps) return Forecast::either();
  if (*steps == example.figure) return Forecast::right();
  return {Forecast::Stance::kWrong, Symptom::kLongerRoute, *steps, *steps};
}

// Every order of a few moves; a fixed sample of the orders of more.
std::vector<std::vector<std::size_t>> orders_of(std::size_t moves, Variety variety) {
  const bool all = moves <= (variety == Variety::kEnoughToName ? 6 : 4);
  std::vector<std::size_t> order(moves);
  std::iota(order.begin(), order.end(), 0);
  std::vector<std::vector<std::size_t>> orders = {order};
  Random random(moves);
  while (all ? std::next_permutation(order.begin(), order.end()) : orders.size() < 12) {
    if (!all) random.shuffle(order);
    orders.push_back(order);
  }
  return orders;
}

// What every depth-first search has in common, whatever its habits.
Model loose_model(bool on_cells) {
  return {.mistake = Mistake::kNotBreadthFirst,
          .evidence =
              "is never too short and never wrong about whether there is a route, but "
              "where there are several it often takes a far longer one",
          .forecast =
              [](const Example& example, const Problem& problem) {
                if (!example.shape.near || problem.query.max_depth != kNoDepthLimit) {
                  return Forecast::either();
                }
                if (example.status == Status::kUnreachable || example.start_is_goal()) {
                  return Forecast::right();
                }
                if (!example.found()) return Forecast::either();
                const Goal& goal = *problem.query.goal;
                const bool one_goal = goal.is_listed() && goal.states.size() == 1;
                if (example.shape.tree && one_goal) return Forecast::right();
                const std::int64_t stride = example.shape.bipartite && one_goal ? 2 : 1;
                const auto longest = static_cast<std::int64_t>(
                    problem.space->facts().id_bound.value_or(std::uint64_t{1} << 24));
                return Forecast{Forecast::Stance::kEither, Symptom::kLongerRoute,
                                example.figure + stride, longest, stride};
              },
          .failures_needed = 6,
          .is_supported =
              [on_cells](std::span<const Sighting> seen) {
                // A slip in a sound search costs a few steps; a stack costs many, and unevenly.
                std::set<std::int64_t> far_too_long;
                for (const Sighting& one : seen) {
                  const std::int64_t right = one.example->figure;
                  if (one.right || !one.figure || !one.example->found()) continue;
                  if (*one.figure >= (on_cells ? 2 * right + 4 : 10 * right + 50)) {
                    far_too_long.insert(*one.figure);
                  }
                }
                return far_too_long.size() >= 3;
              }};
}

}  // namespace

void add_order_models(const Problem& typical, const std::vector<std::string>& labels,
                      Variety variety, std::vector<Model>& models) {
  const Facts& facts = typical.space->facts();
  const bool jumps = !facts.offsets.empty(), unnamed = !jumps && labels.empty();
  for (const auto& order : orders_of(jumps ? facts.offsets.size() : labels.size(), variety)) {
    for (int habit = 0; habit < ((jumps && facts.reversible) || unnamed ? 6 : 3); ++habit) {
      Habits habits{habit % 3 == 0,       habit % 3 == 1, jumps && habit >= 3, order, {},
                    unnamed && habit >= 3};
      for (std::size_t i = 0; !jumps && i < order.size(); ++i) habits.ranks[labels[i]] = order[i];
      models.push_back({Mistake::kNotBreadthFirst,
                        "takes routes just as long as a depth-first search does",
                        [habits](const Example& example, const Problem& problem) {
                          return forecast_depth_first(example, problem, habits);
                        }});
    }
  }
  models.push_back(loose_model(typical.space->board().grid != nullptr));
}

}  // namespace lab::grading
