// Every algorithm on every engine, against a brute force that tries each route of a tiny graph.
#include <gmock/gmock.h>

#include <functional>
#include <map>
#include <set>

#include "core/certificate.hpp"
#include "core/estimate.hpp"
#include "core/random.hpp"
#include "engines/engine.hpp"
#include "support/spaces.hpp"

namespace lab::test {
namespace {

using testing::HasSubstr;
using CostedEdges = std::map<State, std::vector<CostedMove>>;

struct CostedGraph final : StateSpace {
  explicit CostedGraph(CostedEdges given, Facts facts = {.has_costs = true})
      : StateSpace({}, std::move(facts)), edges(std::move(given)) {}

  std::span<const CostedMove> costed_moves(State from,
                                           std::vector<CostedMove>& buffer) const override {
    return buffer = edges.contains(from) ? edges.at(from) : std::vector<CostedMove>();
  }
  std::span<const State> successors(State from, std::vector<State>& buffer) const override {
    std::vector<CostedMove> moves;
    buffer.clear();
    for (const CostedMove move : costed_moves(from, moves)) buffer.push_back(move.to);
    return buffer;
  }
  std::optional<Cost> estimate(State from, const State* /*goal*/,
                               const Cell* /*goal_cell*/) const override {
    return estimates.contains(from) ? estimates.at(from) : 0;
  }

