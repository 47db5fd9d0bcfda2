// 0-1 breadth-first search, by hand: it finds the cheapest route where each move costs 0 or 1.
// It is as quick as breadth-first search. Its twin is boost_dijkstra.cpp.
#include <deque>
#include <string>
#include <utility>

#include "core/message.hpp"
#include "engines/algorithms.hpp"

namespace lab {

CostError too_costly(const StateSpace& space, State from, State to, Cost price) {
  return CostError(
      tr("zero-one needs every move to cost 0 or 1, but the move from {from} to {to} costs {cost}; "
         "choose the algorithm dijkstra",
         {{"from", space.name(from)}, {"to", space.name(to)}, {"cost", price}}));
}

std::optional<State> zero_one_search(const StateSpace& space, const Query& query,
                                     SearchTree& tree) {
  std::deque<std::pair<Cost, State>> deque;  // the cheapest is always at the front
  for (const State start : tree.starts()) deque.emplace_back(0, start);
  std::vector<CostedMove> buffer;
  while (!deque.empty()) {
    const auto [cost, current] = deque.front();
    deque.pop_front();
    if (cost > tree.cost_to(current)) continue;  // an old entry: a cheaper route was found since
    tree.settle(current, cost);
    if (query.is_goal(space, current)) return current;
    for (const auto [next, price] : space.costed_moves(current, buffer)) {
      if (price > 1) throw too_costly(space, current, next, price);
      if (!tree.is_cheaper(next, cost + price)) continue;
      tree.improve(next, current, cost + price);
      if (price == 0) deque.emplace_front(cost, next);
      if (price == 1) deque.emplace_back(cost + 1, next);
    }
  }
  return std::nullopt;
}

}  // namespace lab
