// The engine that gives up the queue's order for speed. docs/performance.md is its guided tour.
#pragma once

#include <cstddef>
#include <memory>

#include "engines/engine.hpp"

namespace lab::fast {

// These change how long a search takes, never its answer. Tests and benchmarks vary them.
struct Tuning {
  std::size_t kernels = 0;         // a position in supported_kernels()
  std::size_t wide_frontier = 64;  // the width at which bit tiles take over from the byte grid
};

std::unique_ptr<Engine> make_tuned_engine(const Tuning& tuning);

}  // namespace lab::fast
