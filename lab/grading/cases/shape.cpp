#include "grading/cases/shape.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "core/places.hpp"
#include "core/state_map.hpp"

namespace lab::grading {
namespace {

constexpr double kEndless = 1e18;

struct Vertex {
  State state = 0;
  std::uint32_t parent = 0;
  std::uint64_t depth = 0;
  double shortest_routes = 0;
  std::vector<std::uint32_t> next;
};

bool is_by_the_edge(const StateSpace& space, State state) {
  const Grid* grid = space.board().grid.get();
  const std::optional<Cell> cell = grid != nullptr ? space.cell_of(state) : std::nullopt;
  if (!cell) return false;
  static const std::vector<Cell> steps = {{0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};
  const std::vector<Cell>& jumps = space.facts().offsets.empty() ? steps : space.facts().offsets;
  return std::any_of(jumps.begin(), jumps.end(),
                     [&](Cell jump) { return !grid->contains(*cell + jump); });
}

// Breadth first, to one layer past the goal; further while the graph is tiny.
std::vector<Vertex> explore(const StateSpace& space, const Query& query, std::uint64_t goal_depth,
                            Shape& shape) {
  const Grid* grid = space.board().grid.get();
  const std::size_t tiny = grid != nullptr && grid->size() < kNearStates ? kNearStates : 300;
  std::vector<Vertex> graph;
  StateMap<std::uint32_t> places(space);
  for (const State start : query.starts) {
    places.insert(start, graph.size());
    graph.push_back({start, static_cast<std::uint32_t>(graph.size()), 0, 1});
  }
  std::vector<State> buffer;
  std::uint32_t at = 0;
  for (; at < graph.size() && graph[at].depth < query.max_depth; ++at) {
    const std::uint64_t depth = graph[at].depth;
    if (graph.size() >= (depth > goal_depth ? tiny : kNearStates)) {
      shape.near = depth > goal_depth;
      return graph;
    }
    shape.touches_edge = shape.touches_edge || is_by_the_edge(space, graph[at].state);
    for (const State state : space.successors(graph[at].state, buffer)) {
      if (!places.contains(state)) {
        places.insert(state, graph.size());
        graph.push_back({state, at, depth + 1});
      } else if (places.at(state) != graph[at].parent) {
        ++shape.cross_moves;
      }
      Vertex& to = graph[places.at(state)];
      if (to.depth == depth + 1) to.shortest_routes += graph[at].shortest_routes;
      if (to.depth % 2 == depth % 2) shape.bipartite = false;
      graph[at].next.push_back(places.at(state));
    }
  }
  shape.near = shape.whole = true;
  return graph;
}

// Without marks, every walk is pushed. Entry k counts the walks of up to k moves.
std::vector<double> count_walks(const std::vector<Vertex>& graph, std::uint64_t longest) {
  constexpr double kPlenty = 1e12;
  constexpr std::uint64_t kLongestFollowed = 64;
  std::vector<double> ending(graph.size()), totals;
  for (std::size_t i = 0; i < graph.size(); ++i) ending[i] = graph[i].depth == 0 ? 1 : 0;
  double total = 0;
  while (totals.size() <= std::min(longest, kLongestFollowed) && total < kPlenty) {
    totals.push_back(total = std::accumulate(ending.begin(), ending.end(), total));
    std::vector<double> longer(graph.size());
    for (std::size_t i = 0; i < graph.size() && graph[i].depth < totals.size(); ++i) {
      for (const std::uint32_t to : graph[i].next) longer[to] += ending[i];
    }
    ending = std::move(longer);
  }
  return totals;
}

}  // namespace

Shape measure_shape(const StateSpace& space, const Query& asked, const Result& result) {
  Shape shape;
  Query query = asked;
  if (query.wants_table() && Places(space).size() > 2 * kNearStates) return shape;
  if (query.ask == Ask::kRegions) query.starts = region_seeds(space, query);
  // A search by cost may go anywhere before it ends.
  const bool ends_at_a_layer = result.steps && !(query.uses_costs() && space.facts().has_costs);
  const std::uint64_t goal_depth =
      ends_at_a_layer ? *result.steps : std::min(query.max_depth, kNearStates);
  if (goal_depth > kNearStates || query.starts.size() > kNearStates) return shape;
  const std::vector<Vertex> graph = explore(space, query, goal_depth, shape);
  if (!shape.near) {
    // The walks that stay among the states seen are already too many, as a rule.
    if (goal_depth > 0 && space.facts().offsets.empty()) {
      shape.not_marking = {count_walks(graph, goal_depth - 1).back(), kEndless};
    }
    return shape;
  }

  shape.tree = shape.cross_moves == 0 && shape.whole;
  if (graph.empty()) return shape;  // the case has no start
  shape.depth = graph.back().depth;
  for (const Vertex& vertex : graph) {
    if (vertex.depth + 2 <= goal_depth) ++shape.pops_least;
    if (vertex.depth <= goal_depth + 1) ++shape.pops_most;
    // Marked only when popped, a state is pushed once for each shortest route to it.
    if (vertex.depth < goal_depth) shape.marking_late.least += vertex.shortest_routes;
    shape.marking_late.most += vertex.shortest_routes;
  }
  const std::vector<double> walks = count_walks(graph, goal_depth + 1);
  const bool ends = result.steps || query.max_depth != kNoDepthLimit;
  if (!ends && walks.size() > 2 && walks.back() > walks[walks.size() - 2]) {
    shape.not_marking = {kEndless, kEndless};
  } else {
    const std::size_t before = std::max<std::uint64_t>(goal_depth, 1) - 1;
    shape.not_marking = {walks[std::min(before, walks.size() - 1)], walks.back()};
  }
  return shape;
}

}  // namespace lab::grading
