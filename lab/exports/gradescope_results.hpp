// A grade as Gradescope's results.json.
#pragma once

#include <string>

#include "course/grader.hpp"

namespace lab::exports {

// A test for each group. The first that failed holds the counterexample, drawn, and the hint.
std::string gradescope_results(const course::Marked& marked);
// No points, when there was nothing to grade.
std::string gradescope_refusal(const std::string& reason);

}  // namespace lab::exports
