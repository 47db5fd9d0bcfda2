// Prints cases as a judge input: the reverse of InputReader.
#pragma once

#include <span>
#include <string>

#include "judge/case_input.hpp"

namespace lab::judge {

// With the count before the cases, or the sentinel after them, as the declaration asks.
std::string write_input(const Declaration& declaration, int origin,
                        std::span<const CaseInput> cases);

}  // namespace lab::judge
