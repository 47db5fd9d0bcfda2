// What one run of a program may use, and how it ended.
#pragma once

#include <chrono>
#include <cstddef>
#include <string>

namespace lab::sandbox {

inline constexpr std::size_t kMebibyte = std::size_t{1} << 20;

// Time and memory are stated for C and C++. Each language scales them (see Language).
struct Limits {
  std::chrono::milliseconds cpu_time{1000};  // of all its processes and threads together
  std::size_t memory_bytes = 256 * kMebibyte;
  std::size_t output_bytes = 16 * kMebibyte;
  std::size_t scratch_bytes = 32 * kMebibyte;
  int processes = 64;  // threads count too
};

enum class Outcome { ok, compile_error, time_limit, memory_limit, output_limit, runtime_error };

// The texts are the program's own bytes: not always UTF-8, and never safe to print unescaped.
struct RunResult {
  Outcome outcome = Outcome::ok;
  std::string output;  // stdout, up to the limit
  std::string errors;  // the two ends of stderr, or the compiler's messages
  std::string reason;  // ours, for any outcome but ok: a sentence
  int exit_status = 0;
  int signal = 0;  // the one that ended it, unless a limit did
  std::chrono::microseconds cpu_time{0};
  std::size_t memory_bytes = 0;  // at its peak
};

// A `reason`, for passing the limit of time, of memory or of output, or else for an exit status.
std::string reason_for(Outcome outcome, const Limits& limits, int exit_status = 0);
// "64 MiB"
std::string amount_of(std::size_t bytes);

}  // namespace lab::sandbox
