// Small changes to the numbers, words and lists of a case. They may leave it invalid; the solver
// finds that out.
#pragma once

#include "core/random.hpp"
#include "grading/cases/solver.hpp"

namespace lab::grading {

// Changes a value that gives no size, exchanges two of a list, or adds or drops a row. It makes no
// loop and no repeated edge, which statements often rule out.
void change_a_value(const Layout& layout, CaseInput& input, Random& random);

// Other queries on the example's map or graph. There may be fewer than wanted, and some twice.
std::vector<Example> more_queries(Solver& solver, const Example& example, std::int64_t wanted,
                                  Random& random);

// Adds a state of the shortest route to a list whose rows look like states, as a list of obstacles
// does. `share` places it, from 0 beside the start to 100 beside the goal. Gives that list, or
// null.
const judge::Field* block_route(Solver& solver, CaseInput& input, int share);

// The case with every way at that place blocked but one: the longest, or the one that lies beyond
// what the input can name. Nothing where no list blocks routes.
std::optional<Example> hemmed_in(Solver& solver, CaseInput input, int share);

}  // namespace lab::grading
