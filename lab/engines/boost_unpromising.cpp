// Depth-first and greedy search by boost::breadth_first_visit, which takes anything with push, top
// and pop for its queue. Their twins are in queue_unpromising.cpp.
#include <boost/graph/breadth_first_search.hpp>
#include <map>

#include "core/estimate.hpp"
#include "engines/algorithms.hpp"
#include "engines/boost_graph.hpp"

namespace lab {
namespace {

// Greedy search takes the least estimate, and depth-first search the newest state.
struct RankedStates {
  std::optional<Estimate> estimate;
  std::multimap<Cost, State> states;  // equals stay in the order that they came
  Cost newest = kMostCost;

  void push(State state) { states.emplace(estimate ? (*estimate)(state) : --newest, state); }
  State top() const { return states.begin()->second; }
  void pop() { states.erase(states.begin()); }
  bool empty() const { return states.empty(); }
};

struct RankedVisitor : boost::default_bfs_visitor {
  const StateSpace& space;
  const Query& query;
  SearchTree& tree;
  RankedStates& waiting;
  VertexTable<Cost>& steps;
  std::optional<State>& goal;

  void examine_vertex(State current, const auto& /*graph*/) {
    tree.settle(current, steps[current]);
  }
  void tree_edge(Edge edge, const auto& /*graph*/) {
    if (goal) return;
    tree.reach(edge.to, edge.from, steps[edge.to] = steps[edge.from] + 1);
    if (query.is_goal(space, edge.to)) goal = edge.to;
  }
  void finish_vertex(State /*current*/, const auto& /*graph*/) {
    if (goal) waiting.states.clear();
  }
};

}  // namespace

std::optional<State> boost_unpromising_search(const StateSpace& space, const Query& query,
                                              SearchTree& tree) {
  const std::vector<State>& starts = tree.starts();
  for (const State start : starts) {
    if (query.is_goal(space, start)) return start;
  }
  RankedStates waiting;
  if (query.algorithm == Algorithm::kGreedy) waiting.estimate.emplace(space, query);
  VertexTable<boost::default_color_type> colours(space);
  VertexTable<Cost> steps(space);
  std::optional<State> goal;
  const auto graph = implicit_graph<State>(
      space, starts,
      [&](State from, std::vector<State>& buffer) { return space.successors(from, buffer); });
  boost::breadth_first_visit(graph, starts.begin(), starts.end(), waiting,
                             RankedVisitor{{}, space, query, tree, waiting, steps, goal},
                             colours.map());
  return goal;
}

}  // namespace lab
