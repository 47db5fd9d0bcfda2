// Holds a result against the answers that a scenario knows from outside. Agreement between
// engines cannot show that the rule is right; this can.
#pragma once

#include <vector>

#include "runner/case_run.hpp"

namespace lab {

// A check for each thing expected. `engine` is the one that gave the result.
std::vector<Check> check_expectation(const Expectation& expect, const Problem& problem,
                                     const Result& result, Engine& engine);

}  // namespace lab
