// One assignment, packed for each place where it can be set. docs/exports.md describes them.
#pragma once

#include <cstdint>

#include "exports/package.hpp"
#include "grading/suite.hpp"

namespace lab::exports {

// All throw InputError, as for a rule whose source is needed and is not there.

// Carries the lab and the scenario, and makes its tests from the seed as `bfslab grade` does.
Package gradescope_package(const LoadedScenario& scenario, std::uint64_t seed);
Package kattis_package(const grading::Suite& suite);
Package oj_package(const grading::Suite& suite);
Package handout_package(const grading::Suite& suite);
// For an assignment that asks for a rule, and so has no suite.
Package rule_handout_package(const LoadedScenario& scenario);

}  // namespace lab::exports
