// Times engines against each other, fairly: after a warm-up, and in turns, so that a busy moment
// on the machine falls on all of them alike.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "runner/case_run.hpp"

namespace lab {

struct EngineTimes {
  std::string name;
  std::uint64_t visited = 0;
  std::vector<std::int64_t> rounds_ns;  // setting up and searching

  double median_ns() const;
  // The range of the middle half of the rounds, as a share of the median.
  double spread() const;
  double ns_a_state() const;
};

struct Times {
  std::vector<EngineTimes> engines;

  std::size_t rounds() const { return engines.front().rounds_ns.size(); }
  // The queue engine, or the first when that is not among them.
  const EngineTimes& baseline() const;
  // How many times faster than the baseline.
  double ratio(const EngineTimes& engine) const;
  // Adds another case, round by round. Rounds that only one of the two has are dropped.
  void add(const Times& other);
};

struct CaseBench {
  CaseRun checked;  // the warm-up; a timed answer that differs from it adds a failed check
  Times times;
};

struct BenchPlan {
  std::optional<int> rounds;  // else as many as fit in a moment
  bool wants_path = true;
};

CaseBench bench_case(const Case& one, const Problem& problem, const Engines& engines,
                     const BenchPlan& plan);

}  // namespace lab
