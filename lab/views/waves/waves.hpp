// What plain `bfslab show` prints.
#pragma once

#include <string>

#include "runner/recording.hpp"
#include "views/terminal.hpp"

namespace lab {

// All of it, from those of the parts below that suit the question.
std::string waves_text(const Recording& recording, const Terminal& terminal);

// The waves on the map, side by side, then the table of distances.
std::string map_waves_text(const Recording& recording, const Terminal& terminal);
// For a rule without a map: each wave's states, then a histogram.
std::string layers_text(const Recording& recording, const Terminal& terminal);
// The path's states and moves; empty when there is no path.
std::string path_text(const Recording& recording, const Terminal& terminal);

}  // namespace lab
