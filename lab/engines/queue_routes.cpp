// Counting shortest routes, by hand. A state has as many as all the states before it on such routes
// have together. Those are nearer, so in order of distance each count is whole before it is passed
// on. Its twin is boost_routes.cpp.
#include "engines/algorithms.hpp"

namespace lab {

std::vector<std::uint64_t> count_routes(const StateSpace& /*space*/, const Query& query,
                                        const SearchTree& tree) {
  std::vector<std::uint64_t> routes(tree.states().size());
  for (const State start : tree.starts()) routes[tree.rank_of(start)] = 1;
  std::vector<CostedMove> buffer;
  for (const State current : tree.states()) {
    const std::uint64_t arriving = routes[tree.rank_of(current)];
    for (const CostedMove move : tree.shortest_moves(current, buffer)) {
      std::uint64_t& count = routes[tree.rank_of(move.to)];
      count = add_routes(count, arriving, query.modulus);
    }
  }
  return routes;
}

}  // namespace lab
