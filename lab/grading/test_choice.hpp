// Chooses tests from a pool of examples: the directed ones, a few at random, and then whichever
// tell the most models of mistakes from the right answer.
#pragma once

#include "core/random.hpp"
#include "grading/cases/solver.hpp"

namespace lab::grading {

enum GroupIndex { kSamples, kSmall, kSpecial, kMany, kLarge };  // as in kTestGroups

// Fills in the suite's coverage, and a group for each GroupIndex, of which some may be empty.
void choose_tests(Suite& suite, Solver& solver, Random& random);

// For a problem with several queries on one map or graph.
void add_query_tests(Suite& suite, Solver& solver, Random& random);

// Where an example belongs when it is added for a reason of its own.
inline GroupIndex group_for(const Example& example) {
  return example.kind >= Example::Kind::kLong ? kLarge : kSpecial;
}

}  // namespace lab::grading
