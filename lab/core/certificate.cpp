#include "core/certificate.hpp"

#include <algorithm>
#include <vector>

#include "core/estimate.hpp"
#include "core/message.hpp"
#include "core/places.hpp"

namespace lab {
namespace {

using Fault = std::optional<std::string>;

class Certificate {
 public:
  Certificate(const StateSpace& space, const Query& query, const Result& result,
              const SearchLog& log)
      : space_(space),
        query_(query),
        result_(result),
        log_(log),
        estimate_(space, query),
        answer_(query.uses_costs() ? result.cost : result.steps),
        legal_(log.states.size()),
        closed_(log.states.size()) {}

  Fault find_fault() {
    for (const State start : query_.starts) {
      if (!log_.positions.contains(start) || log_.costs[log_.positions.at(start)] != 0) {
        return tr("the start {start} is not at distance 0", {{"start", space_.name(start)}});
      }
      legal_[log_.positions.at(start)] = true;
    }
    for (std::size_t i = 0; i < log_.states.size(); ++i) {
      if (Fault fault = check_route(i)) return fault;
    }
    return query_.uses_costs() && result_.layers.empty() ? std::nullopt : check_layers();
  }

 private:
  bool beats_answer(Cost cost) const { return !answer_ || cost < *answer_; }

  // The least that remains from a state that is no goal.
  Cost least_left(State state) const {
    if (query_.algorithm == Algorithm::kAstar) return estimate_(state);
    return query_.uses_costs() ? 0 : 1;
  }

  // A route comes after its parent in the log, so that has been checked.
  Fault check_route(std::size_t i) {
    const State state = log_.states[i];
    const Cost cost = log_.costs[i];
    if (const std::uint32_t last = log_.positions.at(state); last != i) {
      if (query_.uses_costs() && log_.costs[last] < cost) return std::nullopt;  // it was improved
      return tr("{state} was discovered twice", {{"state", space_.name(state)}});
    }
    if (!beats_answer(cost)) return std::nullopt;
    // Only A* may leave a cheap state's parent open, when its estimate rules it out.
    const bool must_be_legal =
        query_.algorithm != Algorithm::kAstar || !answer_ || closed_[log_.parents[i]];
    if (must_be_legal && !legal_[i])
      return tr("no move from its predecessor leads to {state}", {{"state", describe(i)}});
    if (query_.is_goal(space_, state))
      return tr("the search passed the goal {state}", {{"state", describe(i)}});
    closed_[i] = cost < query_.max_depth && beats_answer(cost + least_left(state));
    return closed_[i] ? check_moves(i) : std::nullopt;
  }

  Fault check_moves(std::size_t i) {
    if (query_.uses_costs()) {
      for (const CostedMove move : space_.costed_moves(log_.states[i], costed_)) {
        if (!keeps_costs(i, move)) return describe_move(i, move.to);
      }
      return std::nullopt;
    }
    for (const State next : space_.successors(log_.states[i], buffer_)) {
      if (!keeps_costs(i, {next, 1})) return describe_move(i, next);
    }
    return std::nullopt;
  }

  // Whether the move leads to a listed state, and no more cheaply than the list says.
  bool keeps_costs(std::size_t i, CostedMove move) {
    if (!log_.positions.contains(move.to)) return false;
    const std::uint32_t j = log_.positions.at(move.to);
    if (log_.costs[j] == log_.costs[i] + move.cost && log_.parents[j] == i) legal_[j] = true;
    return log_.costs[j] <= log_.costs[i] + move.cost;
  }

  Fault check_layers() const {
    std::vector<std::uint64_t> layers = {0};
    for (const Cost cost : log_.costs) {
      if (cost > 0 && !beats_answer(cost)) continue;
      if (layers.size() <= cost) layers.resize(cost + 1);
      ++layers[cost];
    }
    if (layers != result_.layers)
      return tr("the layer sizes are not those of the states discovered");
    return std::nullopt;
  }

  std::string describe(std::size_t i) const {
    const std::string state = space_.name(log_.states[i]);
    return query_.uses_costs()
               ? tr("{state} at cost {cost}", {{"state", state}, {"cost", log_.costs[i]}})
               : tr("{state} at distance {distance}",
                    {{"state", state}, {"distance", log_.costs[i]}});
  }
  std::string describe_move(std::size_t i, State to) const {
    return log_.positions.contains(to)
               ? tr("{from} has a move to {to}",
                    {{"from", describe(i)}, {"to", describe(log_.positions.at(to))}})
               : tr("{from} has a move to {to}, which the search missed",
                    {{"from", describe(i)}, {"to", space_.name(to)}});
  }

