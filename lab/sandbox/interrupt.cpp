#include "sandbox/interrupt.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>

namespace lab::sandbox {
namespace {

constexpr int kSignals[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
std::atomic<int> caught{0};

void on_signal(int number) {
  // Whoever asks twice does not wait for the tidying.
  const bool is_a_request = number == SIGINT || number == SIGTERM;
  if (caught.exchange(number) == number && is_a_request) _exit(128 + number);
}

// A signal that is ignored, as under nohup, stays ignored.
void handle_with(void (*handler)(int)) {
  for (const int number : kSignals) {
    if (std::signal(number, handler) == SIG_IGN) std::signal(number, SIG_IGN);
  }
}

}  // namespace

InterruptScope::InterruptScope() { handle_with(on_signal); }

InterruptScope::~InterruptScope() {
  handle_with(SIG_DFL);
  if (caught != 0) std::raise(caught);
}

void throw_if_interrupted() {
  if (caught != 0) throw Interrupted();
}

}  // namespace lab::sandbox
