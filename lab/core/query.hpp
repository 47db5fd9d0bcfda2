// The question put to a search, and its answer.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "core/state_space.hpp"

namespace lab {

// A state meets the goal if it passes any of the three tests.
struct Goal {
  std::vector<State> states;  // sorted
  std::vector<Cell> cells;    // sorted; for rules whose states hold more than a cell
  bool ask_rule = false;

  // Whether `states` is the whole story.
  bool is_listed() const { return cells.empty() && !ask_rule; }

  bool is_met(const StateSpace& space, State state) const {
    if (states.size() == 1 && is_listed()) return state == states[0];  // the usual case, kept quick
    if (std::binary_search(states.begin(), states.end(), state)) return true;
    if (ask_rule && space.is_goal(state)) return true;
    if (cells.empty()) return false;
    const std::optional<Cell> cell = space.cell_of(state);
    return cell && std::binary_search(cells.begin(), cells.end(), *cell);
  }
};

inline constexpr std::uint64_t kNoDepthLimit = std::numeric_limits<std::uint64_t>::max();
inline constexpr std::uint64_t kDefaultMaxStates = 20'000'000;

// Breadth-first search finds the route with the fewest moves, and the next three the cheapest. The
// last two find any route, and are here to be seen to lose.
enum class Algorithm { kBfs, kZeroOne, kDijkstra, kAstar, kDepthFirst, kGreedy };
inline constexpr std::string_view kAlgorithmNames[] = {"bfs",   "zero-one", "dijkstra",
                                                       "astar", "dfs",      "greedy"};

constexpr std::string_view name_of(Algorithm algorithm) {
  return kAlgorithmNames[static_cast<int>(algorithm)];
}

constexpr bool promises_best(Algorithm algorithm) { return algorithm < Algorithm::kDepthFirst; }
constexpr bool uses_costs(Algorithm algorithm) {
  return algorithm != Algorithm::kBfs && promises_best(algorithm);
}

// What is wanted from a search. All but the first are about places: see places.hpp.
enum class Ask {
  kRoute,        // to a goal; or with none, how many states there are at each distance
  kDistances,    // to every place
  kEverything,   // the same, but the status is kUnreachable if a target is not reached
  kRegions,      // which places are joined. It has no starts, and takes no notice of costs
  kRouteCounts,  // how many shortest routes lead to the goal; or with none, to every place
};
inline constexpr std::string_view kAskNames[] = {"route", "distances", "everything", "regions",
                                                 "route-counts"};

constexpr std::string_view name_of(Ask ask) { return kAskNames[static_cast<int>(ask)]; }
constexpr bool takes_a_goal(Ask ask) { return ask == Ask::kRoute || ask == Ask::kRouteCounts; }

using Place = std::uint32_t;

struct Query {
  std::vector<State> starts;  // with none, nothing is reached
  std::optional<Goal> goal;   // without one, everything is explored
  std::uint64_t max_depth = kNoDepthLimit;
  std::uint64_t max_states = kDefaultMaxStates;
  // If not, an engine may skip the path, the layers before a goal, and the table of regions.
  bool wants_path = true;
  Algorithm algorithm = Algorithm::kBfs;

  Ask ask = Ask::kRoute;
  // The places that the answer is about, in its order. Null for every place but the walls.
  std::shared_ptr<const std::vector<Place>> targets;
  std::uint64_t modulus = 0;  // of counts of routes; 0 for none
  // If neither they nor the path are wanted, a search by costs may leave out the steps, unless 0.
  bool wants_steps = true;

  bool wants_table() const { return ask != Ask::kRoute && !goal; }
  bool promises_best() const { return lab::promises_best(algorithm); }
  bool uses_costs() const { return lab::uses_costs(algorithm); }
  bool uses_estimate() const {
    return algorithm == Algorithm::kAstar || algorithm == Algorithm::kGreedy;
  }

  bool is_goal(const StateSpace& space, State state) const {
    return goal && goal->is_met(space, state);
  }
};

// Throws CostError for a depth limit among costs. The cheapest route within a number of moves need
// not begin with a cheapest route, so none of the algorithms finds it. It also throws where
// an algorithm that promises nothing would have to know a state's true distance.
void check_depth_limit(const StateSpace& space, const Query& query);

enum class Status {
  kFound,
  kUnreachable,  // no goal within the depth limit; for Ask::kEverything, some target is not
  kExplored,     // the query has no goal
  kLimit,        // one more state would pass max_states
};

constexpr std::string_view name_of(Status status) {
  constexpr std::string_view kNames[] = {"found", "unreachable", "explored", "limit"};
  return kNames[static_cast<int>(status)];
}

inline constexpr std::uint64_t kNotReached = UINT64_MAX;

// A table, summed up over the query's targets.
struct TableSummary {
  std::uint64_t reached = 0, missed = 0;
  std::uint64_t greatest = 0;
  std::uint64_t total = 0;  // it stops at kMostCost + 1
};

struct Result {
  Status status = Status::kUnreachable;
  std::optional<std::uint64_t> steps;  // when found
  std::vector<State> path;             // from a start to the goal, both included
  // The states at each distance, for the layers known whole. None if the search went by costs
  // other than 1, or by an estimate.
  std::vector<std::uint64_t> layers;
  std::uint64_t visited = 0;  // states discovered
  std::optional<Cost> cost;   // of the path, when found
  std::uint64_t settled = 0;  // states that left the queue; 0 from an engine that has none
  Cost last_settled = 0;      // the cost of the last of them

  // By place, if the query wants a table: its distance, its count of routes, or the number of its
  // region, from 1. Else kNotReached.
  std::vector<std::uint64_t> table;
  std::optional<TableSummary> summary;      // of distances
  std::vector<std::uint64_t> region_sizes;  // in places, in the order of each one's first target
  std::optional<std::uint64_t> routes;      // to the goal, if they were counted

  // After exploring everything: the greatest distance, or cost.
  Cost farthest() const {
    if (summary) return summary->greatest;
    return layers.empty() ? last_settled : layers.size() - 1;
  }
};

}  // namespace lab
