// Examples that a student can work by hand, or nearly.
#include <algorithm>
#include <utility>

#include "core/message.hpp"
#include "grading/cases/changes.hpp"
#include "grading/cases/pool.hpp"

namespace lab::grading {
namespace {

class SmallExamples {
 public:
  SmallExamples(CaseDrawer& drawer, Pool& pool)
      : drawer_(drawer),
        pool_(pool),
        solver_(drawer.solver()),
        layout_(solver_.layout()),
        random_(drawer.random()) {}

  void add_all() {
    constexpr int kSmall = 360, kMedium = 24;
    begin(Kind::kSmall, 600'000);
    add_smallest();
    add_corners();
    if (layout_.scenario.base.walled_ends) add_walled_ends();
    for (const End* end : {&layout_.start, &layout_.goal}) {
      if (!end->mark || !end->several) continue;
      add({.rows = 3, .cols = 4, .plain = true, .missing_mark = end->mark},
          end == &layout_.goal ? tr_later("a map without a goal")
                               : tr_later("a map without a start"),
          true);
    }
    if (layout_.ask() != Ask::kRoute && layout_.declaration.grid() != nullptr) {
      add_uniform_maps();
      add_mostly_walls();
    }
    for (int i = 0; i < kSmall; ++i) add(drawer_.random_recipe(2, 8), tr_later("a small case"));
    begin(Kind::kSmall, 1'000'000);
    if (layout_.palette.has_plain_floor && !layout_.palette.is_plain()) add_telling_symbols();
    begin(Kind::kSmall, 3'000'000);
    if (!layout_.palette.has_plain_floor || lacks_variety()) add_grown();
    begin(Kind::kSmall, 4'000'000);
    const std::uint64_t limit = layout_.scenario.base.max_depth;
    if (limit != kNoDepthLimit && layout_.fields_of("max_depth").empty()) {
      add_with_steps(limit, tr_later("a route that just keeps to the limit"));
      add_with_steps(limit + 1, tr_later("one step past the limit"));
    }
    begin(Kind::kMedium, 500'000);
    add_many_routes();
    if (layout_.ask() == Ask::kRouteCounts) add_countless_routes();
    for (int i = 0; i < kMedium; ++i)
      add(drawer_.random_recipe(9, 24), tr_later("a case of middle size"));
  }

 private:
  using Kind = Example::Kind;

  // A costly rule gets fewer examples, so that building stays quick.
  void begin(Kind kind, std::uint64_t effort) {
    kind_ = kind;
    stop_at_ = solver_.effort() + effort;
  }
  bool is_spent() const { return solver_.effort() > stop_at_; }

  void add(const Recipe& recipe, const std::string& about, bool directed = false) {
    std::optional<Example> example = is_spent() ? std::nullopt : drawer_.draw(recipe, 8);
    if (!example) return;
    example->directed = directed;
    pool_.add(std::move(*example), kind_, about);
  }

  // What speaks of corners holds only where the input can put the ends there.
  std::string in_corners(const std::string& about) const {
    return layout_.places_both_ends() ? about : tr_later("an extreme case");
  }

  void add_smallest() {
    for (int side = 1; side <= 3; ++side) {
      for (const auto& [rows, cols] : {std::pair(side, side), {side, side + 1}, {side + 1, side}}) {
        for (const std::uint64_t steps : {1, 0}) {
          add({.rows = rows,
               .cols = cols,
               .levels = 1,
               .plain = true,
               .start = kFirstCorner,
               .steps = steps},
              tr_later("the smallest input"), side == 1 || (side == 2 && rows == cols));
        }
      }
    }
    for (int side = 2; side <= 5; ++side) {
      Recipe recipe{.rows = side, .cols = side, .start = kFirstCorner, .goal = kLastCorner};
      add(recipe, in_corners(tr_later("corner to corner")));
      recipe.shut_goal = true;
      add(recipe, tr_later("a tiny case"), side == 3);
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
            in_corners(tr_later("both ends in one corner")),
            &start == &kInsets[0].first && corner % 7 == 0);
      }
      add({.rows = 4, .cols = 6, .start = Anchor{corner}, .goal = Anchor{7 - corner}},
          in_corners(tr_later("corner to corner")), true);
    }
  }

