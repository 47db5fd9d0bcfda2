// Prints cases as a judge input: the reverse of InputReader.
#pragma once

#include <span>
#include <string>

#include "judge/case_input.hpp"

namespace lab::judge {

// With the count before the cases, or the sentinel after them, as the declaration asks. Queries
// are put into sets as `arrange` does. Throws InputError for cases that no input can hold.
std::string write_input(const Declaration& declaration, int origin,
                        std::span<const CaseInput> cases);

// Gives each case the position, and the count of queries, that it has once it is written and read
// back. Neighbours are one set, up to the greatest count, if they have the same `position.set` and
// all that comes before the queries is equal. Returns the number of sets.
std::size_t arrange(const Declaration& declaration, std::span<CaseInput> cases);

}  // namespace lab::judge
