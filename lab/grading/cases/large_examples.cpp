// Examples with long routes, and of full size.
#include <algorithm>

#include "core/message.hpp"
#include "grading/cases/changes.hpp"
#include "grading/cases/pool.hpp"

namespace lab::grading {
namespace {

class LargeExamples {
 public:
  LargeExamples(CaseDrawer& drawer, Pool& pool)
      : drawer_(drawer),
        pool_(pool),
        solver_(drawer.solver()),
        layout_(solver_.layout()),
        has_map_(layout_.declaration.grid() != nullptr) {}

  void add_all() {
    stop_at_ = solver_.effort() + 1'500'000;
    add_long_routes();
    kind_ = Example::Kind::kLarge;
    allow_more_effort();
    add_largest();
    allow_more_effort();
    if (has_map_ && (!layout_.palette.is_plain() || largest(Status::kFound) == nullptr)) {
      add_symbols_at_full_size();
    }
    allow_more_effort();
    add_missing_outcomes();
    if (!layout_.has_sizes()) lengthen_the_longest();
  }

 private:
  // Maps and lists are large by their nature.
  void allow_more_effort() {
    stop_at_ = solver_.effort() + (!layout_.has_sizes() ? 1'000'000 : 12 * solver_.most_states());
  }
  bool is_spent() const { return solver_.effort() > stop_at_; }

  const Example* keep(std::optional<Example> example, const std::string& about) {
    if (!example) return nullptr;
    example->directed = kind_ == Example::Kind::kLarge;
    has_full_size_ = has_full_size_ || example->directed;
    const Fields fields = layout_.declaration.fields();
    const bool one_size = std::none_of(fields.begin(), fields.end(), [](const judge::Field* field) {
      return field->is_one_integer();
    });
    if (one_size && example->shape.whole && example->figure < 100) return nullptr;
    return &pool_.add(std::move(*example), kind_, about);
  }

  // Where the largest input has more states than a plain program can search, a smaller one serves.
  const Example* add(Recipe recipe, const std::string& about) {
    constexpr int kMostDivisor = 1 << 24;
    for (; !is_spent(); divisor_ *= 4) {
      recipe.divisor = divisor_;
      std::optional<Example> example = drawer_.draw(recipe, 4);
      const bool shrinks = !example && solver_.was_too_large() && recipe.rows == kLargest &&
                           !has_full_size_ && divisor_ < kMostDivisor;
      if (!shrinks) return keep(std::move(example), about);
      allow_more_effort();
    }
    return nullptr;
  }

  // Just short of where 8 and 16 bits run out, and just past.
  void add_long_routes() {
    for (const std::int64_t steps : {120, 134, 250, 262, 32'700, 32'800, 65'500, 65'600}) {
      int side = 4;
      while (std::int64_t{side - 3} * (side - 3) / 2 < steps * drawer_.corridors().width) ++side;
      Recipe recipe = drawer_.longest_route(side);
      recipe.steps = steps;
      const auto is_long = [&](const Example* one) { return one && one->figure >= steps; };
      bool made = is_long(add(recipe, tr_later("a long route")));
      recipe.start = kLastCorner;
      made = made || is_long(add(recipe, tr_later("a long route")));
      if (!made && !has_map_) return;
      if (steps > 300 || !layout_.may_be_oblong()) continue;
      // With few rows, even a long route may fit on a screen.
      recipe.levels = 1, recipe.rows = 11, recipe.cols = static_cast<int>(steps / 4);
      recipe.start = kFirstCorner;
      add(recipe, tr_later("a long route"));
    }
  }

  Recipe full_size(Style style) const {
    return {.rows = kLargest,
            .cols = kLargest,
            .levels = kLargest,
            .style = style,
            .walled = layout_.goal_is_a_way_out,
            .big_values = true};
  }

  void add_largest() {
    const bool corners = layout_.places_both_ends();
    Recipe recipe = full_size(Style::kOpen);
    recipe.plain = true, recipe.start = kFirstCorner, recipe.goal = kLastCorner;
    add(recipe, corners ? tr_later("full size, corner to corner") : tr_later("full size"));
    recipe = full_size(Style::kScattered);
    recipe.wall_percent = 12, recipe.start = kLastCorner, recipe.goal = kFirstCorner;
    add(recipe, corners ? tr_later("full size, from the last corner") : tr_later("full size"));
    add(drawer_.longest_route(kLargest), tr_later("full size, the longest route"));
    if (layout_.declaration.output.unreachable) {
      recipe = full_size(Style::kOpen);
      recipe.shut_goal = true, recipe.goal = Anchor{7, {2, 2, 2}};
      add(recipe, tr_later("full size"));
    }
    recipe = full_size(Style::kLoops);
    if (layout_.edge_list() != nullptr) recipe.steps = kNoDepthLimit;
    add(recipe, tr_later("full size"));
    if (layout_.states_are_points && !layout_.counts.empty()) {
      // Points that are spread over a whole wide plane never meet.
      add({.rows = 600, .cols = 600, .style = Style::kLoops, .steps = kNoDepthLimit},
          tr_later("a long list of points, close together"));
    }
    if (layout_.ask() == Ask::kRegions) {
      recipe = full_size(Style::kScattered);
      recipe.wall_percent = 55;
      add(recipe, tr_later("full size, with many regions"));
    }
    if (const judge::Field* edges = layout_.edge_list(); edges && layout_.has_cost_column(*edges)) {
      recipe = full_size(Style::kFunnel);
      recipe.start = kFirstCorner, recipe.goal = kLastCorner;
      allow_more_effort();
      add(recipe, tr_later("full size, where routes keep improving"));
    }
    if (!has_map_) {
      recipe = full_size(Style::kOpen);
      recipe.start = Anchor{7, {0, 1, 1}}, recipe.goal = kLastCorner;
      add(recipe, tr_later("full size, near the limit"));
      for (int i = 0; i < (layout_.counts.empty() ? 6 : 2); ++i)
        add(full_size(Style::kScattered), tr_later("full size"));
    }
    add_narrow(3);
  }

