// All of this runs in a signal handler, perhaps in the middle of malloc, so it allocates nothing.
#include "loader/watchdog.hpp"

#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <charconv>
#include <csignal>
#include <cstdio>
#include <utility>

#include "core/message.hpp"
#include "core/rule_space.hpp"
#include "system/descriptor.hpp"
#include "system/unicode.hpp"

namespace lab {
namespace {

constexpr int kPatientSeconds = 3;
constexpr int kMostSecondsOnAState = 30;

// A signal handler cannot look it up.
std::atomic<const char*> still_searching = tr_later(
    "still searching after {seconds} s, with {states} states expanded in all; each engine stops at "
    "--max-states.");

// Counts the seconds for which a counter has not moved.
class Standstill {
 public:
  int seconds(std::uint64_t counter) {
    seconds_ = std::exchange(last_, counter) == counter ? seconds_ + 1 : 0;
    return seconds_;
  }

 private:
  std::uint64_t last_ = 0;
  int seconds_ = 0;
};

void put(std::string_view text) { write_all(STDERR_FILENO, text); }

void put(std::uint64_t number) {
  std::array<char, 20> digits{};
  const std::size_t size =
      std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr - digits.data();
  for (std::size_t at = 0, group = (size - 1) % 3 + 1; at < size; at += std::exchange(group, 3)) {
    if (at > 0) put(",");
    put(std::string_view(digits.data() + at, group));
  }
}

// Printing the rule's name and state needs the heap and the rule, which are both in use. A copy of
// the process can try it without harm, and is given a second.
void put_call(const RuleCall& call) {
  const auto copy =
      static_cast<pid_t>(syscall(SYS_clone, SIGCHLD, 0, 0, 0, 0));  // fork takes locks
  if (copy != 0) {
    if (copy > 0) waitpid(copy, nullptr, 0);
    return;
  }
  sigset_t all_but_alarm;
  sigfillset(&all_but_alarm);
  sigdelset(&all_but_alarm, SIGALRM);
  sigprocmask(SIG_SETMASK, &all_but_alarm, nullptr);
  std::signal(SIGALRM, SIG_DFL);
  alarm(1);
  const RuleCall stuck = call;  // printing the state is a call of its own
  try {
    put("rule '" + printable(stuck.space->rule().name()) + "' is still " + stuck.doing);
    if (stuck.state != nullptr) put(" " + printable(stuck.space->format(*stuck.state)));
  } catch (const std::exception&) {  // the rest of the message still stands
  }
  _exit(0);
}

void watch_call(const RuleCall& call) {
  thread_local Standstill standstill;
  const int seconds = standstill.seconds(call.calls);
  // Setting up may rightly take long. Work on one state cannot.
  const bool give_up = seconds >= kMostSecondsOnAState && call.state != nullptr;
  if (call.space == nullptr || (seconds != kPatientSeconds && !give_up)) return;
  put("bfslab: ");
  put_call(call);
  put(" after ");
  put(seconds);
  put(give_up ? " s, so it was stopped.\n"
              : " s. Look for a loop that never ends; Ctrl-C stops it.\n");
  if (!give_up) return;
  std::fflush(stdout);  // the answers so far
  _exit(2);
}

void watch_search(const RuleCall& call) {
  thread_local Standstill same_search, no_progress;
  const int seconds = same_search.seconds(call.searches);
  if (no_progress.seconds(call.expansions) > 0 || seconds == 0 || seconds % kPatientSeconds != 0)
    return;
  put("bfslab: ");
  std::string_view rest = still_searching.load();
  for (std::size_t end = 0; (end = rest.find('}')) != std::string_view::npos;
       rest.remove_prefix(end + 1)) {
    put(rest.substr(0, rest.find('{')));
    put(rest.substr(0, end).ends_with("{seconds") ? seconds : call.expansions);
  }
  put(rest);
  put("\n");
}

void on_second(int /*signal*/) {
  const int saved = errno;
  watch_call(current_rule_call());
  watch_search(current_rule_call());
  errno = saved;
}

}  // namespace

void translate_watchdog() {
  static const std::string* const translated =
      new std::string(tr(still_searching.load()));  // never freed
  still_searching = translated->c_str();
}

void start_watchdog() {
  struct sigaction action {};
  action.sa_handler = on_second;
  action.sa_flags = SA_RESTART;
  sigaction(SIGALRM, &action, nullptr);
  const itimerval each_second{.it_interval = {1, 0}, .it_value = {1, 0}};
  setitimer(ITIMER_REAL, &each_second, nullptr);
}

}  // namespace lab
