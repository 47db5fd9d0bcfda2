#include "web/grader/browser_program.hpp"

#include <algorithm>

#include "core/message.hpp"
#include "web/grader/host.hpp"

namespace lab::web {
namespace {

using sandbox::Outcome;
using sandbox::RunResult;

// How much slower than natively a program may be. docs/practice.md has the measurements.
constexpr double kCompiledSlowdown = 3, kPythonSlowdown = 2;
// Python's objects are mostly pointers, which have half their usual size here.
constexpr double kPythonMemoryShare = 0.7;

std::pair<Outcome, std::string> outcome_of(const std::string& end, int status,
                                           const sandbox::Limits& limits) {
  const auto passed = [&](Outcome limit) { return std::pair(limit, reason_for(limit, limits)); };
  const auto failed = [](const std::string& reason) {
    return std::pair(Outcome::runtime_error, reason);
  };
  if (end == "exit" && status == 0) return {Outcome::ok, ""};
  if (end == "exit") return failed(reason_for(Outcome::runtime_error, limits, status));
  if (end == "time") return passed(Outcome::time_limit);
  if (end == "memory") return passed(Outcome::memory_limit);
  if (end == "output") return passed(Outcome::output_limit);
  if (end == "stack") return failed(tr("The program crashed, because its stack was full."));
  return failed(tr("The program crashed."));
}

}  // namespace

std::vector<sandbox::Language> browser_languages() {
  std::vector<sandbox::Language> languages;
  for (sandbox::Language& language : sandbox::default_languages()) {
    if (language.name == "python") {
      language.time_factor *= kPythonSlowdown;
      language.memory_factor *= kPythonMemoryShare;
    } else if (language.name == "c" || language.name == "cpp") {
      language.time_factor *= kCompiledSlowdown;
    } else {
      continue;
    }
    languages.push_back(std::move(language));
  }
  return languages;
}

BrowserProgram::BrowserProgram(sandbox::Source source, const sandbox::Limits& limits)
    : source_(std::move(source)), stack_bytes_(limits.memory_bytes / 2) {
  ask_host({{"job", "begin"}, {"language", language().name}, {"name", source_.files.at(0).name}});
  build_ = sandbox::build_leniently(
      source_, {[](const std::string& name, std::string_view bytes) {
                  ask_host({{"job", "file"}, {"name", name}}, bytes);
                },
                [&](const sandbox::Command& flags) { return compile(flags, /*checked=*/false); }});
}

RunResult BrowserProgram::compile(const sandbox::Command& flags, bool checked) const {
  const HostReply reply = ask_host(
      {{"job", "compile"}, {"flags", flags}, {"checked", checked}, {"stack", stack_bytes_}});
  RunResult result{.errors = reply.fields.at("errors"), .exit_status = reply.fields.at("status")};
  if (reply.fields.at("end") != "exit") result.errors += tr("The compiler was stopped.") + "\n";
  if (reply.fields.at("end") != "exit" || result.exit_status != 0)
    result.outcome = Outcome::compile_error;
  return result;
}

RunResult BrowserProgram::execute(std::string_view input, const sandbox::Limits& stated,
                                  bool checked) const {
  if (!compiled()) return compilation();
  const sandbox::Limits limits = sandbox::scaled(stated, language());
  HostReply reply = ask_host({{"job", "run"},
                              {"checked", checked},
                              {"milliseconds", limits.cpu_time.count()},
                              {"memory", limits.memory_bytes},
                              {"output", limits.output_bytes}},
                             input);
  RunResult result{.output = std::move(reply.bytes),
                   .errors = reply.fields.at("errors"),
                   .exit_status = reply.fields.at("status"),
                   .cpu_time = std::chrono::microseconds(
                       static_cast<std::int64_t>(1000 * reply.fields.value("milliseconds", 0.0)))};
  std::tie(result.outcome, result.reason) =
      outcome_of(reply.fields.at("end"), result.exit_status, limits);
  return result;
}

RunResult BrowserProgram::run(std::string_view input, const sandbox::Limits& limits) const {
  return execute(input, limits, /*checked=*/false);
}

RunResult BrowserProgram::run_checked(std::string_view input, const sandbox::Limits& limits) const {
  if (!compiled() || language().checks.empty()) return run(input, limits);
  const RunResult rebuilt = compile(build_.flags, /*checked=*/true);
  return rebuilt.outcome == Outcome::ok ? execute(input, limits, /*checked=*/true) : rebuilt;
}

}  // namespace lab::web
