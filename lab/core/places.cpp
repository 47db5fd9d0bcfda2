#include "core/places.hpp"

#include <algorithm>

namespace lab {

Places::Places(const StateSpace& space)
    : space_(space),
      grid_(space.board().grid.get()),
      size_(grid_ != nullptr ? grid_->size() : space.listed_states()) {}

std::optional<Place> Places::of_cell(State state) const {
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

std::vector<State> first_states(const StateSpace& space, const Query& query) {
  return query.ask == Ask::kRegions ? region_seeds(space, query) : query.starts;
}

void sum_up_distances(const StateSpace& space, const Query& query, Result& result) {
  // Plain variables and no `if`, since a table may have many millions of entries.
  std::uint64_t targets = 0, missed = 0, greatest = 0, total = 0, bits_seen = 0;
  Places(space).each_target(query, [&, table = result.table.data()](Place place) {
    const bool is_missed = table[place] == kNotReached;
    const Cost distance = is_missed ? 0 : table[place];
    ++targets;
    missed += is_missed ? 1 : 0;
    greatest = std::max(greatest, distance);
    total += distance;
    bits_seen |= total | distance;
  });
  const TableSummary summary{targets - missed, missed, greatest,
                             bits_seen > kMostCost ? kMostCost + 1 : total};
  result.summary = summary;
  const bool fails = query.ask == Ask::kEverything && summary.missed > 0;
  result.status = fails ? Status::kUnreachable : Status::kExplored;
}

}  // namespace lab
