// Flood fill by boost::breadth_first_visit, which unlike breadth_first_search keeps the colours of
// earlier calls. Its twin is queue_regions.cpp.
#include <boost/graph/breadth_first_search.hpp>

#include "engines/algorithms.hpp"
#include "engines/boost_graph.hpp"

namespace lab {
namespace {

struct RegionVisitor : boost::default_bfs_visitor {
  SearchTree& tree;
  VertexTable<Cost>& steps;

  void examine_vertex(State current, const auto& /*graph*/) {
    tree.settle(current, steps[current]);
  }
  void tree_edge(Edge edge, const auto& /*graph*/) {
    steps[edge.to] = steps[edge.from] + 1;
    tree.reach(edge.to, edge.from, steps[edge.to]);
  }
};

}  // namespace

std::optional<State> boost_flood_fill(const StateSpace& space, const Query& query,
                                      SearchTree& tree) {
  const std::vector<State> seeds = region_seeds(space, query);
  VertexTable<boost::default_color_type> colours(space);
  VertexTable<Cost> steps(space);
  boost::queue<State> queue;
  const auto graph = implicit_graph<State>(
      space, seeds,
      [&](State from, std::vector<State>& buffer) { return space.successors(from, buffer); });
  for (const State seed : seeds) {
    if (colours[seed] != boost::white_color) continue;
    tree.begin_region(seed);
    boost::breadth_first_visit(graph, seed, queue, RegionVisitor{{}, tree, steps}, colours.map());
  }
  return std::nullopt;
}

}  // namespace lab
