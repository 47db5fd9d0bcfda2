// Draws the numbers, words and lists of a case.
#pragma once

#include <string>
#include <vector>

#include "core/random.hpp"
#include "grading/cases/layout.hpp"
#include "grading/cases/recipe.hpp"

namespace lab::grading {

// Everything but the map; cells are all left at the first corner. Words are those of `vocabulary`,
// or a few letters away from one. A board gets at most `most_cells`.
CaseInput draw_fields(const Layout& layout, const Recipe& recipe,
                      const std::vector<std::string>& vocabulary, std::uint64_t most_cells,
                      Random& random);

}  // namespace lab::grading
