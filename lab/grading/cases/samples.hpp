// The scenario's own cases, said as judge input.
#pragma once

#include <string>
#include <vector>

#include "grading/cases/solver.hpp"

namespace lab::grading {

struct Samples {
  std::vector<Example> examples;        // those of the cases that the input can express
  std::vector<std::string> vocabulary;  // the words that the cases use; never empty
};

Samples find_samples(Solver& solver);

}  // namespace lab::grading
