// Checks an answer without searching again.
//
// A legal path of n steps shows that n is enough. To show that no fewer will do, take the
// distances that the search gave its states. If the starts have distance 0, and no move leads to
// an unlisted state or raises the distance by more than 1, then k moves reach only listed states
// of distance k or less. So if no listed goal is nearer than n, no shorter path exists; and if no
// goal is listed at all, none can be reached.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "core/events.hpp"
#include "core/query.hpp"

namespace lab {

// Each returns what is wrong, or nothing when all holds.

// The path runs from a start to a goal by legal moves.
std::optional<std::string> find_path_fault(const StateSpace& space, const Query& query,
                                           std::span<const State> path);

// The result's path is legal, and as long as it says.
std::optional<std::string> find_replay_fault(const StateSpace& space, const Query& query,
                                             const Result& result);

// The whole argument above, and the layer sizes. Costs one expansion for each logged state.
std::optional<std::string> find_certificate_fault(const StateSpace& space, const Query& query,
                                                  const Result& result, const SearchLog& log);

}  // namespace lab
