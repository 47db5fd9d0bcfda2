#include "grading/cases/pool.hpp"

#include <algorithm>
#include <set>

#include "grading/cases/case_drawer.hpp"
#include "grading/cases/symbol_climb.hpp"
#include "text/strings.hpp"

namespace lab::grading {
namespace {

using Kind = Example::Kind;

constexpr int kSmallExamples = 360;
constexpr int kMediumExamples = 24;
constexpr int kClimbs = 90;
constexpr Anchor kFirstCorner{0}, kLastCorner{7};
constexpr std::uint64_t kFurthest = kNoDepthLimit;

class PoolDrawer {
 public:
  PoolDrawer(Solver& solver, Random& random)
      : solver_(solver),
        layout_(solver.layout()),
        random_(random),
        samples_(find_samples(solver)),
        drawer_(solver, samples_, random) {}

  std::vector<Example> draw() {
    for (const Example& sample : samples_.examples) keep(sample);
    begin(Kind::kSmall, 600'000);
    add_smallest();
    add_corners();
    if (layout_.scenario.base.walled_ends) add_walled_ends();
    for (int i = 0; i < kSmallExamples; ++i) add(random_recipe(2, 8), "a small case");
    begin(Kind::kSmall, 600'000);
    add_telling_symbols();
    begin(Kind::kMedium, 500'000);
    add_many_routes();
    for (int i = 0; i < kMediumExamples; ++i) add(random_recipe(9, 24), "a case of middle size");
    begin(Kind::kLong, 1'500'000);
    add_long_routes();
    begin(Kind::kLarge, 1'000'000);
    add_largest();
    return std::move(pool_);
  }

 private:
  // A costly rule gets fewer examples, so that building stays quick.
  void begin(Kind kind, std::uint64_t effort) {
    kind_ = kind;
    // Maps cost little for their size.
    const bool on_maps = kind == Kind::kLarge && !layout_.sides.empty();
    stop_at_ = solver_.effort() + (on_maps ? 12 * solver_.most_states() : effort);
  }

  const Example* keep(Example example) {
    if (!seen_.insert(example.text).second) return nullptr;
    return &pool_.emplace_back(std::move(example));
  }

  const Example* add(const Recipe& recipe, const std::string& about, bool directed = false) {
    if (solver_.effort() > stop_at_) return nullptr;
    std::optional<Example> example = drawer_.draw(recipe, kind_ <= Kind::kMedium ? 8 : 4);
    if (!example) return nullptr;
    const Fields fields = layout_.declaration.fields();
    const bool one_size = std::none_of(fields.begin(), fields.end(), [](const judge::Field* field) {
      return field->is_one_integer();
    });
    if (kind_ >= Kind::kLong && one_size && example->shape.whole && example->figure < 100)
      return nullptr;
    example->kind = kind_;
    example->directed = directed;
    example->about = example->start_is_goal() ? "the start is the goal" : fitting(about, recipe);
    if (example->status == Status::kUnreachable) example->about += ", with no route";
    return keep(std::move(*example));
  }

  // A description that speaks of corners or corridors holds only where the input can place them.
  std::string fitting(const std::string& about, const Recipe& recipe) const {
    const bool places_ends = layout_.scenario.rule->dimensions() != 0 && layout_.start.is_given() &&
                             layout_.goal.is_given();
    const bool lacks_corners = contains(about, "corner") && !places_ends;
    const bool lacks_walls = recipe.style == Style::kSerpentine && contains(about, "corridor") &&
                             layout_.declaration.grid() == nullptr;
    if (!lacks_corners && !lacks_walls) return about;
    return kind_ == Kind::kLarge ? "full size" : "an extreme case";
  }

  int number(int low, int high) { return static_cast<int>(random_.between(low, high)); }

  Anchor random_anchor(int corner, int inset) {
    return {corner, {number(0, 1), number(0, inset), number(0, inset)}};  // braces fix the order
  }

  Recipe random_recipe(int least, int most) {
    constexpr std::array kStyles = {Style::kOpen,      Style::kScattered, Style::kScattered,
                                    Style::kScattered, Style::kScattered, Style::kCarved,
                                    Style::kCarved,    Style::kLoops,     Style::kLoops,
                                    Style::kSerpentine};
    Recipe recipe{.rows = number(least, most), .cols = number(least, most)};
    if (layout_.sides.size() == 3) {
      recipe = {.rows = recipe.rows / 2 + 1, .cols = recipe.cols / 2 + 1};
      recipe.levels = number(1, most / 2);
    }
    if (random_.percent(20)) recipe.rows = recipe.levels = recipe.cols;
    if (random_.percent(4)) (random_.percent(50) ? recipe.rows : recipe.cols) = 1;
    recipe.style = random_.pick(kStyles);
    recipe.wall_percent = number(8, 40);
    recipe.walled = random_.percent(layout_.goal.is_given() ? 15 : 50);
    if (recipe.walled) recipe.rows += 2, recipe.cols += 2, recipe.levels += 2;
    recipe.plain = random_.percent(15);
    if (random_.percent(40) && !recipe.walled) {
      const int corner = number(0, 7);
      recipe.start = random_anchor(corner, 2);
      recipe.goal = random_anchor(random_.percent(50) ? corner : number(0, 7), 3);
    }
    // Where the input does not size the board, only the ends can keep a case small.
    if (random_.percent(layout_.sides.empty() ? 75 : 45)) {
      recipe.steps = random_.percent(4) ? 0 : number(1, layout_.sides.empty() ? most : 3 * most);
    }
    return recipe;
  }

  void add_smallest() {
    for (int side = 1; side <= 3; ++side) {
      for (const auto& [rows, cols] : {std::pair(side, side), {side, side + 1}, {side + 1, side}}) {
        const Recipe recipe{.rows = rows, .cols = cols, .levels = 1, .plain = true};
        for (const std::uint64_t steps : {1, 0}) {
          Recipe exact = recipe;
          exact.start = kFirstCorner;
          exact.steps = steps;
          add(exact, "the smallest input", side == 1 || (side == 2 && rows == cols));
        }
      }
    }
    for (int side = 2; side <= 5; ++side) {
      add({.rows = side, .cols = side, .start = kFirstCorner, .goal = kLastCorner},
          "corner to corner");
      add({.rows = side,
           .cols = side,
           .shut_goal = true,
           .start = kFirstCorner,
           .goal = kLastCorner},
          "a tiny case", side == 3);
    }
  }

  // An edge changes a distance only near it, and for jumps only in a corner.
  void add_corners() {
    const std::pair<Cell, Cell> kInsets[] = {{{0, 0, 0}, {0, 1, 1}}, {{0, 1, 1}, {0, 0, 0}},
                                             {{0, 1, 1}, {0, 2, 2}}, {{0, 2, 2}, {0, 1, 1}},
                                             {{0, 0, 0}, {0, 0, 1}}, {{0, 1, 0}, {0, 0, 0}},
                                             {{0, 2, 1}, {0, 0, 0}}, {{0, 3, 2}, {0, 0, 0}}};
    for (const int corner : {0, 1, 2, 7}) {
      for (const auto& [start, goal] : kInsets) {
        add({.rows = 6,
             .cols = 7,
             .big_values = true,
             .start = Anchor{corner, start},
             .goal = Anchor{corner, goal}},
            "both ends in one corner", &start == &kInsets[0].first && corner % 7 == 0);
      }
      add({.rows = 4, .cols = 6, .start = Anchor{corner}, .goal = Anchor{7 - corner}},
          "corner to corner", true);
    }
  }

  void add_walled_ends() {
    for (const int side : {1, 3}) {
      Recipe recipe{
          .rows = side, .cols = side, .plain = true, .start = kFirstCorner, .goal = kLastCorner};
      for (const Recipe::Buried end : {Recipe::Buried::kStart, Recipe::Buried::kGoal}) {
        recipe.buried = end;
        add(recipe, "an end on a wall", true);
      }
    }
  }

  void add_telling_symbols() {
    for (int i = 0; i < kClimbs && !layout_.palette.extras.empty(); ++i) {
      Recipe recipe = random_recipe(4, 9);
      recipe.plain = true;
      recipe.walled = recipe.walled && layout_.goal.is_given();
      if (recipe.style == Style::kOpen) recipe.style = Style::kCarved;
      const std::optional<Example> first = drawer_.draw(recipe, 8);
      if (!first || solver_.effort() > stop_at_) continue;
      for (Example& example : climb_with_symbols(solver_, *first, random_)) {
        example.about = "the map's symbols decide the answer";
        example.intricate = true;
        keep(std::move(example));
      }
    }
  }

  // The count of shortest routes, and of walks, grows exponentially with these.
  void add_many_routes() {
    for (const int side : {8, 11, 14, 17, 19, 22, 26}) {
      const int solid = layout_.sides.size() == 3 ? side / 2 + 1 : side;
      Recipe recipe{.rows = solid, .cols = solid, .levels = solid, .plain = true};
      recipe.walled = !layout_.goal.is_given();
      recipe.start = Anchor{0, recipe.walled ? Cell{0, 1, 1} : Cell{}};
      recipe.steps = kFurthest;
      if (layout_.sides.empty() || side < 14) recipe.steps = side;
      add(recipe, "many equally short routes");
      recipe.style = Style::kSerpentine;
      recipe.rows = recipe.cols = recipe.levels = solid / 2 + 2;
      add(recipe, "one winding corridor");
      recipe.style = Style::kOpen;
      recipe.rows = recipe.cols = recipe.levels = 2 * side;  // jumps cross a board in fewer moves
      recipe.steps = side;
      if (layout_.sides.size() == 2) add(recipe, "many equally short routes");
    }
  }

  // Just short of where 8 and 16 bits run out, and just past.
  void add_long_routes() {
    for (const std::uint64_t steps : {120, 134, 250, 262, 32'700, 32'800, 65'500, 65'600}) {
      int side = 4;
      while (static_cast<std::uint64_t>(side - 3) * (side - 3) / 2 < steps) ++side;
      Recipe recipe{.rows = side, .cols = side, .levels = side, .style = Style::kSerpentine};
      recipe.walled = !layout_.goal.is_given();
      recipe.plain = recipe.big_values = true;
      recipe.steps = steps;
      const Example* example = nullptr;
      for (const int corner : {0, 7}) {
        if (example != nullptr && static_cast<std::uint64_t>(example->figure) >= steps) break;
        recipe.start = Anchor{corner, recipe.walled ? Cell{0, 1, 1} : Cell{}};
        example = add(recipe, "a long route");
      }
      if (example == nullptr || static_cast<std::uint64_t>(example->figure) < steps) {
        if (layout_.sides.empty() || layout_.declaration.grid() == nullptr) return;
      }
      if (steps < 300) add_wide_route(recipe);
    }
  }

  // With few rows, even a long route may fit on a screen.
  void add_wide_route(Recipe recipe) {
    if (!layout_.may_be_oblong()) return;
    recipe.levels = 1;
    recipe.rows = 11;
    recipe.cols = static_cast<int>(*recipe.steps) / 4;
    recipe.start->corner = 0;
    add(recipe, "a long route");
  }

  void add_largest() {
    const Recipe largest{
        .rows = kLargest, .cols = kLargest, .levels = kLargest, .big_values = true};
    const auto add_one = [&](const std::string& about, const auto& change) {
      Recipe recipe = largest;
      change(recipe);
      add(recipe, about, true);
    };
    const bool door = !layout_.goal.is_given() && layout_.declaration.grid() != nullptr;
    const Anchor first{0, door ? Cell{0, 1, 1} : Cell{}};
    add_one("full size, corner to corner", [&](Recipe& r) {
      r.plain = true, r.walled = door, r.start = first, r.goal = kLastCorner;
    });
    add_one("full size, from the last corner", [&](Recipe& r) {
      r.style = Style::kScattered, r.wall_percent = 12, r.start = kLastCorner, r.goal = first;
    });
    add_one("full size, the longest route", [&](Recipe& r) {
      r.style = Style::kSerpentine, r.plain = true, r.walled = door, r.start = first;
      r.steps = kFurthest;
    });
    if (layout_.declaration.output.unreachable) {
      add_one("full size", [&](Recipe& r) { r.shut_goal = true, r.goal = Anchor{7, {2, 2, 2}}; });
    }
    add_one("full size", [&](Recipe& r) { r.style = Style::kLoops, r.walled = door; });
    if (layout_.declaration.grid() == nullptr) {
      add_one("full size, near the limit", [&](Recipe& r) {
        r.start = Anchor{7, {0, 1, 1}}, r.goal = kLastCorner;
      });
      for (int i = 0; i < 6; ++i)
        add_one("full size", [](Recipe& r) { r.style = Style::kScattered; });
    }
    if (layout_.may_be_oblong()) {
      for (const bool wide : {true, false}) {
        add_one("full length, but narrow", [&](Recipe& r) {
          (wide ? r.rows : r.cols) = r.levels = 3, r.start = kLastCorner, r.goal = kFirstCorner;
        });
      }
    }
  }

  Solver& solver_;
  const Layout& layout_;
  Random& random_;
  Samples samples_;
  CaseDrawer drawer_;
  std::vector<Example> pool_;
  std::set<std::string> seen_;
  Kind kind_ = Kind::kSmall;
  std::uint64_t stop_at_ = 0;
};

}  // namespace

std::vector<Example> draw_pool(Solver& solver, Random& random) {
  std::vector<Example> pool = PoolDrawer(solver, random).draw();
  if (!pool.empty()) return pool;
  const std::string& refusal = solver.last_refusal();
  throw InputError(solver.layout().scenario.judge->where(),
                   "no valid input could be generated; list one under 'cases' to start from" +
                       (refusal.empty() ? "" : ". The last try met: " + refusal));
}

}  // namespace lab::grading