  CostedEdges edges;
  std::map<State, Cost> estimates;
};

// The least cost of each state, over every route that repeats none.
std::map<State, Cost> try_every_route(const CostedEdges& edges, const std::vector<State>& starts) {
  std::map<State, Cost> least;
  std::set<State> on_route;
  const std::function<void(State, Cost)> extend = [&](State state, Cost cost) {
    if (!on_route.insert(state).second) return;
    least[state] = least.contains(state) ? std::min(least[state], cost) : cost;
    if (edges.contains(state)) {
      for (const CostedMove move : edges.at(state)) extend(move.to, cost + move.cost);
    }
    on_route.erase(state);
  };
  for (const State start : starts) extend(start, 0);
  return least;
}

std::optional<Cost> cheapest_goal(const CostedGraph& graph, const Query& query,
                                  const std::vector<State>& from) {
  std::optional<Cost> best;
  for (const auto& [state, cost] : try_every_route(graph.edges, from)) {
    if (query.is_goal(graph, state) && cost <= query.max_depth)
      best = std::min(cost, best.value_or(cost));
  }
  return best;
}

void hold_to_every_route(const CostedGraph& graph, const Query& query) {
  const std::optional<Cost> best = cheapest_goal(graph, query, query.starts);
  std::map<State, Cost> least = try_every_route(graph.edges, query.starts);
  std::erase_if(least, [&](const auto& entry) { return entry.second > query.max_depth; });
  for (const std::string& name : engine_names()) {
    SCOPED_TRACE(name + " with " + std::string(name_of(query.algorithm)));
    SearchLog log(graph);
    const Result result = make_engine(name)->search(graph, query, &log);
    ASSERT_EQ(result.cost, best);
    ASSERT_EQ(find_certificate_fault(graph, query, result, log), std::nullopt);
    if (best) continue;
    std::map<State, Cost> found;
    for (const State state : log.states) found[state] = log.costs[log.positions.at(state)];
    ASSERT_EQ(found, least);
  }
}

void hold_to_any_route(const CostedGraph& graph, Query query) {
  const bool reachable = cheapest_goal(graph, query, query.starts).has_value();
  for (const Algorithm algorithm : {Algorithm::kDepthFirst, Algorithm::kGreedy}) {
    query.algorithm = algorithm;
    SearchLog by_hand(graph);
    make_queue_engine()->search(graph, query, &by_hand);
    for (const std::string& name : engine_names()) {
      SCOPED_TRACE(name + " with " + std::string(name_of(algorithm)));
      SearchLog log(graph);
      const Result result = make_engine(name)->search(graph, query, &log);
      ASSERT_EQ(result.status == Status::kFound, reachable);
      ASSERT_EQ(find_replay_fault(graph, query, result), std::nullopt);
      ASSERT_EQ(log.states, by_hand.states);
    }
  }
}

// With so few vertices and costs, loops, repeated edges and free cycles are common.
TEST(Costs, EveryAlgorithmMatchesABruteForceOnTinyGraphs) {
  Random random(1);
  int reopened = 0;
  for (int round = 0; round < 3000 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    const std::uint64_t size = 1 + random.below(7);
    const Cost dearest = random.pick(std::vector<Cost>{1, 1, 4, 20, Cost{1} << 59});
    const bool unit = random.percent(15), bounded = random.percent(50);
    const auto vertex = [&] {
      return bounded ? random.below(size) : UINT64_MAX - random.below(size);
    };
    CostedEdges edges;
    for (std::uint64_t n = random.below(3 * size); n > 0; --n) {
      const State from = vertex();
      edges[from].push_back({vertex(), unit                 ? 1
                                       : random.percent(20) ? 0
                                                            : random.below(dearest + 1)});
    }
    CostedGraph graph(
        edges, {.id_bound = bounded ? std::optional(size) : std::nullopt, .has_costs = !unit});
    Query query;
    for (std::uint64_t n = random.percent(60) ? 1 : random.below(4); n > 0; --n)
      query.starts.push_back(vertex());
    if (random.percent(75)) {
      query.goal = Goal{{vertex(), vertex()}};
      std::sort(query.goal->states.begin(), query.goal->states.end());
      if (random.percent(70)) query.goal->states.pop_back();
    }
    // An estimate that never overshoots, but jumps about, so that A* must settle some states again.
    for (const auto& entry : edges) {
      const Cost left = cheapest_goal(graph, query, {entry.first}).value_or(dearest);
      graph.estimates[entry.first] = random.percent(50) ? left : 0;
    }
    if (unit && random.percent(50)) query.max_depth = random.below(4);
    for (const Algorithm algorithm :
         {Algorithm::kZeroOne, Algorithm::kDijkstra, Algorithm::kAstar}) {
      query.algorithm = algorithm;
      if (algorithm != Algorithm::kZeroOne || dearest == 1) hold_to_every_route(graph, query);
    }
    const Result result = make_queue_engine()->search(graph, query);
    reopened += result.settled > result.visited ? 1 : 0;
    if (query.goal && query.max_depth == kNoDepthLimit) hold_to_any_route(graph, query);
  }
  EXPECT_GT(reopened, 0);
}

TEST(Costs, ATotalPast64BitsIsAnErrorAndOneJustBelowIsNot) {
  const CostedGraph graph({{0, {{1, kMostCost}}}, {1, {{0, kMostCost}, {2, 1}}}});
  for (const std::string& name : engine_names()) {
    for (const Algorithm algorithm : {Algorithm::kBfs, Algorithm::kDijkstra, Algorithm::kAstar}) {
      Query query{.starts = {0}, .goal = Goal{{1}}, .algorithm = algorithm};
      EXPECT_EQ(make_engine(name)->search(graph, query).cost, kMostCost);
      query.goal = Goal{{2}};
      EXPECT_THROW(make_engine(name)->search(graph, query), CostError);
    }
  }
}

TEST(Costs, TheCertificateCatchesWrongCosts) {
  const CostedGraph graph({{0, {{1, 1}, {2, 5}}}, {1, {{2, 1}}}, {2, {{3, 0}}}, {3, {{2, 0}}}});
  struct Route {
    State state, from;
    Cost cost;
  };
  const auto fault = [&](const std::vector<Route>& routes) {
    SearchLog log(graph);
    for (const Route& route : routes) log.on_reach(route.state, route.from, route.cost);
    const Query query{.starts = {0}, .algorithm = Algorithm::kDijkstra};
    return find_certificate_fault(graph, query, {Status::kExplored}, log).value_or("none");
  };
  EXPECT_EQ(fault({{0, 0, 0}, {1, 0, 1}, {2, 0, 5}, {2, 1, 2}, {3, 2, 2}}), "none");
  // Fixed when first reached; and made too cheap by a free cycle that vouches for itself.
  EXPECT_EQ(fault({{0, 0, 0}, {1, 0, 1}, {2, 0, 5}, {3, 2, 5}}),
            "1 at cost 1 has a move to 2 at cost 5");
  EXPECT_THAT(fault({{0, 0, 0}, {1, 0, 1}, {2, 1, 2}, {3, 2, 1}, {2, 3, 1}}),
              HasSubstr("leads to 3 at cost 1"));
}

TEST(Costs, TheEstimateForOffsetsNeverOvershootsAndIsExactForFourSteps) {
  Random random(1);
  for (int round = 0; round < 100; ++round) {
    std::vector<Cell> offsets = round == 0 ? kFourSteps : std::vector<Cell>(1 + random.below(6));
    for (Cell& offset : offsets) {
      for (int Cell::*axis : {&Cell::level, &Cell::row, &Cell::col}) {
        if (round > 0) offset.*axis = static_cast<int>(random.between(-2, 2));
      }
    }
    const OffsetSpace space(Grid::filled(3, 5, 5, '.'), offsets);
    const State middle = *space.state_at({1, 2, 2});
    for (const auto& [state, steps] : brute_force_distances(space, {middle})) {
      const Cost estimate = fewest_jumps(offsets, {1, 2, 2}, *space.cell_of(state));
      EXPECT_TRUE(round == 0 ? estimate == steps : estimate <= steps) << round;
    }
  }
}

}  // namespace
}  // namespace lab::test