  // All wall, all floor, all starts: no region at all, or nothing left to reach.
  void add_uniform_maps() {
    constexpr std::size_t kMostSymbols = 6;
    const Palette& palette = layout_.palette;
    Symbols symbols = palette.walls;
    symbols.push_back(palette.floor);
    for (const Palette::Extra& extra : palette.extras) symbols.push_back(extra.symbol);
    const std::optional<Example> plain = drawer_.draw({.rows = 3, .cols = 3, .plain = true}, 8);
    for (std::size_t i = 0; plain && i < std::min(symbols.size(), kMostSymbols); ++i) {
      CaseInput input = plain->input;
      Grid grid = *input.map->grid;
      for (std::size_t at = 0; at < grid.size(); ++at) {
        if (!layout_.is_single_mark(grid.symbol(at))) set_symbol(grid, at, symbols[i]);
      }
      set_map(input, std::move(grid));
      std::optional<Example> example = solver_.solve(input);
      if (!example) continue;
      example->directed = true;
      pool_.add(std::move(*example), kind_, tr_later("a map of one symbol"));
    }
  }

  // Little to reach, and many small regions.
  void add_mostly_walls() {
    for (const int percent : {80, 60, 50}) {
      add({.rows = 4, .cols = 5, .style = Style::kScattered, .wall_percent = percent},
          tr_later("mostly walls"), true);
    }
  }

  // On a map or in a graph, they pass 32 bits and then 64.
  void add_countless_routes() {
    const bool has_map = layout_.declaration.grid() != nullptr;
    for (const int side : has_map ? std::array{20, 38, 40, 42} : std::array{9, 12, 13, 14}) {
      add({.rows = side,
           .cols = side,
           .style = has_map ? Style::kOpen : Style::kLayers,
           .plain = true,
           .start = kFirstCorner,
           .goal = kLastCorner,
           .steps = kNoDepthLimit},
          tr_later("very many shortest routes"), true);
    }
  }

  void add_walled_ends() {
    for (const int side : {1, 3}) {
      Recipe recipe{
          .rows = side, .cols = side, .plain = true, .start = kFirstCorner, .goal = kLastCorner};
      for (const Recipe::Buried end : {Recipe::Buried::kStart, Recipe::Buried::kGoal}) {
        recipe.buried = end;
        add(recipe, tr_later("an end on a wall"), true);
      }
    }
  }

  void add_lengthened(const Example& from, Changes changes, int count, const std::string& about) {
    for (Example& example : lengthen(solver_, from, changes, count, random_)) {
      example.intricate = true;
      pool_.add(std::move(example), kind_, about);
    }
  }

  void add_telling_symbols() {
    constexpr int kMaps = 90, kChanges = 24;
    for (int i = 0; i < kMaps && !is_spent(); ++i) {
      Recipe recipe = drawer_.random_recipe(4, 9);
      recipe.plain = true;
      recipe.walled = recipe.walled && !layout_.goal_is_a_way_out;
      if (recipe.style == Style::kOpen) recipe.style = Style::kCarved;
      if (const std::optional<Example> first = drawer_.draw(recipe, 8)) {
        add_lengthened(*first, Changes::kMoreSymbols, kChanges,
                       tr_later("the map's symbols decide the answer"));
      }
    }
  }

  static bool is_worth_growing(const Example& example) {
    constexpr int kMostCells = 300;
    return example.status != Status::kUnreachable && example.figure > 0 && example.shape.near &&
           (!example.input.map || example.input.map->grid->size() <= kMostCells);
  }

  bool lacks_variety() const {
    constexpr int kEnough = 40;
    const std::vector<Example>& all = pool_.examples();
    return std::count_if(all.begin(), all.end(), [](const Example& example) {
             return example.status != Status::kUnreachable && example.figure > 2;
           }) < kEnough;
  }

