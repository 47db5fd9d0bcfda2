// Runs one case on several engines, and checks what they say.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "runner/timing.hpp"
#include "scenario/binder.hpp"

namespace lab {

struct Check {
  enum class Kind { kAgreement, kCertificate, kExpectation };
  Kind kind;
  bool holds;
  std::string text;  // what holds, or what is wrong
};

struct EngineRun : Timed {
  std::string name;
};

// One of several algorithms that are set side by side.
struct AlgorithmRun : Timed {
  Algorithm algorithm;
};

struct CaseRun {
  std::vector<EngineRun> engines;  // in the order asked for; only the reference keeps its path
  std::size_t reference = 0;       // the first that follows a queue's order, if any does
  std::vector<Check> checks;
  std::optional<Result> cheapest;        // see cheapest_route
  std::vector<AlgorithmRun> algorithms;  // none, unless several were asked for

  const Result& result() const { return engines[reference].result; }
  bool agree() const;
  bool holds() const;
  bool reached_limit() const;
};

struct Repeats {
  bool once = false;         // as for a run of many cases
  std::optional<int> count;  // as asked for; else time_search decides
};

using Engines = std::vector<std::unique_ptr<Engine>>;

// Timing, agreement and the certificate.
CaseRun run_engines(const StateSpace& space, const Query& query, const Engines& engines,
                    const Repeats& repeats);

// The same, and then the case's `expect`.
CaseRun run_case(const Case& one, const Problem& problem, const Engines& engines,
                 const Repeats& repeats);

// Runs the case with more algorithms, and checks that those which seek the cheapest route agree.
// Adds them, and any check that fails, to `run`.
void compare_algorithms(const Case& one, const Problem& problem,
                        const std::vector<Algorithm>& others, const Engines& engines,
                        const Repeats& repeats, CaseRun& run);

// Where the route that was found need not be the cheapest: Dijkstra's answer.
std::optional<Result> cheapest_route(const StateSpace& space, Query query, const Result& result);

}  // namespace lab
