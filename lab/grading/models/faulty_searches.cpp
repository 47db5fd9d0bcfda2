#include "grading/models/faulty_searches.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "core/events.hpp"
#include "core/places.hpp"
#include "core/random.hpp"
#include "engines/engine.hpp"

namespace lab::grading {

Reach::Reach(const Problem& problem) : problem_(problem) {
  std::map<State, std::size_t> numbers;
  const auto number_of = [&](State state, Cost depth) {
    const auto [entry, is_new] = numbers.try_emplace(state, states_.size());
    if (is_new) {
      states_.push_back(state);
      depths_.push_back(depth);
      is_goal_.push_back(problem.query.is_goal(*problem.space, state));
    }
    return entry->second;
  };
  for (const State start : problem.query.starts) number_of(start, 0);
  std::vector<CostedMove> buffer;
  for (std::size_t from = 0; from < states_.size(); ++from) {
    std::vector<Edge>& edges = edges_.emplace_back();
    if (is_goal_[from]) continue;
    for (const auto [to, cost] : problem.space->costed_moves(states_[from], buffer)) {
      edges.push_back({number_of(to, depths_[from] + 1), cost});
    }
  }
}

bool Reach::has_costs_above_one() const {
  return std::any_of(edges_.begin(), edges_.end(), [](const std::vector<Edge>& edges) {
    return std::any_of(edges.begin(), edges.end(), [](Edge edge) { return edge.cost > 1; });
  });
}

Result Reach::result_of(const Costs& costs) const {
  Result result{.visited = size()};
  if (problem_.query.goal) {
    for (std::size_t i = 0; i < size(); ++i) {
      if (!is_goal_[i] || costs[i] >= result.cost.value_or(kNotReached)) continue;
      result.status = Status::kFound;
      result.steps = depths_[i];
      result.cost = costs[i];
    }
    return result;
  }
  result.status = Status::kExplored;
  result.last_settled = costs.empty() ? 0 : *std::max_element(costs.begin(), costs.end());
  if (!problem_.query.wants_table()) return result;
  const Places places(*problem_.space);
  result.table.assign(places.size(), kNotReached);
  for (std::size_t i = 0; i < size(); ++i) {
    const std::optional<Place> place = places.of(states_[i]);
    if (place) result.table[*place] = std::min(result.table[*place], costs[i]);
  }
  sum_up_distances(*problem_.space, problem_.query, result);
  return result;
}

Reach::Costs Reach::fewest_moves() const { return depths_; }

void Reach::keep_nearest_goals(Range& range) const {
  const std::size_t first = std::find(is_goal_.begin(), is_goal_.end(), true) - is_goal_.begin();
  for (std::size_t i = first + 1; i < size(); ++i) {
    if (!is_goal_[i]) continue;
    if (depths_[i] == depths_[first]) {
      range.least[first] = std::min(range.least[first], range.least[i]);
      range.most[first] = std::max(range.most[first], range.most[i]);
    }
    range.least[i] = range.most[i] = kNotReached;
  }
}

Reach::Range Reach::costs_by_a_queue() const {
  Range range{Costs(size(), kNotReached), Costs(size(), 0)};
  for (std::size_t from = 0; from < size(); ++from) {
    if (depths_[from] == 0) range.least[from] = 0;
    for (const auto [to, cost] : edges_[from]) {
      if (depths_[to] != depths_[from] + 1) continue;
      range.least[to] = std::min(range.least[to], range.least[from] + cost);
      range.most[to] = std::max(range.most[to], range.most[from] + cost);
    }
  }
  keep_nearest_goals(range);
  return range;
}

// At worst it finds the cheapest of the routes with the fewest moves. At best it also gains from
// every move within a layer, and in a table from a last move back to an earlier one.
Reach::Range Reach::costs_by_an_improving_queue() const {
  Costs most(size(), kNotReached), least(size(), kNotReached);
  std::set<std::tuple<Cost, Cost, std::size_t>> waiting;  // by layer, and then by cost
  for (std::size_t from = 0; from < size(); ++from) {
    if (depths_[from] == 0) most[from] = least[from] = 0, waiting.emplace(0, 0, from);
    for (const auto [to, cost] : edges_[from]) {
      if (depths_[to] > depths_[from]) most[to] = std::min(most[to], most[from] + cost);
    }
  }
  Costs printed = least;
  while (!waiting.empty()) {
    const auto [depth, total, from] = waiting.extract(waiting.begin()).value();
    for (const auto [to, cost] : edges_[from]) {
      printed[to] = std::min(printed[to], total + cost);
      if (depths_[to] < depth || total + cost >= least[to]) continue;
      least[to] = total + cost;
      waiting.emplace(depths_[to], least[to], to);
    }
  }
  Range range{problem_.query.goal ? least : printed, most};
  keep_nearest_goals(range);
  return range;
}

// The first four rules for ties are those of real programs: by state or by arrival, either way.
Reach::HeapRun Reach::run_heap(Habit habit, int tie_rule) const {
  Random random(tie_rule);
  std::uint64_t arrivals = 0;
  std::set<std::tuple<Cost, std::uint64_t, std::size_t>> heap;
  HeapRun run{Costs(size(), kNotReached)};
  const auto push = [&](std::size_t at, Cost cost) {
    const std::uint64_t rank = tie_rule < 2   ? states_[at]
                               : tie_rule < 4 ? ++arrivals
                                              : random.next();
    run.costs[at] = cost;
    heap.emplace(habit.takes_the_dearest ? ~cost : cost, tie_rule % 2 == 0 ? rank : ~rank, at);
  };
  for (std::size_t at = 0; at < size() && depths_[at] == 0; ++at) push(at, 0);
  std::vector<bool> expanded(size());
  for (std::size_t pops = 0; !heap.empty(); ++pops) {
    const auto [key, rank, from] = heap.extract(heap.begin()).value();
    run.met_a_tie = run.met_a_tie || (!heap.empty() && std::get<0>(*heap.begin()) == key);
    run.gave_up = pops > 20 * size();
    if (run.gave_up) break;
    if (is_goal_[from]) {
      for (std::size_t other = 0; other < size(); ++other) {
        if (is_goal_[other] && other != from) run.costs[other] = kNotReached;
      }
      break;
    }
    if (expanded[from] && !habit.expands_again) continue;
    expanded[from] = true;
    for (const auto [to, cost] : edges_[from]) {
      const Cost total = run.costs[from] + cost;
      if (habit.fixes_when_queued ? run.costs[to] == kNotReached : total < run.costs[to])
        push(to, total);
    }
  }
  return run;
}

std::optional<Reach::Costs> Reach::costs_by_a_heap(Habit habit) const {
  constexpr std::size_t kFewStates = 30;  // so few that these tries meet each likely outcome
  constexpr int kTieRules = 40;
  const HeapRun first = run_heap(habit, 0);
  if (first.gave_up || (first.met_a_tie && size() > kFewStates)) return std::nullopt;
  const Result result = result_of(first.costs);
  for (int rule = 1; first.met_a_tie && rule < kTieRules; ++rule) {
    const HeapRun run = run_heap(habit, rule);
    if (run.gave_up ||
        (result.cost ? result_of(run.costs).cost != result.cost : run.costs != first.costs)) {
      return std::nullopt;
    }
  }
  return first.costs;
}

double work_with_stale_entries(const Problem& problem) {
  SearchLog log(*problem.space);
  const Result result = make_queue_engine()->search(*problem.space, problem.query, &log);
  std::map<State, double> entries;
  for (std::size_t i = 0; i < log.states.size(); ++i) {
    if (log.costs[i] < result.cost.value_or(kNotReached)) ++entries[log.states[i]];
  }
  double work = 0;
  std::vector<State> buffer;
  for (const auto& [state, count] : entries) {
    work += count * static_cast<double>(problem.space->successors(state, buffer).size());
  }
  return work;
}

}  // namespace lab::grading
