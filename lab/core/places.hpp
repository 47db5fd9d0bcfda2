// What a table has an entry for: the cells of the map in reading order, walls included; or with no
// map, the states that the rule lists, such as a graph's vertices. Several states may stand on one
// cell, which is then as near as the nearest of them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/query.hpp"

namespace lab {

class Places {
 public:
  // The space must outlive it. Throws RuleRefusal if the rule cannot list its places.
  explicit Places(const StateSpace& space);

  std::size_t size() const { return size_; }
  // Null when the places are not cells. Each is then the state of the same number.
  const Grid* grid() const { return grid_; }
  bool is_wall(Place place) const {
    return grid_ != nullptr && space_.board().is_wall[grid_->code(place)] != 0;
  }
  // Whether each place is the state of the same number.
  bool are_ids() const { return grid_ == nullptr || space_.facts().ids_are_indices; }
  std::optional<Place> of(State state) const {
    if (!are_ids()) return of_cell(state);
    return state < size_ ? std::optional<Place>(state) : std::nullopt;
  }
  // The state of one who begins there.
  std::optional<State> state_at(Place place) const;
  std::string name(Place place) const;

  template <class Visit>
  void each_target(const Query& query, const Visit& visit) const {
    if (query.targets) {
      for (const Place place : *query.targets) visit(place);
      return;
    }
    for (Place place = 0; place < size_; ++place) {
      if (!is_wall(place)) visit(place);
    }
  }

 private:
  std::optional<Place> of_cell(State state) const;

  const StateSpace& space_;
  const Grid* grid_;
  std::size_t size_;
};

// The states from which regions grow, in order: one for each target.
std::vector<State> region_seeds(const StateSpace& space, const Query& query);

// Those, or for any other question its starts: where a walk through its states begins.
std::vector<State> first_states(const StateSpace& space, const Query& query);

// Whoever fills a table of distances calls this last. It sets the summary and the status.
void sum_up_distances(const StateSpace& space, const Query& query, Result& result);

// Counts of routes stop at kMostCost + 1, unless there is a modulus.
inline std::uint64_t add_routes(std::uint64_t a, std::uint64_t b, std::uint64_t modulus) {
  if (modulus != 0) return (a + b) % modulus;
  return a > kMostCost || b > kMostCost - a ? kMostCost + 1 : a + b;
}

}  // namespace lab
