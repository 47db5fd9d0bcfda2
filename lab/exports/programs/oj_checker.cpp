// A checker for oj and for judges that follow testlib: `checker INPUT ACTUAL EXPECTED` exits with 0
// if the output is right, 1 if it is wrong and 3 if it cannot tell. Any shortest route is right.
#include <fstream>
#include <iostream>

#include "exports/programs/carried.hpp"

int main(int argc, char** argv) {
  constexpr int kRight = 0, kWrong = 1, kCheckerFailed = 3;
  try {
    if (argc < 4) throw std::runtime_error("usage: checker INPUT ACTUAL EXPECTED");
    const auto file = [&](int i) { return lab::exports::whole_text(std::ifstream(argv[i])); };
    const lab::judge::Check check = lab::exports::CarriedProblem().check(file(1), file(3), file(2));
    if (check.accepted) return kRight;
    std::cout << check.reason << '\n';  // oj shows a checker's standard output
    return kWrong;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return kCheckerFailed;
  }
}
