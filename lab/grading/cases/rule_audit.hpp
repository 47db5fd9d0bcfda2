// The right answers rest on what the teacher's rule declares, so that is tested before anyone is
// marked by them.
#pragma once

#include <vector>

#include "grading/cases/solver.hpp"

namespace lab::grading {

// Throws InputError if, on some of these cases, the rule breaks a promise that engines rely on.
void audit_rule(const LoadedScenario& scenario, const std::vector<Example>& pool);

}  // namespace lab::grading
