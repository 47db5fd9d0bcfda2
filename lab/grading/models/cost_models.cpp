// Models of a search that has the right moves, but goes wrong about their costs.
#include "core/message.hpp"
#include "grading/models/faulty_searches.hpp"
#include "grading/models/forecasts.hpp"

namespace lab::grading {
namespace {

// Nothing where it may find any route.
using Search = std::function<std::optional<Reach::Range>(const Reach&)>;

Model cost_model(const judge::Declaration& declaration, Mistake mistake, std::string evidence,
                 Search search) {
  return {
      mistake, std::move(evidence),
      [&declaration, search = std::move(search)](const Example& example, const Problem& problem) {
        if (!example.shape.whole) return Forecast::either();
        const Reach reach(problem);
        const std::optional<Reach::Range> range = search(reach);
        if (!range) return forecast_never_too_low(example, problem.query);
        Forecast forecast =
            forecast_between({declaration, *problem.space, problem.query}, example,
                             reach.result_of(range->least), reach.result_of(range->most));
        // Where each move of a case costs 1, only the number of moves is its cost.
        return example.has_costs || forecast.stance == Forecast::Stance::kRight
                   ? forecast
                   : forecast_never_too_low(example, problem.query);
      }};
}

Search by_a_heap(Reach::Habit habit) {
  return [habit](const Reach& reach) {
    const std::optional<Reach::Costs> costs = reach.costs_by_a_heap(habit);
    return costs ? std::optional(Reach::Range{*costs, *costs}) : std::nullopt;
  };
}

}  // namespace

void add_cost_models(const Layout& layout, bool costs_are_zero_or_one, std::vector<Model>& models) {
  const auto add = [&](Mistake mistake, const std::string& evidence, const Search& search) {
    models.push_back(cost_model(layout.declaration, mistake, evidence, search));
  };
  add(Mistake::kIgnoresCosts, tr("Your program answers with the fewest moves, whatever they cost."),
      [](const Reach& reach) {
        return Reach::Range{reach.fewest_moves(), reach.fewest_moves()};
      });
  // With costs of 0 and 1 a queue is nearly right, and the slip is where a free move goes.
  const Mistake by_a_queue =
      costs_are_zero_or_one ? Mistake::kFreeMoveAtTheBack : Mistake::kIgnoresCosts;
  add(by_a_queue,
      tr("Your program answers with the cost of a route that has the fewest moves, as a plain "
         "queue "
         "finds it."),
      &Reach::costs_by_a_queue);
  add(by_a_queue,
      tr("Your program lowers a cost when it finds a cheaper route, but answers just as a search "
         "does "
         "that takes its states in the order of their arrival."),
      &Reach::costs_by_an_improving_queue);
  add(Mistake::kFixedWhenQueued,
      tr("Your program answers just as a search does that takes the cheapest state first, but "
         "keeps "
         "the first cost that it finds for each."),
      by_a_heap({.fixes_when_queued = true}));
  for (int habit = 0; habit < (costs_are_zero_or_one ? 0 : 3); ++habit) {
    add(Mistake::kLargestFirst,
        tr("Your program answers just as a search does that takes the dearest waiting state "
           "first."),
        by_a_heap({true, habit == 1, habit == 2}));
  }
}

}  // namespace lab::grading
