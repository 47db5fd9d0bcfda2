// The table of distances, from the states in the order in which a search found them.
#pragma once

#include <span>

#include "core/places.hpp"

namespace lab::fast {

template <class Id>
std::vector<std::uint64_t> table_of_layers(const StateSpace& space, const Id* state,
                                           std::span<const std::uint64_t> layers) {
  const Places places(space);
  std::vector<std::uint64_t> table(places.size(), kNotReached);
  for (std::uint64_t depth = 0; depth < layers.size(); ++depth) {
    for (const Id* const end = state + layers[depth]; state != end; ++state) {
      if (const auto place = places.of(*state)) table[*place] = std::min(table[*place], depth);
    }
  }
  return table;
}

}  // namespace lab::fast
