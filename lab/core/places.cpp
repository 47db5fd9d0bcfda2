#include "core/places.hpp"

#include <algorithm>

namespace lab {

Places::Places(const StateSpace& space)
    : space_(space),
      grid_(space.board().grid.get()),
      size_(grid_ != nullptr ? grid_->size() : space.listed_states()) {}

std::optional<Place> Places::of(State state) const {
  if (grid_ == nullptr) return state < size_ ? std::optional<Place>(state) : std::nullopt;
  const std::optional<Cell> cell = space_.cell_of(state);
  if (!cell || !grid_->contains(*cell)) return std::nullopt;
  return static_cast<Place>(grid_->index(*cell));
}

std::optional<State> Places::state_at(Place place) const {
  return grid_ != nullptr ? space_.state_at(grid_->cell(place)) : place;
}

std::string Places::name(Place place) const {
  return grid_ != nullptr ? space_.board().name(grid_->cell(place)) : space_.name(place);
}

std::vector<State> region_seeds(const StateSpace& space, const Query& query) {
  const Places places(space);
  std::vector<State> seeds;
  places.each_target(query, [&](Place place) {
    if (const std::optional<State> state = places.state_at(place)) seeds.push_back(*state);
  });
  return seeds;
}

void sum_up_distances(const StateSpace& space, const Query& query, Result& result) {
  TableSummary summary;
  Places(space).each_target(query, [&](Place place) {
    const Cost distance = result.table[place];
    ++(distance == kNotReached ? summary.missed : summary.reached);
    if (distance == kNotReached) return;
    summary.greatest = std::max(summary.greatest, distance);
    summary.total = add_routes(summary.total, distance, 0);
  });
  result.summary = summary;
  const bool fails = query.ask == Ask::kEverything && summary.missed > 0;
  result.status = fails ? Status::kUnreachable : Status::kExplored;
}

}  // namespace lab
