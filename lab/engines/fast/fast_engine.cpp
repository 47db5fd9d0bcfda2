#include "engines/fast/fast_engine.hpp"

#include <algorithm>

#include "core/places.hpp"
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
    std::optional<Result> result = try_shortcuts(space, query, observer);
    if (!result) return plain_->search(space, query, observer);
    if (query.wants_table() && query.ask != Ask::kRegions && result->status != Status::kLimit)
      sum_up_distances(space, query, *result);
    return std::move(*result);
  }

  std::optional<Result> try_shortcuts(const StateSpace& space, const Query& query,
                                      Observer* observer) {
    if (!query.promises_best()) return std::nullopt;
    if (query.ask == Ask::kRegions) return grid_.find_regions(space, query);
    if (query.starts.empty() || query.ask == Ask::kRouteCounts) return std::nullopt;
    if (query.algorithm == Algorithm::kBfs) return count_steps(space, query);

    const bool is_dijkstra = query.algorithm == Algorithm::kDijkstra;
    if (!space.facts().has_costs || query.algorithm == Algorithm::kAstar) return std::nullopt;
    // Algorithms differ in their routes, but not in their costs.
    const bool wants_route =
        query.goal && (query.wants_path || query.wants_steps || answer_at_a_start(space, query));
    if (wants_route && !is_dijkstra) return std::nullopt;
    if (query.goal && !wants_route) {
      if (auto result = grid_.find_zero_one_cost(space, query)) return result;
    }
    return costs_.run(space, query, wants_route, observer);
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