  void add_narrow(int width) {
    if (!layout_.may_be_oblong()) return;
    for (const bool wide : {true, false}) {
      Recipe recipe = full_size(Style::kOpen);
      (wide ? recipe.rows : recipe.cols) = recipe.levels = width;
      recipe.walled = false, recipe.start = kLastCorner, recipe.goal = kFirstCorner;
      add(recipe, tr_later("full length, but narrow"));
    }
  }

  // The longest of the full-size examples with this outcome; null if there is none.
  const Example* largest(Status status) const {
    const Example* best = nullptr;
    for (const Example& example : pool_.examples()) {
      const bool counts = example.kind == Example::Kind::kLarge && !example.start_is_goal() &&
                          (example.status == Status::kUnreachable) == (status != Status::kFound);
      if (counts && (best == nullptr || example.figure > best->figure)) best = &example;
    }
    return best;
  }

  // Small examples with this outcome, stretched: those where symbols matter, the longest first.
  void add_stretched(Status status, int wanted) {
    constexpr std::size_t kTried = 5;
    std::vector<Example> small;
    for (const Example& example : pool_.examples()) {
      const bool fits = example.kind <= Example::Kind::kSmall &&
                        (example.status == Status::kUnreachable) == (status != Status::kFound);
      if (fits) small.push_back(example);
    }
    std::stable_sort(small.begin(), small.end(), [](const Example& a, const Example& b) {
      return std::tuple(a.intricate, a.figure, a.shape.depth) >
             std::tuple(b.intricate, b.figure, b.shape.depth);
    });
    Recipe recipe = full_size(Style::kOpen);
    for (std::size_t i = 0; i < std::min(small.size(), kTried) && wanted > 0 && !is_spent(); ++i) {
      recipe.divisor = divisor_;
      const Cell size = drawer_.size_for(recipe);
      auto stretched = resize(solver_, small[i], size.row, size.col, drawer_.random());
      if (keep(std::move(stretched), tr_later("full size")) != nullptr) --wanted;
      if (solver_.was_too_large()) divisor_ *= 4;
    }
  }

  void add_symbols_at_full_size() {
    Recipe recipe = full_size(Style::kScattered);
    recipe.crowded = true, recipe.wall_percent = 12;
    add(recipe, tr_later("full size, with many symbols"));
    add_stretched(Status::kFound, largest(Status::kFound) == nullptr ? 3 : 1);
  }

  // Where an input is a few numbers, some near them may well need more steps.
  void lengthen_the_longest() {
    constexpr std::uint64_t kMovesInAll = 4'000'000, kMostChanges = 60;
    const Example* longest = largest(Status::kFound);
    if (longest == nullptr) return;
    const auto count = static_cast<int>(std::min(kMovesInAll / longest->work, kMostChanges));
    const std::vector<Example> found =
        lengthen(solver_, *longest, Changes::kAny, count, drawer_.random());
    if (!found.empty()) keep(found.back(), tr_later("full size"));
  }

  void add_missing_outcomes() {
    constexpr int kTries = 12;
    const bool may_lack_route = layout_.declaration.output.unreachable.has_value();
    const auto lacks_none = [&] {
      return may_lack_route && largest(Status::kUnreachable) == nullptr;
    };
    if (const Example* longest = largest(Status::kFound); longest != nullptr && lacks_none()) {
      keep(cut_off(solver_, *longest, drawer_.corridors().wall, drawer_.random()),
           tr_later("full size"));
    }
    if (lacks_none() && has_map_) add_stretched(Status::kUnreachable, 1);
    for (int width = 2; width > 0 && lacks_none(); --width) add_narrow(width);
    for (int i = 0; i < kTries && !is_spent(); ++i) {
      const bool lacks_route = largest(Status::kFound) == nullptr;
      if (!lacks_route && !lacks_none()) return;
      Recipe recipe = drawer_.random_recipe(2, 8);
      recipe.rows = recipe.cols = recipe.levels = kLargest;
      recipe.big_values = true, recipe.divisor = divisor_;
      recipe.shut_goal = !lacks_route;
      recipe.steps = lacks_route ? std::optional(kNoDepthLimit) : std::nullopt;
      std::optional<Example> example = drawer_.draw(recipe, 2);
      if (example && (example->status != Status::kUnreachable) == lacks_route) {
        keep(std::move(example), tr_later("full size"));
      }
    }
  }

  CaseDrawer& drawer_;
  Pool& pool_;
  Solver& solver_;
  const Layout& layout_;
  bool has_map_;
  Example::Kind kind_ = Example::Kind::kLong;
  std::uint64_t stop_at_ = 0;
  int divisor_ = 1;
  bool has_full_size_ = false;
};

}  // namespace

void add_large_examples(CaseDrawer& drawer, Pool& pool) { LargeExamples(drawer, pool).add_all(); }

}  // namespace lab::grading
