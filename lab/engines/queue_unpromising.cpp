// Two searches that promise nothing, by hand. Each is the loop of queue_bfs.cpp with something else
// in place of its queue. Each finds a route if there is one, and it may be far from the shortest.
// Their twin is boost_unpromising.cpp.
#include <queue>
#include <stack>
#include <tuple>
#include <utility>

#include "core/estimate.hpp"
#include "engines/algorithms.hpp"

namespace lab {

// A stack gives back the newest state, so the search runs on until it meets a dead end.
std::optional<State> depth_first_search(const StateSpace& space, const Query& query,
                                        SearchTree& tree) {
  std::stack<std::pair<State, Cost>> stack;
  for (const State start : tree.starts()) {
    if (query.is_goal(space, start)) return start;
    stack.emplace(start, 0);
  }
  std::vector<State> buffer;
  while (!stack.empty()) {
    const auto [current, steps] = stack.top();
    stack.pop();
    tree.settle(current, steps);
    for (const State next : space.successors(current, buffer)) {
      if (tree.contains(next)) continue;
      tree.reach(next, current, steps + 1);
      if (query.is_goal(space, next)) return next;
      stack.emplace(next, steps + 1);
    }
  }
  return std::nullopt;
}

// It takes the state that looks nearest to the goal, however long the way there has been.
std::optional<State> greedy_search(const StateSpace& space, const Query& query, SearchTree& tree) {
  const Estimate estimate(space, query);
  using Entry = std::tuple<Cost, std::uint64_t, State, Cost>;  // on a tie, the oldest first
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap;
  std::uint64_t pushes = 0;
  for (const State start : tree.starts()) {
    if (query.is_goal(space, start)) return start;
    heap.emplace(estimate(start), pushes++, start, 0);
  }
  std::vector<State> buffer;
  while (!heap.empty()) {
    const auto [left, number, current, steps] = heap.top();
    heap.pop();
    tree.settle(current, steps);
    for (const State next : space.successors(current, buffer)) {
      if (tree.contains(next)) continue;
      tree.reach(next, current, steps + 1);
      if (query.is_goal(space, next)) return next;
      heap.emplace(estimate(next), pushes++, next, steps + 1);
    }
  }
  return std::nullopt;
}

}  // namespace lab
