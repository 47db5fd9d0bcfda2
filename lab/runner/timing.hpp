// Times a search, and nothing but the search: no observer, no checks, no printing.
#pragma once

#include <cstdint>
#include <optional>

#include "engines/engine.hpp"

namespace lab {

struct Timed {
  Result result;
  std::int64_t setup_ns = 0;
  std::int64_t search_ns = 0;
  int repeats = 1;  // the times are the medians of this many runs
};

Timed time_once(Engine& engine, const StateSpace& space, const Query& query);

// One cold run of a small search measures only the cache. So this warms up, then repeats: as often
// as asked, or else for a few milliseconds. A long search is its own warm-up, and runs once.
Timed time_search(Engine& engine, const StateSpace& space, const Query& query,
                  std::optional<int> repeats);

}  // namespace lab
