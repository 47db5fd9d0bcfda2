// Kattis's input validator: exits with 42 if the standard input is a valid test, and else with 43.
#include <algorithm>
#include <iostream>

#include "exports/programs/embedded.hpp"

int main() {
  constexpr int kValid = 42, kInvalid = 43;
  std::ios::sync_with_stdio(false);
  try {
    const lab::exports::EmbeddedProblem problem;
    const std::string input = lab::exports::whole_text(std::cin);
    const std::vector<lab::judge::CaseInput> cases = problem.read(input);
    if (cases.empty()) throw std::runtime_error("the input has no case");
    if (cases.back().position.set > problem.max_cases())
      throw std::runtime_error("the input has too many cases");
    // The lab's reader forgives stray blanks, but a student's may not.
    if (const std::string exact = problem.write(cases); exact != input) {
      const auto at = std::mismatch(input.begin(), input.end(), exact.begin(), exact.end()).first;
      throw std::runtime_error("input:" + std::to_string(1 + std::count(input.begin(), at, '\n')) +
                               ": a blank, a line's end or a leading zero is out of place");
    }
    problem.check_promises(cases);
    problem.solve(cases);  // refuses a start on a wall, or no route where one is promised
    return kValid;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return kInvalid;
  }
}
