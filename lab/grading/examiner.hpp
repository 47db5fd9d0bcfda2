// Runs one program on inputs, judges each run, and keeps account of the time for explaining.
#pragma once

#include <chrono>
#include <map>
#include <string>
#include <vector>

#include "grading/cases/solver.hpp"
#include "grading/grade.hpp"

namespace lab::grading {

struct Attempt {
  Verdict verdict = Verdict::kAccepted;
  std::string output, errors, reason;  // the output may be cut short
  bool hurried = false;                // it had less than the full time
  std::chrono::microseconds cpu_time{0};

  bool passed() const { return verdict == Verdict::kAccepted; }
  // Which limit a runaway program meets first is an accident.
  bool blew_up() const {
    return verdict == Verdict::kTimeLimit || verdict == Verdict::kMemoryLimit ||
           verdict == Verdict::kOutputLimit;
  }
  bool fails_like(const Attempt& other) const {
    if (hurried && verdict == Verdict::kTimeLimit) return false;  // it might have ended in time
    return verdict == other.verdict || (blew_up() && other.blew_up());
  }
};

class Examiner {
 public:
  Examiner(const Suite& suite, const sandbox::Runnable& program)
      : scenario_(*suite.scenario), program_(program), limits_(limits_of(scenario_.terms)) {}

  const sandbox::Source& source() const { return program_.source(); }

  // Under the assignment's limits.
  Attempt run(const std::string& input, const std::string& answer);
  // For an input that has no answer: the program passes by ending well.
  Attempt run_unjudged(const std::string& input) const;
  // As `run`, and remembered.
  const Attempt& take(const Test& test);
  // Remembered too. A small case gets only several times what the program usually needs, so
  // that finding out where it runs away is cheap.
  const Attempt& probe(const Example& example);
  const Attempt* recall(const std::string& input) const;
  // Runs it again with its language's checks on, for an input on which it ended as `failure`.
  std::optional<Location> locate(const std::string& input, const Attempt& failure);

  void start_budget(std::chrono::milliseconds budget);
  // Until this is called again, the last so many percent of the budget count as spent.
  void reserve(int percent) { reserved_ = percent; }
  // Whether less than this share of the budget is spent.
  bool within(int percent) const;
  // Whether one more run that fails like this would end within the budget, or nearly.
  bool has_time_to_repeat(const Attempt& failure) const;

 private:
  Attempt run_under(const sandbox::Limits& limits, const std::string& input,
                    const std::string& answer);

  const LoadedScenario& scenario_;
  const sandbox::Runnable& program_;
  sandbox::Limits limits_;
  std::map<std::string, Attempt> attempts_;       // by input
  std::vector<std::chrono::microseconds> times_;  // of the runs that ended by themselves, sorted

  std::chrono::microseconds budget_{0}, program_time_{0}, own_time_at_start_{0};
  std::chrono::steady_clock::time_point started_;
  int reserved_ = 0;
};

}  // namespace lab::grading
