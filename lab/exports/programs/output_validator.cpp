// Kattis's output validator: `run INPUT ANSWER FEEDBACK_DIR < OUTPUT` exits with 42 if the output
// is right and with 43 if it is wrong. Any shortest route is right.
#include <fstream>
#include <iostream>

#include "exports/programs/carried.hpp"

int main(int argc, char** argv) {
  using lab::exports::whole_text;
  constexpr int kRight = 42, kWrong = 43, kValidatorFailed = 1;
  std::ios::sync_with_stdio(false);
  try {
    if (argc < 4) throw std::runtime_error("usage: run INPUT ANSWER FEEDBACK_DIR < OUTPUT");
    const lab::judge::Check check = lab::exports::CarriedProblem().check(
        whole_text(std::ifstream(argv[1])), whole_text(std::ifstream(argv[2])),
        whole_text(std::cin));
    if (check.accepted) return kRight;
    // For the judges alone, since it quotes a secret answer.
    std::ofstream(std::string(argv[3]) + "/judgemessage.txt") << check.reason << '\n';
    return kWrong;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return kValidatorFailed;
  }
}
