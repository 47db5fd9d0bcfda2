// What `bfslab bench` shows, as cases finish.
#pragma once

#include <memory>
#include <string>

#include "runner/bench.hpp"
#include "views/terminal.hpp"

namespace lab {

// Each call returns the text to print now, which may be none.
class BenchReport {
 public:
  virtual ~BenchReport() = default;
  virtual std::string add(const Case& one, const Problem& problem, const CaseBench& bench) = 0;
  virtual std::string finish() = 0;
};

// A table with bars for each case or, with `in_sum`, one for all of them together.
std::unique_ptr<BenchReport> bench_tables(const Scenario& scenario, const Terminal& terminal,
                                          bool in_sum);
// One line of JSON, printed only once it is whole.
std::unique_ptr<BenchReport> bench_json(const Scenario& scenario);

}  // namespace lab
