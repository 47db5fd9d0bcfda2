// The part of a SearchTree that serves the counting of routes.
#include <algorithm>
#include <string>

#include "core/message.hpp"
#include "core/search_tree.hpp"

namespace lab {
namespace {

std::uint64_t checked_routes(std::uint64_t count) {
  if (count <= kMostCost) return count;
  throw CostError(
      tr("there are more than {most} shortest routes, which is the most that 64 bits hold; give "
         "'modulo'",
         {{"most", kMostCost}}));
}

}  // namespace

std::span<const CostedMove> SearchTree::shortest_moves(State from,
                                                       std::vector<CostedMove>& buffer) const {
  if (query_.uses_costs()) {
    buffer.resize(space_.costed_moves(from, buffer).size());
  } else {
    buffer.clear();
    for (const State to : space_.successors(from, successors_)) buffer.push_back({to, 1});
  }
  const Cost cost = cost_to(from);
  std::erase_if(buffer, [&](CostedMove move) {
    return !costs_->contains(move.to) || cost_to(move.to) != cost + move.cost;
  });
  for (const CostedMove move : buffer) {
    if (move.cost > 0) continue;
    throw CostError(
        tr("routes cannot be counted where moves are free, as the one from {from} to {to} is",
           {{"from", space_.name(from)}, {"to", space_.name(move.to)}}));
  }
  return buffer;
}

// Breadth-first search stops at the first goal that it sees, but others may be as near.
void SearchTree::add_tied_goals() {
  for (std::size_t i = 0; i < states_.size(); ++i) {
    if (cost_to(states_[i]) + 1 != result_.steps) continue;
    for (const State next : space_.successors(states_[i], successors_)) {
      if (costs_->contains(next) || !query_.is_goal(space_, next)) continue;
      costs_->insert(next, *result_.steps);
      states_.push_back(next);
    }
  }
}

void SearchTree::count_routes(CountFunction& count) {
  if (query_.goal && query_.algorithm == Algorithm::kAstar) {
    throw CostError(tr("astar passes over some shortest routes; to count them, choose dijkstra"));
  }
  if (result_.status == Status::kUnreachable) return;
  if (query_.goal && !query_.uses_costs()) add_tied_goals();
  std::stable_sort(states_.begin(), states_.end(),
                   [&](State a, State b) { return cost_to(a) < cost_to(b); });
  ranks_.emplace(space_);
  for (std::uint32_t i = 0; i < states_.size(); ++i) ranks_->insert(states_[i], i);

  const std::vector<std::uint64_t> counts = count(space_, query_, *this);
  const std::optional<Cost> to_goal = query_.uses_costs() ? result_.cost : result_.steps;
  std::vector<std::uint64_t> by_place(result_.table.size());
  for (std::size_t i = 0; i < states_.size(); ++i) {
    const Cost cost = cost_to(states_[i]);
    if (cost == to_goal && query_.is_goal(space_, states_[i])) {
      result_.routes =
          checked_routes(add_routes(result_.routes.value_or(0), counts[i], query_.modulus));
    }
    const std::optional<Place> place = places_ ? places_->of(states_[i]) : std::nullopt;
    if (!place || result_.table[*place] != cost) continue;
    by_place[*place] = checked_routes(add_routes(by_place[*place], counts[i], query_.modulus));
  }
  for (std::size_t place = 0; place < by_place.size(); ++place) {
    if (result_.table[place] != kNotReached) result_.table[place] = by_place[place];
  }
}

}  // namespace lab
