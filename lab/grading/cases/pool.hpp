// The examples from which tests are chosen, and with which a failing program is examined.
#pragma once

#include <vector>

#include "core/random.hpp"
#include "grading/cases/solver.hpp"

namespace lab::grading {

// A few hundred, no two alike, in order of kind. Throws InputError when none can be made.
std::vector<Example> draw_pool(Solver& solver, Random& random);

}  // namespace lab::grading
