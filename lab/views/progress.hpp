// A line on the standard error that counts work done. It appears only on a terminal, and only
// once the work has lasted long enough for someone to wonder.
#pragma once

#include <chrono>
#include <cstddef>
#include <string>
#include <string_view>

namespace lab {

class Progress {
 public:
  explicit Progress(std::size_t total);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { erase(); }

  void advance();
  // To the standard output, without running into the line.
  void print(std::string_view text);
  // The next advance() may draw the line again.
  void erase();

 private:
  std::size_t total_;
  std::size_t done_ = 0;

  bool on_terminal_;
  bool shown_ = false;
  std::chrono::steady_clock::time_point next_draw_;
};

}  // namespace lab
