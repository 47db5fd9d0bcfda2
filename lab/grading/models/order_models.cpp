// Models of a search that does not take the nearest state first.
#include <algorithm>
#include <numeric>
#include <set>

#include "core/message.hpp"
#include "core/random.hpp"
#include "core/state_map.hpp"
#include "grading/models/faulty_spaces.hpp"
#include "text/numbers.hpp"

namespace lab::grading {
namespace {

// The steps of the route that it finds: kStuck for none, and nothing if that cannot be told.
using Steps = std::optional<std::int64_t>;
using OrderedSearch = std::function<Steps(const StateSpace&, const Query&)>;
constexpr std::int64_t kStuck = INT32_MAX;

struct Habits {
  OrderedSearch search;
  bool complete = true;  // it finds a route wherever there is one
  bool from_the_goal = false;
  std::vector<std::size_t> order;            // of the jumps
  std::map<std::string, std::size_t> ranks;  // or of the moves' names
  bool reversed = false;                     // or, for moves that have none, of the rule's own
};

// Recursion is a stack that marks on pop, with the moves in the opposite order.
Steps depth_first_steps(const StateSpace& space, const Query& query, bool marks_on_push,
                        bool tests_on_push) {
  StateMap<bool> marked(space);
  std::vector<std::pair<State, std::int64_t>> stack;
  for (const State start : query.starts) {
    stack.emplace_back(start, 0);
    if (marks_on_push) marked.insert(start, true);
  }
  std::vector<State> buffer;
  while (!stack.empty() && marked.size() <= kNearStates) {
    const auto [state, steps] = stack.back();
    stack.pop_back();
    if (query.is_goal(space, state)) return steps;
    if (!marks_on_push && marked.contains(state)) continue;
    if (!marks_on_push) marked.insert(state, true);
    for (const State to : space.successors(state, buffer)) {
      if (marked.contains(to)) continue;
      if (tests_on_push && query.is_goal(space, to)) return steps + 1;
      if (marks_on_push) marked.insert(to, true);
      stack.emplace_back(to, steps + 1);
    }
  }
  return std::nullopt;
}

// It remembers each state's distance to the goal, as found while its own route blocked the way.
Steps memoised_steps(const StateSpace& space, const Query& query) {
  std::map<State, std::int64_t> known;
  const std::function<std::int64_t(State)> steps_from = [&](State state) -> std::int64_t {
    if (query.is_goal(space, state)) return 0;
    const auto [entry, is_new] = known.try_emplace(state, kStuck);
    if (!is_new || known.size() > kNearStates / 2) return entry->second;
    std::int64_t best = kStuck;
    std::vector<State> buffer;
    for (const State to : space.successors(state, buffer))
      best = std::min(best, steps_from(to) + 1);
    return entry->second = best;
  };
  if (query.starts.size() != 1) return std::nullopt;
  const std::int64_t steps = steps_from(query.starts[0]);
  return known.size() > kNearStates / 2 ? std::nullopt : Steps(steps);
}

// How far apart two cells or two numbers look.
std::int64_t gap_between(const StateSpace& space, State a, State b, bool straight) {
  const std::optional<Cell> from = space.cell_of(a), to = space.cell_of(b);
  if (!from || !to)
    return std::abs(to_integer(space.format(a)).value_or(0) -
                    to_integer(space.format(b)).value_or(0));
  std::int64_t gap = 0;
  for (const std::int64_t part :
       {to->level - from->level, to->row - from->row, to->col - from->col})
    gap += straight ? part * part : std::abs(part);
  return gap;
}

// It takes the state that looks nearest to the goal: of all that wait, or only of those next to it.
Steps greedy_steps(const StateSpace& space, const Query& query, bool straight, bool goes_back) {
  if (query.starts.size() != 1 || query.goal->states.size() != 1) return std::nullopt;
  std::set<State> marked = {query.starts[0]};
  std::multimap<std::int64_t, std::pair<State, std::int64_t>> waiting = {{0, {query.starts[0], 0}}};
  std::vector<State> buffer;
  while (!waiting.empty()) {
    const auto [state, steps] = waiting.begin()->second;
    if (query.is_goal(space, state)) return steps;
    if (marked.size() > kNearStates) return std::nullopt;
    waiting.erase(waiting.begin(), goes_back ? std::next(waiting.begin()) : waiting.end());
    marked.insert(state);
    for (const State to : space.successors(state, buffer)) {
      if (marked.contains(to)) continue;
      if (goes_back) marked.insert(to);
      waiting.insert({gap_between(space, to, query.goal->states[0], straight), {to, steps + 1}});
    }
  }
  return kStuck;
}

Forecast forecast_in_order(const Example& example, const Problem& problem, const Habits& habits) {
  if (!example.shape.whole || problem.query.max_depth != kNoDepthLimit) return Forecast::either();
  if (example.status == Status::kUnreachable || (example.shape.tree && habits.complete)) {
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
    steps = habits.search(space, query);
  } else {
    const AlteredSpace space(*problem.space, [&](State, std::vector<FullMove>& moves) {
      const auto rank = [&](const Move& move) {
        return habits.ranks.contains(move.label) ? habits.ranks.at(move.label) : 0;
      };
      if (habits.reversed) std::reverse(moves.begin(), moves.end());
      std::stable_sort(moves.begin(), moves.end(),
                       [&](const Move& a, const Move& b) { return rank(a) < rank(b); });
    });
    steps = habits.search(space, problem.query);
  }
  if (!steps) return Forecast::either();
  if (*steps == kStuck) return Forecast::wrong(Symptom::kNoFigure);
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
          .evidence = tr(
              "Your program is never too short and never wrong about whether there is a route, but "
              "where there are several it often takes a longer one."),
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
                // A slip in a sound search costs a few steps; a stack costs many, and unevenly. And
                // a program that finds its way through every maze without loops has the right
                // moves.
                std::set<std::int64_t> far_too_long, excesses;
                int mazes = 0;
                for (const Sighting& one : seen) {
                  const std::int64_t right = one.example->figure;
                  const Shape& shape = one.example->shape;
                  if (one.right && shape.near && shape.tree && right >= 6) ++mazes;
                  if (one.right || !one.figure || !one.example->found()) continue;
                  excesses.insert(*one.figure - right);
                  if (*one.figure >= (on_cells ? 2 * right + 4 : 10 * right + 50)) {
                    far_too_long.insert(*one.figure);
                  }
                }
                return far_too_long.size() >= 3 || (on_cells && mazes >= 10 && excesses.size() > 1);
              }};
}

}  // namespace

