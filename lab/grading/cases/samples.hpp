// The scenario's own cases, said as judge input.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "grading/cases/own_tests.hpp"
#include "grading/cases/solver.hpp"

namespace lab::grading {

// Edges that a statement may rule out: the same ends again, the other way round, or one vertex.
enum class OddEdge { kRepeat, kOpposite, kLoop };

struct Vocabulary {
  std::vector<std::string> words;                            // never empty
  std::map<std::string, std::vector<std::string>> by_field;  // those seen in each
  std::map<std::string, std::set<OddEdge>> odd_edges;        // the same, for lists that have any
  bool has_unlisted_word = false;  // a case's start or goal is in none of its lists
};

struct Samples {
  std::vector<Example> examples;  // those of the cases that the input can express
  std::vector<Example> seeds;     // small ones, from the teacher's tests too, to make others from
  Vocabulary vocabulary;
  std::vector<Remark> remarks;  // on cases that are left out, or expect another answer
};

Samples find_samples(Solver& solver, const std::vector<OwnTest>& tests);

}  // namespace lab::grading
