// Mistakes that show only when something about a case is large. Each is named by making that one
// thing small, and seeing the program pass.
#include <algorithm>

#include "core/message.hpp"
#include "grading/explain/diagnosis.hpp"
#include "grading/models/faulty_searches.hpp"
#include "text/strings.hpp"

namespace lab::grading {
namespace {

// Calls `visit` on each cost that a list of the input gives.
template <class Visit>
void each_cost(const Layout& layout, CaseInput& input, const Visit& visit) {
  for (const judge::Field* list : layout.declaration.fields()) {
    const std::size_t width = list->each.size();
    if (!list->count || (width != 1 && !layout.has_cost_column(*list))) continue;
    std::vector<judge::Value>& items = input.fields.at(list->name).items;
    for (std::size_t at = width == 1 ? 0 : 2; at < items.size(); at += width) {
      auto* cost = std::get_if<std::int64_t>(&items[at]);
      if (cost != nullptr) visit(*cost, input.amount(list->each[at % width].range.low));
    }
  }
}

std::int64_t largest_number(const Layout& layout, Example example) {
  each_cost(layout, example.input, [&](std::int64_t cost, std::int64_t) {
    example.figure = std::max(example.figure, cost);
  });
  return example.figure;
}

// Nothing if the input is no valid case.
std::optional<Attempt> run_on(const Inquiry& inquiry, const CaseInput& input) {
  const std::optional<Example> example = inquiry.solver.solve(input);
  if (!example) return std::nullopt;
  return inquiry.examiner.run(example->text, example->answer);
}

bool passes(const Inquiry& inquiry, const CaseInput& input) {
  const std::optional<Attempt> attempt = run_on(inquiry, input);
  return attempt && attempt->passed();
}

// The same map with so many starts, in its first open cells; or the same graph with its first.
CaseInput with_starts(const Inquiry& inquiry, CaseInput input, std::size_t count) {
  const Layout& layout = inquiry.solver.layout();
  if (!layout.start.mark) {
    const judge::Field& list = *layout.start.fields.front();
    std::vector<judge::Value> items = input.fields.at(list.name).items;
    items.resize(std::min(items.size(), count * list.each.size()));
    set_rows(list, std::move(items), input);
    return input;
  }
  Grid grid = *input.map->grid;
  const std::string mark(1, *layout.start.mark);
  for (std::size_t i = 0; i < grid.size(); ++i) {
    if (grid.symbol(i) != mark && grid.symbol(i) != layout.palette.floor) continue;
    set_symbol(grid, i, count > 0 ? mark : layout.palette.floor);
    count -= count > 0 ? 1 : 0;
  }
  set_map(input, std::move(grid));
  return input;
}

Diagnosis check_many_starts(const Inquiry& inquiry, const Example& too_slow) {
  constexpr std::size_t kMany = 200, kSideBySide = 3000;
  if (!inquiry.solver.layout().start.several || too_slow.starts < kMany) return {};
  if (!passes(inquiry, with_starts(inquiry, too_slow.input, 1))) return {};
  // Starts that stand together keep the queue short, so a slow queue is not the cause.
  const std::optional<Attempt> together =
      run_on(inquiry, with_starts(inquiry, too_slow.input, kSideBySide));
  if (!together || !together->blew_up()) return {};
  return {Mistake::kSearchPerStart,
          tr("Your program runs out of time on a large input with many starts, and passes the same "
             "input with one.")};
}

Diagnosis check_stale_entries(const Inquiry& inquiry, const Example& too_slow) {
  constexpr double kTimesAsMuch = 100;
  if (!too_slow.has_costs || work_with_stale_entries(inquiry.solver.bind(too_slow.input)) <
                                 kTimesAsMuch * static_cast<double>(too_slow.work)) {
    return {};
  }
  CaseInput level = too_slow.input;
  each_cost(inquiry.solver.layout(), level, [](std::int64_t& cost, std::int64_t least) {
    cost = std::max<std::int64_t>(least, 2);
  });
  if (!passes(inquiry, level)) return {};
  return {
      Mistake::kStaleEntries,
      tr("Your program runs out of time where one vertex's cost is lowered many times, and passes "
         "the same graph with equal costs.")};
}

}  // namespace

Diagnosis check_slowness(const Inquiry& inquiry, const Example& too_slow) {
  const Diagnosis starts = check_many_starts(inquiry, too_slow);
  return starts.mistake ? starts : check_stale_entries(inquiry, too_slow);
}

Diagnosis check_totals(const Inquiry& inquiry, const Example& failing) {
  constexpr std::int64_t kLarge = 9999, kSmallCosts = 9;
  constexpr int kSmallPasses = 40, kCures = 3;
  const Layout& layout = inquiry.solver.layout();
  if (!failing.has_costs || largest_number(layout, failing) < kLarge) return {};
  std::vector<const Example*> failures = {&failing};
  int small_passes = 0;
  for (const Example* example : inquiry.mixed_pool()) {
    const bool small = example->shape.near && largest_number(layout, *example) < kLarge / 4;
    const bool wanted = small && small_passes < kSmallPasses && inquiry.examiner.within(80);
    const Attempt* attempt =
        wanted ? &inquiry.examiner.probe(*example) : inquiry.examiner.recall(example->text);
    if (attempt == nullptr) continue;
    if (small && !attempt->passed()) return {};
    small_passes += small ? 1 : 0;
    if (!attempt->passed() && std::ssize(failures) < kCures) failures.push_back(example);
  }
  for (const Example* failure : failures) {
    CaseInput cheap = failure->input;
    std::int64_t dearest = 0;
    each_cost(layout, cheap,
              [&](std::int64_t cost, std::int64_t) { dearest = std::max(dearest, cost); });
    each_cost(layout, cheap, [&](std::int64_t& cost, std::int64_t least) {
      cost = least + (cost - least) / (dearest / kSmallCosts + 1);
    });
    if (small_passes < kSmallPasses / 2 || !passes(inquiry, cheap)) return {};
  }
  return {Mistake::kTotalOverflow,
          tr_n("Your program passed the {n} input with small costs, and passes those that it "
               "failed once their costs are scaled down.",
               "Your program passed all {n} inputs with small costs, and passes those that it "
               "failed once their costs are scaled down.",
               small_passes)};
}

Diagnosis check_recursion(const Inquiry& inquiry, const Example& failing,
                          const Location& location) {
  constexpr std::uint64_t kShallow = 400;  // Python's own limit is 1000 calls
  const auto is_shallow = [](const Example& e) {
    return e.shape.whole && e.shape.pops_most < kShallow;
  };
  if (location.fault != Location::Fault::kStackFull || is_shallow(failing)) return {};
  for (const Example& example : *inquiry.suite.pool) {
    const Attempt* attempt = inquiry.examiner.recall(example.text);
    if (attempt != nullptr && !attempt->passed() && is_shallow(example)) return {};
  }
  return {
      Mistake::kRecursionTooDeep,
      tr("Your program is right on the small inputs tried, and fills its stack on a larger one.")};
}

}  // namespace lab::grading
