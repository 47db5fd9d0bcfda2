#include "engines/fast/fast_engine.hpp"

#include <algorithm>

#include "engines/fast/cost_search.hpp"
#include "engines/fast/grid_search.hpp"
#include "engines/fast/row_search.hpp"
#include "engines/fast/table_search.hpp"

namespace lab::fast {
namespace {

std::optional<Result> answer_at_a_start(const StateSpace& space, const Query& query) {
  const auto goal = std::find_if(query.starts.begin(), query.starts.end(),
                                 [&](State start) { return query.is_goal(space, start); });
  if (goal == query.starts.end()) return std::nullopt;
  std::vector<State> starts = query.starts;
  std::sort(starts.begin(), starts.end());
  const std::uint64_t count = std::unique(starts.begin(), starts.end()) - starts.begin();
  return Result{Status::kFound, 0, {*goal}, {count}, count};
}

class FastEngine final : public Engine {
 public:
  explicit FastEngine(const Tuning& tuning) : grid_(tuning) {}

  std::string_view name() const override { return "fast"; }
  bool follows_queue_order() const override { return false; }
  // Tables are made as the search comes to need them, so all of its time counts as searching.
  std::unique_ptr<Search> set_up(const StateSpace& space, const Query& query) override {
    if (query.ask != Ask::kRoute) return plain_->set_up(space, query);
    return std::make_unique<FastSearch>(*this, space, query);
  }

 private:
  struct FastSearch final : Search {
    FastSearch(FastEngine& owner, const StateSpace& within, const Query& asked)
        : engine(owner), space(within), query(asked) {}

    Result run(Observer* observer) override { return engine.answer(space, query, observer); }

    FastEngine& engine;
    const StateSpace& space;
    const Query& query;
  };

  Result answer(const StateSpace& space, const Query& query, Observer* observer) {
    std::optional<Result> result;
    if (query.starts.empty()) {
      // Nothing to search.
    } else if (query.algorithm == Algorithm::kBfs) {
      result = count_steps(space, query);
    } else if (space.facts().has_costs && query.algorithm == Algorithm::kDijkstra) {
      result = costs_.run(space, query, observer);
    }
    return result ? std::move(*result) : plain_->search(space, query, observer);
  }

  Result count_steps(const StateSpace& space, const Query& query) {
    if (space.facts().has_costs && !query.wants_path) {  // the cost is that of the queue's route
      Query with_path = query;
      with_path.wants_path = true;
      return count_steps(space, with_path);
    }
    std::optional<Result> result = answer_at_a_start(space, query);
    if (!result) result = grid_.run(space, query);
    if (!result) result = rows_.run(space, query);
    if (!result) result = table_.run(space, query);
    if (result->steps)
      result->cost = space.facts().has_costs ? cost_along(space, result->path) : result->steps;
    return std::move(*result);
  }

  GridSearch grid_;
  RowSearch rows_;
  CostSearch costs_;
  TableSearch table_;
  std::unique_ptr<Engine> plain_ = make_queue_engine();
};

}  // namespace

std::unique_ptr<Engine> make_tuned_engine(const Tuning& tuning) {
  return std::make_unique<FastEngine>(tuning);
}

}  // namespace lab::fast

std::unique_ptr<lab::Engine> lab::make_fast_engine() { return fast::make_tuned_engine({}); }
