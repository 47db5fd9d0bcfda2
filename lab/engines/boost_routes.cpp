// Counting shortest routes with Boost. Their moves, turned round, make a graph without cycles. A
// depth-first search of it finishes a state only after all the states before it on such routes.
// Its twin is queue_routes.cpp.
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/topological_sort.hpp>
#include <boost/range/iterator_range_core.hpp>
#include <iterator>

#include "engines/algorithms.hpp"

namespace lab {

std::vector<std::uint64_t> boost_count_routes(const StateSpace& /*space*/, const Query& query,
                                              const SearchTree& tree) {
  std::vector<std::pair<std::size_t, std::size_t>> backwards;
  std::vector<CostedMove> buffer;
  for (const State from : tree.states()) {
    for (const CostedMove move : tree.shortest_moves(from, buffer)) {
      backwards.emplace_back(tree.rank_of(move.to), tree.rank_of(from));
    }
  }
  const boost::compressed_sparse_row_graph<> graph(boost::edges_are_unsorted_multi_pass,
                                                   backwards.begin(), backwards.end(),
                                                   tree.states().size());
  std::vector<std::size_t> finished;
  boost::topological_sort(graph, std::back_inserter(finished));

  std::vector<std::uint64_t> routes(finished.size());
  for (const std::size_t vertex : finished) {
    if (out_degree(vertex, graph) == 0) routes[vertex] = 1;  // a start
    for (const std::size_t before : boost::make_iterator_range(adjacent_vertices(vertex, graph))) {
      routes[vertex] = add_routes(routes[vertex], routes[before], query.modulus);
    }
  }
  return routes;
}

}  // namespace lab
