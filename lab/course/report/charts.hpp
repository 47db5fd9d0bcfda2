// Counts as SVG. Each bar carries its number, so neither chart needs an axis for them.
#pragma once

#include <string>
#include <vector>

#include "course/marks.hpp"

namespace lab::course {

// Upright, for bands of scores; the last, which is full marks, has its own colour.
std::string column_chart(const std::vector<Tally>& bands);
// Lying down, with each name beside its bar and its explanation beneath.
std::string bar_chart(const std::vector<Tally>& tallies);

}  // namespace lab::course
