#include "grading/cases/map_drawer.hpp"

#include <algorithm>

#include "core/mazes.hpp"
#include "text/strings.hpp"

namespace lab::grading {
namespace {

Grid transposed(const Grid& grid) {
  Grid turned = Grid::filled(1, grid.cols, grid.rows, '.');
  for (int row = 0; row < grid.rows; ++row) {
    for (int col = 0; col < grid.cols; ++col) {
      turned.codes[turned.index({0, col, row})] = grid.codes[grid.index({0, row, col})];
    }
  }
  return turned;
}

Grid flat_maze(const Recipe& recipe, int rows, int cols, Random& random) {
  if (recipe.style == Style::kOpen) return Grid::filled(1, rows, cols, '.');
  if (recipe.style == Style::kScattered) {
    return scattered_maze(rows, cols, recipe.wall_percent, random);
  }
  if (recipe.style == Style::kSerpentine) {
    return random.percent(50) ? serpentine_maze(rows, cols)
                              : transposed(serpentine_maze(cols, rows));
  }
  Grid maze = carved_maze(rows, cols, random);
  if (random.percent(50)) std::reverse(maze.codes.begin(), maze.codes.end());
  for (char& code : maze.codes) {
    if (recipe.style == Style::kLoops && code == '#' && random.percent(20)) code = '.';
  }
  return maze;
}

// Corridors stay corridors in 3-D: every other level is a solid floor with one hole.
Grid solid_maze(const Recipe& recipe, Cell size, Random& random) {
  const bool has_floors = recipe.style == Style::kCarved || recipe.style == Style::kSerpentine;
  Grid maze{size.level, size.row, size.col};
  for (int level = 0; level < size.level; ++level) {
    if (has_floors && level % 2 == 1) {
      std::string floor(static_cast<std::size_t>(size.row) * size.col, '#');
      (level % 4 == 1 ? floor.back() : floor.front()) = '.';
      maze.codes += floor;
    } else {
      maze.codes += flat_maze(recipe, size.row, size.col, random).codes;
    }
  }
  return maze;
}

Grid walled_maze(const Recipe& recipe, Cell size, bool needs_a_door, Random& random) {
  const int top = size.level > 2 ? 1 : 0;
  const Grid inner = solid_maze(recipe, {size.level - 2 * top, size.row - 2, size.col - 2}, random);
  Grid maze = Grid::filled(size.level, size.row, size.col, '#');
  for (std::size_t first = 0; first < inner.size(); first += inner.cols) {
    maze.codes.replace(maze.index(inner.cell(first) + Cell{top, 1, 1}), inner.cols, inner.codes,
                       first, inner.cols);
  }
  if (needs_a_door) {
    const Cell last{size.level - 1 - top, size.row - 2, size.col - 2};
    const bool anywhere = recipe.style != Style::kSerpentine && random.percent(70);
    const Cell door = !anywhere
                          ? last + Cell{0, 1, 0}
                          : random.pick(std::array{Cell{top, 0, 1}, Cell{top, 1, 0},
                                                   last + Cell{0, 0, 1}, Cell{top, last.row, 0}});
    maze.codes[maze.index(door)] = '.';
  }
  return maze;
}

// From '#' and '.' to the problem's symbols.
Grid painted(const Grid& maze, const Palette& palette, const CaseInput& input, Random& random) {
  const auto is_single = [](const Symbols& symbols) {
    return symbols.size() == 1 && symbols[0].size() == 1;
  };
  Grid grid = maze;
  if (!palette.numbers && is_single(palette.walls) && is_single(palette.floor)) {
    const char wall = palette.walls[0][0], floor = palette.floor[0][0];
    for (char& code : grid.codes) code = code == '#' ? wall : floor;
    return grid;
  }
  std::int64_t low = 0, high = 0;
  if (palette.numbers) {
    low = input.amount(palette.numbers->low);
    high = std::max(low, input.amount(palette.numbers->high));
    // Rules compare numbers, or jump by them, so close ones make the richest cases.
    if (random.percent(80)) high = std::min(high, low + random.between(1, 4));
  }
  for (std::size_t i = 0; i < maze.size(); ++i) {
    const bool is_wall = maze.codes[i] == '#' && !palette.walls.empty();
    set_symbol(grid, i,
               is_wall           ? random.pick(palette.walls)
               : palette.numbers ? std::to_string(random.between(low, high))
                                 : random.pick(palette.floor));
  }
  return grid;
}

void scatter_extras(const Palette& palette, const Recipe& recipe, Grid& maze, Grid& grid,
                    Random& random) {
  const int chance = recipe.plain ? 0 : random.pick(std::array{30, 60, 90});
  for (const auto& [symbol, fixed_count] : palette.extras) {
    std::int64_t count = fixed_count.value_or(0);
    if (!fixed_count && random.percent(chance)) {
      count = random.percent(60) ? 1 : random.between(2, 2 + maze.cols / 8);
    }
    for (int tries = 0; count > 0 && tries < 200; ++tries) {
      const std::size_t at = random.below(maze.size());
      if (maze.codes[at] != '.') continue;
      maze.codes[at] = '#';  // taken
      set_symbol(grid, at, {symbol});
      --count;
    }
  }
}

}  // namespace

Grid draw_map(const Layout& layout, const Recipe& recipe, const CaseInput& input, Random& random) {
  std::vector<int> sides(3 - layout.sides.size(), 1);
  for (const judge::Amount& side : layout.sides) {
    sides.push_back(static_cast<int>(std::max<std::int64_t>(input.amount(side), 1)));
  }
  const Cell size{sides[0], sides[1], sides[2]};
  Grid maze = recipe.walled && size.row > 2 && size.col > 2
                  ? walled_maze(recipe, size, !layout.goal.is_given(), random)
                  : solid_maze(recipe, size, random);
  Grid grid = painted(maze, layout.palette, input, random);
  scatter_extras(layout.palette, recipe, maze, grid, random);
  return grid;
}

}  // namespace lab::grading