void add_order_models(const Problem& typical, const std::vector<std::string>& labels,
                      Variety variety, std::vector<Model>& models) {
  const Facts& facts = typical.space->facts();
  const bool jumps = !facts.offsets.empty(), unnamed = !jumps && labels.empty();
  const auto add = [&](const std::string& evidence, const OrderedSearch& search, Variety orders,
                       bool complete = true) {
    for (const auto& order : orders_of(jumps ? facts.offsets.size() : labels.size(), orders)) {
      for (const bool other_way : {false, true}) {
        if (other_way && !(jumps && facts.reversible) && !unnamed) continue;
        Habits habits{search, complete, jumps && other_way, order, {}, unnamed && other_way};
        for (std::size_t i = 0; !jumps && i < order.size(); ++i) habits.ranks[labels[i]] = order[i];
        models.push_back({Mistake::kNotBreadthFirst, evidence,
                          [habits](const Example& example, const Problem& problem) {
                            return forecast_in_order(example, problem, habits);
                          }});
      }
    }
  };
  for (int habit = 0; habit < 3; ++habit) {
    add(
        tr("Your program takes routes just as long as a depth-first search does."),
        [habit](const StateSpace& space, const Query& query) {
          return depth_first_steps(space, query, habit == 0, habit == 1);
        },
        variety);
  }
  add(tr("Your program answers just as a depth-first search does that remembers the first distance "
         "it "
         "finds for each state."),
      memoised_steps, Variety::kEnoughToCatch);
  for (int habit = 0; habit < 4 && variety == Variety::kEnoughToName; ++habit) {
    add(
        tr("Your program answers just as a greedy search does, which always takes the state that "
           "looks nearest to the goal."),
        [habit](const StateSpace& space, const Query& query) {
          return greedy_steps(space, query, habit % 2 == 1, habit < 2);
        },
        Variety::kEnoughToCatch, habit < 2);
  }
  models.push_back(loose_model(typical.space->board().grid != nullptr));
}

}  // namespace lab::grading
