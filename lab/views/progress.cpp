#include "views/progress.hpp"

#include <fmt/format.h>

#include "system/console.hpp"
#include "system/descriptor.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

using Clock = std::chrono::steady_clock;
constexpr auto kPatience = std::chrono::milliseconds(300);
constexpr auto kRedraw = std::chrono::milliseconds(100);
constexpr std::size_t kBarWidth = 30;

}  // namespace

Progress::Progress(std::size_t total)
    : total_(total),

      on_terminal_(isatty(STDERR_FILENO) != 0),
      next_draw_(Clock::now() + kPatience) {}

void Progress::advance() {
  ++done_;
  if (!on_terminal_ || done_ >= total_ || Clock::now() < next_draw_) return;
  next_draw_ = Clock::now() + kRedraw;
  shown_ = true;
  write_all(STDERR_FILENO,
            fmt::format("\r[{:<{}}] {}/{}", std::string(kBarWidth * done_ / total_, '='), kBarWidth,
                        with_commas(done_), with_commas(total_)));
}

void Progress::print(std::string_view text) {
  const bool same_screen = shown_ && !text.empty() && isatty(STDOUT_FILENO) != 0;
  if (same_screen) {
    erase();
    next_draw_ = Clock::now();
  }
  lab::print(text);
}

void Progress::erase() {
  if (std::exchange(shown_, false)) write_all(STDERR_FILENO, "\r\x1B[K");
}

}  // namespace lab
