// What the page draws while a map is edited. page/types.js describes the fields.
#pragma once

#include "runner/recording.hpp"
#include "web/engine/question.hpp"

namespace lab::web {

// The cells as they were written, and what their symbols mean. Null if the case has no map.
Json terrain_json(const Question& question);
// Where the search went on that map, cell by cell.
Json flood_json(const Recording& recording);
// The path's states, for a search without a map. Of a long one, the first.
Json stops_json(const StateSpace& space, const Query& query, const Result& result);

}  // namespace lab::web
