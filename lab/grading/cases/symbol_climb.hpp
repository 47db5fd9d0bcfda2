// Keys, doors or fires that are scattered at random seldom change an answer. This places them so
// that they do, without knowing what they are.
#pragma once

#include <vector>

#include "core/random.hpp"
#include "grading/cases/solver.hpp"

namespace lab::grading {

// Adds the rule's symbols to the example's map, and keeps each change that leaves the route no
// shorter. Gives the maps on which the route last grew and was last cut off, and the final one.
std::vector<Example> climb_with_symbols(Solver& solver, Example example, Random& random);

}  // namespace lab::grading
