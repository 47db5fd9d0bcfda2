// The tests of an assignment, made from its scenario and a seed alone.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "grading/mistake.hpp"
#include "judge/case_input.hpp"
#include "loader/scenario_loader.hpp"

namespace lab::grading {

struct Example;

struct Test {
  std::string name;   // such as "special-03": unique, and fit for a file's name
  std::string about;  // such as "the start is the goal"
  std::string input, answer;
  std::vector<judge::CaseInput> cases;  // the input, as values
};

// A program earns a group's points by passing all of its tests.
struct Group {
  std::string name;  // one of kTestGroups
  std::string about;
  int points = 0;
  bool sample = false;  // students may see these tests; all others are secret
  std::vector<Test> tests;
};

struct Coverage {
  Mistake mistake;
  // The test that exposes it. Empty when there is none, though the problem leaves room for it.
  std::string caught_by;
};

// Never changed once built, so any number of threads may grade with one.
struct Suite {
  std::shared_ptr<const LoadedScenario> scenario;
  std::uint64_t seed = 1;
  std::vector<Group> groups;       // none is empty, and the first holds the samples
  std::vector<Coverage> coverage;  // without the mistakes that this problem has no room for
  int max_score = 100;             // the sum of the groups' points
  std::shared_ptr<const std::vector<Example>> pool;  // what the tests were chosen from
};

// The same seed gives the same suite on every machine. Throws InputError when the scenario has no
// `judge`, or when no valid input can be made from it.
Suite build_suite(const LoadedScenario& scenario, std::uint64_t seed);

}  // namespace lab::grading
