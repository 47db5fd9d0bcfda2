#include "views/picture/lattice.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

namespace lab {
namespace {

constexpr int kMostTries = 40'000, kLatticeRows = 6;
constexpr Cell kDirections[] = {{0, 0, 1}, {0, 1, 0},  {0, -1, 0}, {0, 0, -1},
                                {0, 1, 1}, {0, -1, 1}, {0, 1, -1}, {0, -1, -1}};

// Backtracking, vertex by vertex. `taken_` counts in halves, so that crossing diagonals collide.
class LatticePlacer {
 public:
  LatticePlacer(const GraphPicture& graph, int cols, int longest_edge)
      : neighbours_(graph.vertices.size()),
        cells_(graph.vertices.size()),
        cols_(cols),
        longest_(longest_edge) {
    for (const GraphPicture::Link& link : graph.links) {
      if (link.from == link.to) continue;
      neighbours_[link.from].insert(link.to);
      neighbours_[link.to].insert(link.from);
    }
    for (std::size_t first = 0; first < cells_.size(); ++first) {
      std::size_t next = order_.size();
      for (add_to_order(first); next < order_.size(); ++next) {
        for (const std::size_t other : neighbours_[order_[next]]) add_to_order(other);
      }
    }
  }

  std::optional<std::vector<Cell>> place() {
    if (!place_from(0)) return std::nullopt;
    const auto [least, most] = bounds();
    std::vector<Cell> cells;
    for (const auto& cell : cells_)
      cells.push_back({0, cell->row - least.row, cell->col - least.col});
    return cells;
  }

 private:
  void add_to_order(std::size_t vertex) {
    if (std::count(order_.begin(), order_.end(), vertex) == 0) order_.push_back(vertex);
  }

  std::pair<Cell, Cell> bounds() const {
    Cell least, most;  // the first vertex is at 0
    for (const std::optional<Cell>& cell : cells_) {
      if (!cell) continue;
      least = {0, std::min(least.row, cell->row), std::min(least.col, cell->col)};
      most = {0, std::max(most.row, cell->row), std::max(most.col, cell->col)};
    }
    return {least, most};
  }

  // In line with a neighbour that has its place; or for the first of a part, beside the others.
  std::vector<Cell> candidates(std::size_t vertex) const {
    if (taken_.empty()) return {{}};
    std::vector<Cell> cells;
    for (const std::size_t other : neighbours_[vertex]) {
      for (int length = 1; cells_[other] && length <= longest_; ++length) {
        for (const Cell way : kDirections)
          cells.push_back(*cells_[other] + Cell{0, way.row * length, way.col * length});
      }
      if (!cells.empty()) return cells;
    }
    const auto [least, most] = bounds();
    for (int row = least.row; row <= most.row; ++row) cells.push_back({0, row, most.col + 1});
    for (int col = least.col; col <= most.col; ++col) cells.push_back({0, most.row, col});
    cells.push_back({0, most.row + 1, least.col});
    return cells;
  }

  // Takes the vertex's point and those of its edges, and lists them in `added`.
  bool take(std::size_t vertex, Cell cell, std::vector<Cell>& added) {
    const auto take_point = [&](Cell point) {
      if (!taken_.insert(point).second) return false;
      added.push_back(point);
      return true;
    };
    if (!take_point(cell + cell)) return false;
    for (const std::size_t other : neighbours_[vertex]) {
      if (!cells_[other]) continue;
      const int down = cells_[other]->row - cell.row, right = cells_[other]->col - cell.col;
      const int length = std::max(std::abs(down), std::abs(right));
      if (length > longest_ || down % length != 0 || right % length != 0) return false;
      for (int half = 1; half < 2 * length; ++half) {
        if (!take_point(cell + cell + Cell{0, down / length * half, right / length * half}))
          return false;
      }
    }
    return true;
  }

  bool place_from(std::size_t next) {
    if (next == order_.size()) return true;
    const std::size_t vertex = order_[next];
    for (const Cell cell : candidates(vertex)) {
      if (++tries_ > kMostTries) return false;
      std::vector<Cell> added;
      if (take(vertex, cell, added)) {
        cells_[vertex] = cell;
        const auto [least, most] = bounds();
        if (most.col - least.col < cols_ && most.row - least.row < kLatticeRows &&
            place_from(next + 1))
          return true;
        cells_[vertex].reset();
      }
      for (const Cell point : added) taken_.erase(point);
    }
    return false;
  }

  std::vector<std::set<std::size_t>> neighbours_;
  std::vector<std::optional<Cell>> cells_;
  std::vector<std::size_t> order_;
  std::set<Cell> taken_;
  int cols_, longest_;
  int tries_ = 0;
};

}  // namespace

std::optional<std::vector<Cell>> place_on_lattice(const GraphPicture& graph, int cols) {
  for (const int longest_edge : {1, 2}) {
    if (auto cells = LatticePlacer(graph, cols, longest_edge).place()) return cells;
  }
  return std::nullopt;
}

}  // namespace lab
