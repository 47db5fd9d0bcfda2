// Examples that go as far as the problem allows in one direction. Many mistakes show only there: a
// limit on the depth, a board with no room beyond the input's numbers, a search of every route.
#include <algorithm>

#include "core/message.hpp"
#include "grading/cases/pool.hpp"
#include "grading/cases/value_changes.hpp"

namespace lab::grading {
namespace {

using Score = double (*)(const Example&);

double length_of_route(const Example& example) {
  return example.status == Status::kUnreachable ? 0 : static_cast<double>(example.figure);
}

// A case with a route counts for less, so that one change which cuts it off is kept.
double moves_in_vain(const Example& example) {
  return static_cast<double>(example.shape.cross_moves) * (example.found() ? 1 : 4);
}

double shortest_routes(const Example& example) { return example.shape.marking_late.least; }

class ExtremeExamples {
 public:
  ExtremeExamples(CaseDrawer& drawer, Pool& pool)
      : drawer_(drawer),
        pool_(pool),
        solver_(drawer.solver()),
        layout_(solver_.layout()),
        random_(drawer.random()) {}

  void add_all() {
    add_farthest_ends();
    if (layout_.declaration.grid() != nullptr) return;  // its mazes are extreme enough
    add_numbers_at_their_limits();
    add_blocked_routes();
    if (layout_.counts.empty()) return;
    add_climbed(length_of_route, tr_later("a long route"));
    if (layout_.ask() == Ask::kRegions) return;
    add_climbed(shortest_routes, tr_later("many equally short routes"));
    if (layout_.declaration.output.unreachable)
      add_climbed(moves_in_vain, tr_later("many routes to try"));
  }

 private:
  void allow(std::uint64_t effort) { stop_at_ = solver_.effort() + effort; }
  bool is_spent() const { return solver_.effort() > stop_at_; }

  void keep(std::optional<Example> example, const std::string& about) {
    if (!example) return;
    example->directed = true;
    const bool small = example->shape.near && example->text.size() < 1000;
    pool_.add(std::move(*example), small ? Example::Kind::kMedium : Example::Kind::kLong, about);
  }

  template <class Measure>
  const Example* best_by(const Measure& measure) const {
    const Example* best = nullptr;
    for (const Example& example : pool_.examples()) {
      if (measure(example) > (best != nullptr ? measure(*best) : 0)) best = &example;
    }
    return best;
  }

  // A corridor is the longest case of a maze, but not of a puzzle.
  void add_farthest_ends() {
    constexpr int kDraws = 60;
    const Example* known = best_by(length_of_route);
    double record = known != nullptr ? length_of_route(*known) : 0;
    if (record > 1000 || (!layout_.start.is_given() && !layout_.goal.is_given())) return;
    std::optional<Example> longest;
    allow(3'000'000);
    for (int i = 0; i < kDraws && !is_spent() && layout_.has_sizes(); ++i) {
      Recipe recipe = drawer_.random_recipe(3, i % 2 == 0 ? 6 : 24);
      recipe.steps = kNoDepthLimit;
      std::optional<Example> example = drawer_.draw(recipe, 2);
      if (!example || length_of_route(*example) <= record) continue;
      record = length_of_route(*example);
      longest = std::move(example);
    }
    keep(std::move(longest), tr_later("the longest route found"));
  }

  // Each number alone, in an ordinary case; and where obstacles are listed, with so many around
  // that end that the route must come from beyond the limit.
  void add_numbers_at_their_limits() {
    const Example* typical = best_by([](const Example& example) {
      return example.kind <= Example::Kind::kSmall && example.shape.near ? length_of_route(example)
                                                                         : 0;
    });
    if (typical == nullptr) return;
    const CaseInput ordinary = typical->input;
    allow(3 * solver_.most_states());
    for (const judge::Field* field : layout_.declaration.fields()) {
      if (!field->is_one_integer() || layout_.gives_a_size(field->name)) continue;
      const auto [low, high] = layout_.range_of(*field, field->each[0], ordinary);
      for (const std::int64_t limit : {high, low}) {
        if (is_spent()) return;
        CaseInput input = ordinary;
        set_number(input, field->name, limit);
        const Fields& starts = layout_.start.fields;
        const bool is_start = std::find(starts.begin(), starts.end(), field) != starts.end();
        std::optional<Example> example = hemmed_in(solver_, input, is_start ? 0 : 100);
        keep(example ? example : solver_.solve(input), tr_later("a number at its limit"));
      }
    }
  }

  // Obstacles that are scattered over a wide plane never stand in the way.
  void add_blocked_routes() {
    const Example* quickest = best_by([](const Example& example) {
      return example.kind == Example::Kind::kLarge && example.found()
                 ? 1 / static_cast<double>(example.work)
                 : 0;
    });
    if (quickest == nullptr) return;
    keep(hemmed_in(solver_, quickest->input, 100), tr_later("a goal behind obstacles"));
  }

  // From the best known case, and from the one with most room to improve.
  void add_climbed(Score score, const std::string& about) {
    constexpr std::size_t kMostBytes = 3000;
    const auto is_quick = [](const Example& example) {
      return example.shape.near && example.text.size() <= kMostBytes && !example.start_is_goal();
    };
    const Example* best = best_by([&](const Example& e) { return is_quick(e) ? score(e) : 0; });
    const Example* busiest = best_by([&](const Example& e) {
      return is_quick(e) ? static_cast<double>(e.shape.cross_moves) : 0;
    });
    if (best == nullptr || busiest == nullptr) return;
    const double record = score(*best_by(score));
    Example one = climb(*best, score), other = climb(*busiest, score);
    Example& winner = score(one) >= score(other) ? one : other;
    if (score(winner) >= record) keep(std::move(winner), about);
  }

  Example climb(Example example, Score score) {
    constexpr int kChanges = 500;
    allow(400'000);
    for (int i = 0; i < kChanges && !is_spent(); ++i) {
      CaseInput input = example.input;
      change_a_value(layout_, input, random_);
      if (i % 4 == 0) block_route(solver_, input, static_cast<int>(random_.between(0, 100)));
      std::optional<Example> next = solver_.solve(input);
      if (next && score(*next) >= score(example)) example = std::move(*next);
    }
    return example;
  }

  CaseDrawer& drawer_;
  Pool& pool_;
  Solver& solver_;
  const Layout& layout_;
  Random& random_;
  std::uint64_t stop_at_ = 0;
};

}  // namespace

void add_extreme_examples(CaseDrawer& drawer, Pool& pool) {
  ExtremeExamples(drawer, pool).add_all();
}

}  // namespace lab::grading
