// What `bfslab check` learns about a rule, and how much of its state space it looked at.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace lab::conformance {

struct Finding {
  std::string kind;  // such as "reversible"
  bool holds = true;
  std::string text;       // what holds, or the first thing that is wrong
  std::string case_name;  // where that was
};

// A state whose successors differ between two rules.
struct Difference {
  std::vector<std::string> path;  // from a start to the state
  std::vector<std::string> only_rule, only_against;
  std::string case_name;

  std::size_t distance() const { return path.size() - 1; }
};

struct Coverage {
  std::uint64_t cases = 0, states = 0, moves = 0;
  bool complete = true;  // no state or case was left out for lack of budget
};

struct Findings {
  std::vector<Finding> checks;
  std::optional<Difference> difference;
  Coverage coverage;

  // A check that has been made in several cases is listed once, with its first failure.
  void add(Finding finding);
  bool holds() const;
};

}  // namespace lab::conformance
