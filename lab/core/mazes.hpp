// Flat mazes of '.' and '#', made from a seed. The top left and bottom right cells are open.
#pragma once

#include "core/grid.hpp"
#include "core/random.hpp"

namespace lab {

// Each cell is a wall by chance, so the corners may be cut off from each other.
Grid scattered_maze(int rows, int cols, int wall_percent, Random& random);

// Corridors one cell wide, carved depth first; all of them are joined.
Grid carved_maze(int rows, int cols, Random& random);

// One corridor that sweeps every other row: about the longest route that a map can hold.
Grid serpentine_maze(int rows, int cols);

}  // namespace lab
