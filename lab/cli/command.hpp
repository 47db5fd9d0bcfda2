// What a command is: its words for --help, its options, and a function.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace lab::cli {

enum ExitStatus { kHolds = 0, kCheckFailed = 1, kBadInput = 2, kLimitReached = 3 };

// A failed check outranks a search that was cut short.
inline ExitStatus worse(ExitStatus a, ExitStatus b) {
  return a == kHolds || b == kCheckFailed ? b : a;
}

// The command line is wrong. The message is followed by where to find help.
struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Option {
  std::string name;   // without the dashes
  std::string value;  // such as "FILE"; empty for a flag
  std::string
      help;  // marked with tr_later, like a command's summary, so that `solve` need not wait
  bool repeatable = false;
};
using Options = std::vector<Option>;

inline Options operator+(Options a, const Options& b) {
  a.insert(a.end(), b.begin(), b.end());
  return a;
}

struct Arguments {
  std::vector<std::string> operands;
  std::map<std::string, std::vector<std::string>> options;

  bool has(const std::string& name) const { return options.contains(name); }
  std::vector<std::string> values(const std::string& name) const;
  std::optional<std::string> value(const std::string& name) const;
  // Throws InputError unless it is a whole number within the bounds.
  std::optional<std::int64_t> integer(const std::string& name, std::int64_t low,
                                      std::int64_t high) const;
};

struct Command {
  std::string name;
  // As in "SCENARIO SUBMISSION..." or "[NAME]". The parser holds the count of operands to it.
  std::string operands;
  std::string summary;
  Options options;
  std::string example;
  ExitStatus (*run)(const Arguments&);
};

// Throws UsageError. With --help among the words, the rest need not be complete.
Arguments parse_arguments(const Command& command, std::vector<std::string> words);

// One file each.
Command run_command();
Command solve_command();
Command list_command();
Command show_command();
Command new_command();
Command check_command();
Command bench_command();
Command audit_command();
Command grade_command();
Command export_command();
Command autograde_command();

}  // namespace lab::cli
