#include "core/search_tree.hpp"

#include <algorithm>

namespace lab {

SearchTree::SearchTree(const StateSpace& space, const Query& query)
    : space_(space),
      query_(query),
      predecessors_(space),
      stop_at_(query.uses_costs() ? kMostCost + 1 : query.max_depth),
      has_layers_(query.algorithm == Algorithm::kBfs ||
                  (query.uses_costs() && !space.facts().has_costs &&
                   !(query.uses_estimate() && query.goal))) {
  if (query.uses_costs() || query.ask == Ask::kRouteCounts) costs_.emplace(space);
  if (query.wants_table()) result_.table.assign(places_.emplace(space).size(), kNotReached);
  check_depth_limit(space, query);
}

Result SearchTree::fill(SearchFunction& search, Observer* observer, CountFunction* count) {
  observer_ = observer;
  for (const State start : query_.starts) {
    if (contains(start)) continue;
    if (costs_) costs_->insert(start, 0);
    add(start, start, 0);
    starts_.push_back(start);
  }
  result_.status = query_.goal ? Status::kUnreachable : Status::kExplored;
  const bool by_regions = query_.ask == Ask::kRegions;
  try {
    if (const auto goal =
            starts_.empty() && !by_regions ? std::nullopt : search(space_, query_, *this)) {
      result_.status = Status::kFound;
      result_.path = path_to(*goal);
      result_.steps = result_.path.size() - 1;
      result_.cost = cost_along(space_, result_.path);
    }
  } catch (const SearchStopped& stopped) {
    if (stopped.gave_up) result_.status = Status::kLimit;
  }
  // The layer in which a search stops may lack some states.
  const bool stopped_early = result_.steps || result_.status == Status::kLimit;
  if (has_layers_ && (!stopped_early || result_.layers.empty())) begin_layer(0);
  if (has_layers_ && result_.steps) result_.layers.resize(std::max<Cost>(*result_.steps, 1));
  if (!has_layers_) result_.layers.clear();
  result_.visited = predecessors_.size();
  if (by_regions) result_.layers.clear();
  if (result_.status == Status::kLimit) {
    result_.table.clear();
    result_.region_sizes.clear();
  } else if (places_ && !by_regions) {
    sum_up_distances(space_, query_, result_);
  }
  if (query_.ask == Ask::kRouteCounts && result_.status != Status::kLimit) count_routes(*count);
  return std::move(result_);
}

void SearchTree::improve(State state, State from, Cost cost) {
  if (!contains(state)) {
    if (has_layers_ && cost != last_cost_) begin_layer(cost);
    if (predecessors_.size() >= query_.max_states) throw SearchStopped{.gave_up = true};
  }
  predecessors_.set(state, from);
  if (query_.ask != Ask::kRoute) tabulate(state, cost);
  costs_->set(state, cost);
  if (observer_ != nullptr) observer_->on_reach(state, from, cost);
}

void SearchTree::begin_region(State seed) {
  if (predecessors_.size() >= query_.max_states) throw SearchStopped{.gave_up = true};
  result_.region_sizes.push_back(0);
  add(seed, seed, 0);
}

void SearchTree::tabulate(State state, Cost cost) {
  if (query_.ask == Ask::kRouteCounts) {
    if (states_.size() < predecessors_.size()) states_.push_back(state);
    costs_->set(state, cost);
  }
  const std::optional<Place> place = places_ ? places_->of(state) : std::nullopt;
  if (!place) return;
  std::uint64_t& entry = result_.table[*place];
  if (query_.ask != Ask::kRegions) {
    entry = std::min(entry, cost);
  } else if (entry == kNotReached) {
    entry = result_.region_sizes.size();
    ++result_.region_sizes.back();
  }
}

void SearchTree::stop(State state, Cost cost) const {
  check_total(space_, state, cost);
  throw SearchStopped{};
}

std::vector<State> SearchTree::path_to(State state) const {
  std::vector<State> path;
  path.reserve(result_.layers.size() + 1);
  for (path.push_back(state); predecessors_.at(state) != state; path.push_back(state)) {
    state = predecessors_.at(state);
  }
  std::reverse(path.begin(), path.end());
  return path;
}

}  // namespace lab