  // From the teacher's cases, and from the longer of two that are known.
  void add_grown() {
    constexpr int kRounds = 60, kChanges = 150;
    std::vector<Example> seeds, known;
    const std::vector<Example>& shown = drawer_.samples().seeds;
    std::copy_if(shown.begin(), shown.end(), std::back_inserter(seeds), is_worth_growing);
    std::size_t looked_at = 0;
    for (int round = 0; round < kRounds && !is_spent(); ++round) {
      for (; looked_at < pool_.examples().size(); ++looked_at) {
        const Example& example = pool_.examples()[looked_at];
        if (is_worth_growing(example)) known.push_back(example);
      }
      if (known.empty()) known = seeds;
      if (known.empty()) return;
      const Example& one = random_.pick(known);
      const Example& other = random_.pick(known);
      const Example& from = !seeds.empty() && random_.percent(25) ? random_.pick(seeds)
                            : one.figure > other.figure           ? one
                                                                  : other;
      const auto more_rows = static_cast<int>(random_.between(-1, 2));
      const auto more_cols =
          layout_.may_be_oblong() ? static_cast<int>(random_.between(-1, 2)) : more_rows;
      const std::optional<Example> resized =
          resize(solver_, from, from.sides[1] + more_rows, from.sides[2] + more_cols, random_);
      add_lengthened(
          resized.value_or(from), Changes::kAny, kChanges,
          layout_.ask() == Ask::kRoute ? tr_later("a winding route") : tr_later("a small case"));
    }
  }

  // Cases that need just so many steps, whatever the problem's limit.
  void add_with_steps(std::uint64_t steps, const std::string& about) {
    constexpr int kRounds = 200, kChanges = 300, kWanted = 2;
    std::optional<Example> longest;
    for (int round = 0, made = 0; round < kRounds && made < kWanted && !is_spent(); ++round) {
      Recipe recipe =
          drawer_.random_recipe(8, 8 + static_cast<int>(std::min<std::uint64_t>(steps, 24)));
      recipe.steps = steps;
      if (round % 4 == 0 || !longest) longest = drawer_.draw(recipe, 8);
      if (!longest || !layout_.declaration.output.found) continue;
      const auto grown = lengthen(solver_, *longest, Changes::kAny, kChanges, random_, steps);
      if (grown.empty()) continue;
      longest = grown.back();
      const std::optional<Preview> route = solver_.preview(longest->input, steps);
      if (!route || route->status != Status::kFound) longest.reset();
      if (!longest || static_cast<std::uint64_t>(route->figure) != steps) continue;
      longest->directed = true;
      pool_.add(*std::exchange(longest, std::nullopt), kind_, about);
      ++made;
    }
  }

  // The count of shortest routes, and of walks, grows exponentially with these.
  void add_many_routes() {
    for (const int side : {8, 11, 14, 17, 19, 22, 26}) {
      const int solid = layout_.sides.size() == 3 ? side / 2 + 1 : side;
      Recipe recipe = drawer_.longest_route(solid);
      recipe.big_values = recipe.top_costs = false;
      recipe.style = Style::kOpen;
      if (layout_.sides.empty() || side < 14) recipe.steps = side;
      add(recipe, tr_later("many equally short routes"));
      recipe.style = Style::kSerpentine;
      recipe.rows = recipe.cols = recipe.levels = solid / 2 + 2;
      add(recipe, layout_.declaration.grid() != nullptr ? tr_later("one winding corridor")
                                                        : tr_later("a long route"));
      recipe.style = Style::kOpen;
      recipe.rows = recipe.cols = recipe.levels = 2 * side;  // jumps cross a board in fewer moves
      recipe.steps = side;
      if (layout_.sides.size() == 2) add(recipe, tr_later("many equally short routes"));
    }
  }

  CaseDrawer& drawer_;
  Pool& pool_;
  Solver& solver_;
  const Layout& layout_;
  Random& random_;
  Kind kind_ = Kind::kSmall;
  std::uint64_t stop_at_ = 0;
};

}  // namespace

void add_small_examples(CaseDrawer& drawer, Pool& pool) { SmallExamples(drawer, pool).add_all(); }

}  // namespace lab::grading
