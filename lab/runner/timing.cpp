#include "runner/timing.hpp"

#include <algorithm>
#include <chrono>
#include <vector>

namespace lab {
namespace {

constexpr std::int64_t kLongSearchNs = 100'000'000;
constexpr std::int64_t kBudgetNs = 3'000'000;
constexpr std::int64_t kFewestRepeats = 3;
constexpr std::int64_t kMostRepeats = 101;

std::int64_t median(std::vector<std::int64_t>& samples) {
  const auto middle = samples.begin() + std::ssize(samples) / 2;
  std::nth_element(samples.begin(), middle, samples.end());
  return *middle;
}

}  // namespace

Timed time_once(Engine& engine, const StateSpace& space, const Query& query) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point began = Clock::now();
  const std::unique_ptr<Search> search = engine.set_up(space, query);
  const Clock::time_point ready = Clock::now();
  Result result = search->run(nullptr);
  const Clock::time_point done = Clock::now();
  return {std::move(result), std::chrono::nanoseconds(ready - began).count(),
          std::chrono::nanoseconds(done - ready).count()};
}

Timed time_search(Engine& engine, const StateSpace& space, const Query& query,
                  std::optional<int> repeats) {
  Timed timed = time_once(engine, space, query);
  if (!repeats && timed.setup_ns + timed.search_ns >= kLongSearchNs) return timed;

  std::vector<std::int64_t> setups, searches;
  std::int64_t spent = 0;
  const auto wants_more = [&] {
    const std::int64_t done = std::ssize(searches);
    if (repeats) return done < *repeats;
    return done < kFewestRepeats || (done < kMostRepeats && spent < kBudgetNs);
  };
  while (wants_more()) {
    const Timed sample = time_once(engine, space, query);
    setups.push_back(sample.setup_ns);
    searches.push_back(sample.search_ns);
    spent += sample.setup_ns + sample.search_ns;
  }
  return {std::move(timed.result), median(setups), median(searches),
          static_cast<int>(searches.size())};
}

}  // namespace lab
