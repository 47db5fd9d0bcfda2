// Prints a result by a declaration's templates.
#pragma once

#include <string>

#include "core/query.hpp"
#include "judge/case_input.hpp"

namespace lab::judge {

// The answer to case `number` (from 1), after `between_cases` if it is not the first. Throws
// InputError, at the case, for an outcome that the problem promises not to happen.
std::string write_answer(const Declaration& declaration, const CaseInput& input,
                         std::uint64_t number, const StateSpace& space, const Result& result);

// What a placeholder of the `path` template prints for a state.
std::string state_placeholder(const Declaration& declaration, const StateSpace& space, State state,
                              const std::string& placeholder);

// What the placeholder that names a field prints: its values, parted by blanks.
std::string field_placeholder(const Declaration& declaration, const CaseInput& input, int origin,
                              const std::string& placeholder);

}  // namespace lab::judge
