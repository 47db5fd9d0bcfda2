// The full-screen stepper of `bfslab show --step`.
#pragma once

#include <string>

#include "runner/recording.hpp"

namespace lab {

// Whether the standard input and output are both terminals.
bool can_step();

// Returns when the user quits. Throws std::runtime_error for a terminal that cannot be driven.
void run_stepper(const Recording& recording, const std::string& title);

}  // namespace lab
