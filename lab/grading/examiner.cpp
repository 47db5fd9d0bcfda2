#include "grading/examiner.hpp"

#include <algorithm>
#include <ctime>

#include "core/message.hpp"
#include "grading/explain/location.hpp"
#include "judge/checker.hpp"

namespace lab::grading {
namespace {

using namespace std::chrono_literals;
using std::chrono::duration_cast;
using std::chrono::microseconds;

constexpr std::size_t kKeptBytes = std::size_t{64} << 10;

microseconds own_time() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds(time.tv_sec) + microseconds(time.tv_nsec / 1000);
}

Verdict verdict_of(sandbox::Outcome outcome) {
  switch (outcome) {
    case sandbox::Outcome::ok:
      return Verdict::kAccepted;
    case sandbox::Outcome::compile_error:
      return Verdict::kCompileError;
    case sandbox::Outcome::time_limit:
      return Verdict::kTimeLimit;
    case sandbox::Outcome::memory_limit:
      return Verdict::kMemoryLimit;
    case sandbox::Outcome::output_limit:
      return Verdict::kOutputLimit;
    case sandbox::Outcome::runtime_error:
      break;
  }
  return Verdict::kRuntimeError;
}

}  // namespace

Attempt Examiner::run_under(const sandbox::Limits& given, const std::string& input,
                            const std::string& answer) {
  sandbox::Limits limits = given;
  limits.output_bytes = std::max(limits.output_bytes, 2 * answer.size());
  sandbox::RunResult run = program_.run(input, limits);
  program_time_ += run.cpu_time + 1ms;
  Attempt attempt{verdict_of(run.outcome),
                  "",
                  std::move(run.errors),
                  std::move(run.reason),
                  limits.cpu_time < limits_.cpu_time,
                  run.cpu_time};
  if (attempt.passed()) {
    const judge::Check check = judge::check_output(*scenario_.declaration, scenario_.base,
                                                   scenario_.rule, input, answer, run.output);
    if (!attempt.hurried)
      times_.insert(std::upper_bound(times_.begin(), times_.end(), run.cpu_time), run.cpu_time);
    if (check.accepted)
      return {.output = run.output.substr(0, kKeptBytes), .cpu_time = run.cpu_time};
    attempt.verdict = Verdict::kWrongAnswer;
    attempt.reason = tr("The output is wrong ({reason}).", {{"reason", check.reason}});
  }
  attempt.output = run.output.substr(0, kKeptBytes + 2 * answer.size());
  return attempt;
}

Attempt Examiner::run(const std::string& input, const std::string& answer) {
  return run_under(limits_, input, answer);
}

Attempt Examiner::run_unjudged(const std::string& input) const {
  const sandbox::RunResult run = program_.run(input, limits_);
  return {verdict_of(run.outcome), run.output.substr(0, kKeptBytes), run.errors, run.reason};
}

const Attempt& Examiner::take(const Test& test) {
  return attempts_[test.input] = run(test.input, test.answer);
}

const Attempt& Examiner::probe(const Example& example) {
  if (const Attempt* known = recall(example.text)) return *known;
  sandbox::Limits limits = limits_;
  if (example.shape.near) {
    const microseconds usual = times_.empty() ? 0us : times_[times_.size() / 2];
    const auto ample =
        duration_cast<std::chrono::milliseconds>(8 * usual / program_.language().time_factor);
    limits.cpu_time = std::min(std::max(ample, 100ms), limits.cpu_time);
  }
  return attempts_[example.text] = run_under(limits, example.text, example.answer);
}

const Attempt* Examiner::recall(const std::string& input) const {
  const auto found = attempts_.find(input);
  return found != attempts_.end() ? &found->second : nullptr;
}

std::optional<Location> Examiner::locate(const std::string& input, const Attempt& failure) {
  const bool crashed = failure.verdict == Verdict::kRuntimeError;
  if (!crashed && program_.language().checks.empty()) return std::nullopt;
  // The checks cost time and memory. A program that runs away would use all that it was given.
  sandbox::Limits limits = limits_;
  limits.cpu_time =
      failure.blew_up() ? 1s : std::max<std::chrono::milliseconds>(limits.cpu_time, 3s);
  if (!program_.language().checks.empty())
    limits.memory_bytes = 2 * limits.memory_bytes + 256 * sandbox::kMebibyte;
  const sandbox::RunResult run = program_.run_checked(input, limits);
  program_time_ += run.cpu_time;
  if (run.outcome != sandbox::Outcome::runtime_error) return std::nullopt;
  std::optional<Location> location = locate_fault(program_.source(), run.errors);
  // They cost stack too, so that a recursion which was deep but sound may now overflow it.
  const bool stack_full = location && location->fault == Location::Fault::kStackFull;
  return stack_full && !crashed && failure.verdict != Verdict::kMemoryLimit ? std::nullopt
                                                                            : location;
}

void Examiner::start_budget(std::chrono::milliseconds budget) {
  budget_ = budget;
  program_time_ = {};
  own_time_at_start_ = own_time();
  started_ = std::chrono::steady_clock::now();
}

bool Examiner::has_time_to_repeat(const Attempt& failure) const {
  const microseconds limit = sandbox::scaled(limits_, program_.language()).cpu_time;
  if (failure.verdict != Verdict::kTimeLimit || budget_ == 0us) return within(100);
  return within(static_cast<int>(std::min<std::int64_t>(100, 120 - 100 * limit / budget_)));
}

// CPU time, so that a busy machine explains as much as an idle one. The clock on the wall is the
// backstop for a program that sleeps.
bool Examiner::within(int percent) const {
  const auto waited = duration_cast<microseconds>(std::chrono::steady_clock::now() - started_);
  const microseconds spent = std::max(program_time_ + own_time() - own_time_at_start_, waited / 3);
  return spent * 100 < budget_ * (reserved_ > 0 ? std::min(percent, 100 - reserved_) : percent);
}

}  // namespace lab::grading
