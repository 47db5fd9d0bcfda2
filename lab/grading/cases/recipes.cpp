// The recipes that the drawer offers, and how it finds the corridors that suit a rule.
#include <algorithm>

#include "grading/cases/case_drawer.hpp"
#include "grading/cases/field_drawer.hpp"

namespace lab::grading {
namespace {

Symbols open_symbols(const Palette& palette) {
  constexpr std::size_t kMostTried = 12;
  Symbols symbols = {palette.floor};
  if (palette.numbers) {
    const std::int64_t low = palette.numbers->low.number;
    for (const std::int64_t number : {low + 1, low + 2, palette.numbers->high.number}) {
      symbols.push_back(std::to_string(number));
    }
  }
  for (const Palette::Extra& extra : palette.extras) symbols.push_back(extra.symbol);
  symbols.resize(std::min(symbols.size(), kMostTried));
  return symbols;
}

}  // namespace

void CaseDrawer::find_corridors() {
  constexpr int kSide = 21, kWidest = 3;
  const Palette& palette = layout_.palette;
  corridors_ = {palette.floor, palette.walls.empty() ? "" : palette.walls.front()};
  if (layout_.declaration.grid() == nullptr) return;
  Recipe recipe = longest_route(kSide);
  recipe.levels = 1;
  const Cell size = size_for(recipe);
  const Symbols open = open_symbols(palette);
  Corridors best = corridors_;
  std::int64_t longest = 0;
  for (int width = 1; width <= kWidest; ++width) {
    for (const std::string& floor : palette.has_plain_floor ? Symbols{palette.floor} : open) {
      for (const std::string& wall : palette.walls.empty() ? open : Symbols{palette.walls[0]}) {
        corridors_ = {floor, wall == floor ? "" : wall, width};
        const std::optional<Example> example = draw(recipe, 2);
        // A stranger choice must be clearly better.
        if (!example || 2 * example->figure <= 3 * longest) continue;
        best = corridors_;
        longest = example->figure;
      }
    }
    if (4 * longest >= std::int64_t{size.row} * size.col) break;
  }
  corridors_ = best;
  valid_drafts_ = 0;
}

Recipe CaseDrawer::longest_route(int side) const {
  return {.rows = side,
          .cols = side,
          .levels = side,
          .style = Style::kSerpentine,
          .walled = layout_.goal_is_a_way_out,
          .plain = true,
          .big_values = true,
          .top_costs = true,
          .start = kFirstCorner,
          .steps = kNoDepthLimit};
}

Recipe CaseDrawer::random_recipe(int least, int most) {
  constexpr std::array kStyles = {
      Style::kOpen,   Style::kScattered, Style::kScattered, Style::kScattered, Style::kScattered,
      Style::kCarved, Style::kCarved,    Style::kLoops,     Style::kLoops,     Style::kSerpentine};
  const auto number = [&](int low, int high) {
    return static_cast<int>(random_.between(low, high));
  };
  const auto anchor = [&](int corner, int inset) {
    return Anchor{corner,
                  {number(0, 1), number(0, inset), number(0, inset)}};  // braces fix the order
  };
  Recipe recipe{.rows = number(least, most), .cols = number(least, most)};
  if (layout_.sides.size() == 3) {
    recipe = {.rows = recipe.rows / 2 + 1, .cols = recipe.cols / 2 + 1};
    recipe.levels = number(1, most / 2);
  }
  if (random_.percent(20)) recipe.rows = recipe.levels = recipe.cols;
  if (random_.percent(4)) (random_.percent(50) ? recipe.rows : recipe.cols) = 1;
  recipe.style = random_.pick(kStyles);
  recipe.wall_percent = number(8, 40) / (corridors_.width * corridors_.width);
  if (corridors_.width > 1) recipe.rows += recipe.rows / 2, recipe.cols += recipe.cols / 2;
  recipe.walled = layout_.promises.walled_border || random_.percent(layout_.goal_is_a_way_out  ? 50
                                                                    : layout_.start.is_given() ? 15
                                                                                               : 0);
  if (recipe.walled) recipe.rows += 2, recipe.cols += 2, recipe.levels += 2;
  if (const judge::Field* edges = layout_.edge_list(); edges && layout_.has_cost_column(*edges)) {
    recipe.big_values = random_.percent(20);
    recipe.top_costs = recipe.big_values && random_.percent(50);
  }
  recipe.plain = random_.percent(15);
  recipe.crowded = !recipe.plain && random_.percent(15);
  if (random_.percent(40) && !recipe.walled) {
    const int corner = number(0, 7);
    recipe.start = anchor(corner, 2);
    recipe.goal = anchor(random_.percent(50) ? corner : number(0, 7), 3);
  }
  // Where the input does not size the board, only the ends can keep a case small.
  if (random_.percent(layout_.sides.empty() ? 75 : 45)) {
    recipe.steps = random_.percent(4) ? 0 : number(1, layout_.sides.empty() ? most : 3 * most);
  }
  return recipe;
}

Cell CaseDrawer::size_for(const Recipe& recipe) {
  return layout_.size_of(
      draw_fields(layout_, recipe, samples_.vocabulary, solver_.most_states(), random_));
}

}  // namespace lab::grading
