#include "sandbox/limits.hpp"

#include "core/message.hpp"

namespace lab::sandbox {

std::string amount_of(std::size_t bytes) {
  return bytes >= kMebibyte ? std::to_string(bytes / kMebibyte) + " MiB"
                            : tr("{number} bytes", {{"number", bytes}});
}

std::string reason_for(Outcome outcome, const Limits& limits, int exit_status) {
  switch (outcome) {
    case Outcome::time_limit:
      return tr("The program used more than {time} ms of CPU time.",
                {{"time", limits.cpu_time.count()}});
    case Outcome::memory_limit:
      return tr("The program used more than {amount} of memory.",
                {{"amount", amount_of(limits.memory_bytes)}});
    case Outcome::output_limit:
      return tr("The program printed more than {amount}.",
                {{"amount", amount_of(limits.output_bytes)}});
    default:
      return tr("The program exited with status {status}, not 0.", {{"status", exit_status}});
  }
}

}  // namespace lab::sandbox
