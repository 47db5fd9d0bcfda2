// Ctrl-C while programs run. They end with the lab in any case; this lets the lab tidy up first.
#pragma once

#include <exception>

namespace lab::sandbox {

// Not a std::runtime_error: it is no fault, and must pass the handlers of faults.
struct Interrupted : std::exception {
  const char* what() const noexcept override { return "interrupted"; }
};

// While one lives, SIGINT, SIGTERM, SIGHUP and SIGPIPE make every build and run, in every thread,
// throw Interrupted. Its destructor then ends the process by that signal, so declare it before the
// things that need tidying, and catch Interrupted outside its scope.
class InterruptScope {
 public:
  InterruptScope();
  InterruptScope(const InterruptScope&) = delete;
  InterruptScope& operator=(const InterruptScope&) = delete;
  ~InterruptScope();
};

void throw_if_interrupted();

}  // namespace lab::sandbox
