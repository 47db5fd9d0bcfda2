#include "work.hpp"

#include <benchmark/benchmark.h>
#include <malloc.h>

#include <chrono>

namespace lab::bench {
namespace {

double heap_bytes() {
  const auto heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd);
}

}  // namespace

void Work::add(const std::string& contender, const std::function<void()>& prepare,
               const std::function<Job()>& make_job) {
  const auto measure = [=, *this](benchmark::State& state) {
    prepare();
    time(make_job, state);
  };
  benchmark::RegisterBenchmark((name_ + "/" + contender).c_str(), measure)
      ->Unit(benchmark::kMicrosecond);
  has_baseline_ = true;
}

void Work::time(const std::function<Job()>& make_job, benchmark::State& state) const {
  const double heap_before = heap_bytes();
  const Job job = make_job();
  const std::int64_t answer = job();
  const double bytes = heap_bytes() - heap_before;
  if (answer != baseline_->answer.value_or(answer)) {
    any_wrong_answer = true;
    return state.SkipWithError("its answer is not the baseline's");
  }
  baseline_->answer = answer;

  const auto began = std::chrono::steady_clock::now();
  for ([[maybe_unused]] auto round : state) benchmark::DoNotOptimize(job());
  const std::chrono::duration<double> all = std::chrono::steady_clock::now() - began;
  const double seconds = all.count() / static_cast<double>(state.iterations());

  std::optional<double>& best = baseline_->seconds;
  if (!has_baseline_) best = std::min(seconds, best.value_or(seconds));
  if (best) state.counters["ratio"] = *best / seconds;
  if (states_ == 0) return;
  state.counters["ns_a_state"] = 1e9 * seconds / states_;
  state.counters["kept_bytes_a_state"] = bytes / states_;
}

}  // namespace lab::bench
