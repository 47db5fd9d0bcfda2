// Breadth-first search by hand: a queue, a mark on enqueue, a table of predecessors, a walk back.
// Time and memory grow with the states and moves that it meets. Read it beside boost_bfs.cpp.
#include <queue>

#include "core/state_map.hpp"
#include "engines/engine.hpp"

namespace lab {
namespace {

class QueueSearch final : public Search {
 public:
  QueueSearch(const StateSpace& space, const Query& query)
      : space_(space), query_(query), predecessor_(space) {}

  Result run(Observer* observer) override {
    for (const State start : query_.starts) {
      if (!predecessor_.contains(start)) discover(start, start, observer);
    }
    result_.layers.push_back(queue_.size());
    for (const State start : query_.starts) {
      if (query_.is_goal(space_, start)) return walk_back(start, 0);
    }

    // Each turn begins with exactly the states at distance `depth` in the queue.
    for (std::uint64_t depth = 0; depth < query_.max_depth && !queue_.empty(); ++depth) {
      for (std::size_t left = queue_.size(); left > 0; --left) {
        const State current = queue_.front();
        queue_.pop();
        if (observer) observer->on_dequeue(current);

        for (const State next : space_.successors(current, buffer_)) {
          if (predecessor_.contains(next)) {
            if (observer) observer->on_seen_before(next);
            continue;
          }
          if (predecessor_.size() >= query_.max_states) return finish(Status::kLimit);
          discover(next, current, observer);
          if (query_.is_goal(space_, next)) return walk_back(next, depth + 1);
        }
      }
      if (!queue_.empty()) result_.layers.push_back(queue_.size());
    }
    return finish(query_.goal ? Status::kUnreachable : Status::kExplored);
  }

 private:
  // Marking a state as it enters the queue, not as it leaves, keeps it from entering twice.
  void discover(State state, State from, Observer* observer) {
    predecessor_.insert(state, from);
    queue_.push(state);
    if (observer) observer->on_discover(state, from);
  }

  Result walk_back(State state, std::uint64_t steps) {
    result_.steps = steps;
    result_.path.resize(steps + 1);
    for (std::uint64_t step = steps; step > 0; --step) {
      result_.path[step] = state;
      state = predecessor_.at(state);
    }
    result_.path[0] = state;
    return finish(Status::kFound);
  }

  Result finish(Status status) {
    result_.status = status;
    result_.visited = predecessor_.size();
    return std::move(result_);
  }

  const StateSpace& space_;
  const Query& query_;
  std::queue<State> queue_;
  StateMap<State> predecessor_;  // doubles as the visited marks
  std::vector<State> buffer_;
  Result result_;
};

struct QueueEngine final : Engine {
  std::string_view name() const override { return "queue"; }
  std::unique_ptr<Search> set_up(const StateSpace& space, const Query& query) override {
    return std::make_unique<QueueSearch>(space, query);
  }
};

}  // namespace

std::unique_ptr<Engine> make_queue_engine() { return std::make_unique<QueueEngine>(); }

}  // namespace lab
