#include "core/mazes.hpp"

#include <vector>

namespace lab {
namespace {

void open_cell(Grid& grid, int row, int col) { grid.codes[grid.index({0, row, col})] = '.'; }

}  // namespace

Grid scattered_maze(int rows, int cols, int wall_percent, Random& random) {
  Grid grid = Grid::filled(1, rows, cols, '.');
  for (char& code : grid.codes) code = random.percent(wall_percent) ? '#' : '.';
  grid.codes.front() = grid.codes.back() = '.';
  return grid;
}

Grid carved_maze(int rows, int cols, Random& random) {
  Grid grid = Grid::filled(1, rows, cols, '#');
  open_cell(grid, 0, 0);
  std::vector<Cell> trail = {Cell{}};
  std::vector<Cell> ahead;
  while (!trail.empty()) {
    const Cell here = trail.back();
    ahead.clear();
    for (const Cell jump : {Cell{0, 2, 0}, Cell{0, -2, 0}, Cell{0, 0, 2}, Cell{0, 0, -2}}) {
      const Cell room = here + jump;
      if (grid.contains(room) && grid.codes[grid.index(room)] == '#') ahead.push_back(room);
    }
    if (ahead.empty()) {
      trail.pop_back();
      continue;
    }
    const Cell room = random.pick(ahead);
    open_cell(grid, (here.row + room.row) / 2, (here.col + room.col) / 2);
    open_cell(grid, room.row, room.col);
    trail.push_back(room);
  }
  // Rooms lie on even rows and columns, so the last corner may need a way in.
  open_cell(grid, rows - 1, (cols - 1) / 2 * 2);
  open_cell(grid, rows - 1, cols - 1);
  return grid;
}

Grid serpentine_maze(int rows, int cols) {
  Grid grid = Grid::filled(1, rows, cols, '.');
  for (int row = 1; row < rows; row += 2) {
    grid.codes.replace(grid.index({0, row, 0}), cols, cols, '#');
    open_cell(grid, row, row % 4 == 1 ? cols - 1 : 0);
  }
  grid.codes.back() = '.';
  return grid;
}

}  // namespace lab
