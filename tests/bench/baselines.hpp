// What the engines are measured against. None of it uses a rule or an engine.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "core/grid.hpp"

namespace lab::bench {

// The fewest steps between two cells of a map whose walls are '#'; -1 when there is no route.
using Solver = std::function<std::int64_t(Cell start, Cell goal)>;

// As the tutorials write it: a std::queue of points, a table of ints, and bounds checks. The grid
// must outlive the solver.
Solver tutorial_four_steps(const Grid& grid);
Solver tutorial_knight(const Grid& grid);

// Boost.Graph's most compact graph. Building it is not part of a solver's time.
Solver boost_csr(const Grid& grid, const std::vector<Cell>& offsets);
// The same for LEMON.
Solver lemon_static(const Grid& grid, const std::vector<Cell>& offsets);

// In the same style: the sum of a knight's distances from the first cell to all, on an empty board;
// the number of regions; and the least cost where each cell's digit is a free direction.
std::int64_t tutorial_knight_table(const Grid& grid);
std::int64_t tutorial_regions(Grid grid);
Solver tutorial_currents(const Grid& grid);

// How many positions the 8-puzzle has, by a search with an unordered_map of strings.
std::int64_t count_puzzle_with_strings();

}  // namespace lab::bench
