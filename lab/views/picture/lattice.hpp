// Places a graph's vertices on a square lattice so that characters can draw its edges: each runs
// along a row, a column or a diagonal, and meets nothing on its way.
#pragma once

#include <optional>
#include <vector>

#include "views/picture/graph.hpp"

namespace lab {

// A cell for each vertex, from row and column 0, within `cols` columns. Nothing if a short search
// finds no way.
std::optional<std::vector<Cell>> place_on_lattice(const GraphPicture& graph, int cols);

}  // namespace lab
