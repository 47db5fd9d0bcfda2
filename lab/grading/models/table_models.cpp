// Models for the questions that are about more than one route.
#include <algorithm>

#include "core/message.hpp"
#include "core/places.hpp"
#include "grading/models/forecasts.hpp"

namespace lab::grading {
namespace {

// The greatest count that the answer would have without a modulus. It stops at 2^63.
std::uint64_t greatest_count(const Problem& problem) {
  Query query = problem.query;
  query.modulus = 0;
  try {
    const Result result = make_queue_engine()->search(*problem.space, query);
    std::uint64_t most = result.routes.value_or(0);
    for (const std::uint64_t count : result.table)
      most = std::max(most, count == kNotReached ? 0 : count);
    return most;
  } catch (const CostError&) {
    return kMostCost + 1;
  }
}

Model unreduced_model(std::string evidence, std::uint64_t right_below, std::uint64_t wrong_from) {
  return {Mistake::kCountNotReduced, std::move(evidence),
          [=](const Example& example, const Problem& problem) {
            const std::uint64_t modulus = problem.query.modulus;
            if (modulus == 0 || !example.shape.near) return Forecast::either();
            const std::uint64_t count = greatest_count(problem);
            if (count < (right_below != 0 ? right_below : modulus)) return Forecast::right();
            return count >= std::max(wrong_from, modulus) ? Forecast::wrong(Symptom::kNoCrash)
                                                          : Forecast::either();
          }};
}

// Whether so many passes, and a failure, were seen among the runs of each kind.
bool has_seen(std::span<const Sighting> seen, bool (*passes)(const Example&),
              bool (*fails)(const Example&)) {
  constexpr int kEnough = 8;
  const auto count = [&](bool right, bool (*is_wanted)(const Example&)) {
    return std::count_if(seen.begin(), seen.end(), [&](const Sighting& one) {
      return one.right == right && one.example->shape.near && is_wanted(*one.example);
    });
  };
  return count(true, passes) >= kEnough && count(false, fails) > 0;
}

}  // namespace

void add_route_count_models(std::vector<Model>& models) {
  constexpr std::uint64_t kBit = 1;
  models.push_back(
      unreduced_model(tr("Your program is right just until a count reaches the modulus."), 0, 0));
  models.push_back(
      unreduced_model(tr("Your program is right until a true count needs more than 32 bits."),
                      kBit << 31, kBit << 32));
  models.push_back(unreduced_model(
      tr("Your program is right until a true count needs about 64 bits."), kBit << 63, kBit << 63));
}

Model deep_table_model() {
  return {.mistake = Mistake::kNotBreadthFirst,
          .evidence =
              tr("Your program is right where there is one route to each place. Where there are "
                 "several, its distances are often too high, and never too low."),
          .forecast =
              [](const Example& example, const Problem& problem) {
                if (!example.shape.near) return Forecast::either();
                if (example.shape.tree && example.starts == 1) return Forecast::right();
                return forecast_never_too_low(example, problem.query);
              },
          .failures_needed = 6,
          .is_supported =
              [](std::span<const Sighting> seen) {
                return has_seen(
                    seen, [](const Example& e) { return e.shape.tree && e.shape.depth > 2; },
                    [](const Example& e) { return e.starts == 1; });
              }};
}

Model starts_in_turn_model() {
  return {.mistake = Mistake::kSearchPerStart,
          .evidence = tr(
              "Your program is right with one start. With several, its answer is often too high."),
          .forecast =
              [](const Example& example, const Problem& problem) {
                if (!example.shape.near) return Forecast::either();
                return example.starts == 1 ? Forecast::right()
                                           : forecast_never_too_low(example, problem.query);
              },
          .failures_needed = 4,
          .is_supported =
              [](std::span<const Sighting> seen) {
                return has_seen(
                    seen, [](const Example& e) { return e.starts == 1 && !e.shape.tree; },
                    [](const Example&) { return true; });
              }};
}

}  // namespace lab::grading