  const StateSpace& space_;
  const Query& query_;
  const Result& result_;
  const SearchLog& log_;
  Estimate estimate_;
  std::optional<Cost> answer_;
  // By position: a move from its parent gives the route its cost, so that is not too low; and its
  // own moves have been checked.
  std::vector<bool> legal_, closed_;
  std::vector<State> buffer_;
  std::vector<CostedMove> costed_;
};

// The table holds the least logged cost of each place.
Fault find_table_fault(const StateSpace& space, const Result& result, const SearchLog& log) {
  const Places places(space);
  std::vector<Cost> least(places.size(), kNotReached);
  for (std::size_t i = 0; i < log.states.size(); ++i) {
    const std::optional<Place> place = places.of(log.states[i]);
    if (place) least[*place] = std::min(least[*place], log.costs[i]);
  }
  if (least == result.table) return std::nullopt;
  return tr("the table does not hold the distances of the states discovered");
}

// Each state is joined to its region's first, no move leaves a region, and no target is left out.
Fault find_region_fault(const StateSpace& space, const Query& query, const Result& result,
                        const SearchLog& log) {
  const Places places(space);
  std::vector<std::uint64_t> regions, sizes, table(places.size(), kNotReached);
  for (std::size_t i = 0; i < log.states.size(); ++i) {
    if (log.parents[i] == i) sizes.push_back(0);
    regions.push_back(log.parents[i] == i ? sizes.size() : regions[log.parents[i]]);
    const std::optional<Place> place = places.of(log.states[i]);
    if (place && table[*place] == kNotReached) ++sizes[(table[*place] = regions[i]) - 1];
  }
  std::vector<bool> joined(log.states.size());
  std::vector<State> buffer;
  for (std::size_t i = 0; i < log.states.size(); ++i) {
    const State state = log.states[i];
    if (log.parents[i] != i && !joined[i])
      return tr("no move leads to {state}", {{"state", space.name(state)}});
    for (const State next : space.successors(state, buffer)) {
      if (!log.positions.contains(next) || regions[log.positions.at(next)] != regions[i])
        return tr("the move from {from} to {to} leaves its region",
                  {{"from", space.name(state)}, {"to", space.name(next)}});
      if (log.parents[log.positions.at(next)] == i) joined[log.positions.at(next)] = true;
    }
  }
  for (const State seed : region_seeds(space, query)) {
    if (!log.positions.contains(seed))
      return tr("{state} is in no region", {{"state", space.name(seed)}});
  }
  if (sizes == result.region_sizes && table == result.table) return std::nullopt;
  return tr("the regions are not those of the states discovered");
}

template <class States>
bool holds(const States& states, State state) {
  return std::find(states.begin(), states.end(), state) != states.end();
}

}  // namespace

Fault find_path_fault(const StateSpace& space, const Query& query, std::span<const State> path) {
  if (path.empty()) return tr("the path is empty");
  if (!holds(query.starts, path.front())) {
    return tr("the path begins at {state}, which is not a start",
              {{"state", space.name(path.front())}});
  }
  std::vector<State> buffer;
  for (std::size_t i = 1; i < path.size(); ++i) {
    if (!holds(space.successors(path[i - 1], buffer), path[i])) {
      return tr("no move leads from {from} to {to}",
                {{"from", space.name(path[i - 1])}, {"to", space.name(path[i])}});
    }
  }
  if (!query.is_goal(space, path.back())) {
    return tr("the path ends at {state}, which is not a goal",
              {{"state", space.name(path.back())}});
  }
  return std::nullopt;
}

Fault find_replay_fault(const StateSpace& space, const Query& query, const Result& result) {
  if (result.status != Status::kFound) return std::nullopt;
  if (Fault fault = find_path_fault(space, query, result.path)) return fault;
  if (result.steps != result.path.size() - 1)
    return tr("the path's length is not the steps reported");
  if (result.cost && result.cost != cost_along(space, result.path))
    return tr("the path's cost is not the cost reported");
  if (result.steps > query.max_depth) return tr("the path is longer than the depth limit");
  return std::nullopt;
}

Fault find_certificate_fault(const StateSpace& space, const Query& query, const Result& result,
                             const SearchLog& log) {
  if (result.status == Status::kLimit) return std::nullopt;  // it claims nothing
  if (query.ask == Ask::kRegions) return find_region_fault(space, query, result, log);
  if (query.wants_table() && query.ask != Ask::kRouteCounts) {
    if (Fault fault = find_table_fault(space, result, log)) return fault;
  }
  if (query.ask != Ask::kEverything &&
      (result.status == Status::kExplored) == query.goal.has_value()) {
    return tr("the status '{status}' does not fit the question",
              {{"status", name_of(result.status)}});
  }
  if (Fault fault = find_replay_fault(space, query, result)) return fault;
  return Certificate(space, query, result, log).find_fault();
}

}  // namespace lab
