// Cells, offsets and the map, as a rule sees them.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "abi.h"

namespace bfslab {

// Counted from 0, whatever the scenario's origin.
struct Cell {
  int row = 0;
  int col = 0;
  int level = 0;
  friend bool operator==(const Cell&, const Cell&) = default;
};

// A jump from one cell to another. Without a label, its move is named like "(+1,-2)".
struct Offset {
  int row = 0;
  int col = 0;
  const char* label = nullptr;
  int level = 0;
};
using Offsets = std::vector<Offset>;

inline Cell operator+(Cell cell, const Offset& by) {
  return {cell.row + by.row, cell.col + by.col, cell.level + by.level};
}

// The scenario's map. Where it has none, every cell is open floor and there is no edge.
class Map {
 public:
  Map(const bfslab_map& raw, int dimensions) : raw_(raw), dimensions_(dimensions) {}

  int levels() const { return raw_.levels; }
  int rows() const { return raw_.rows; }
  int cols() const { return raw_.cols; }
  int origin() const { return raw_.origin; }
  int dimensions() const { return dimensions_; }
  bool has_edges() const { return raw_.symbols != nullptr; }

  bool contains(Cell cell) const {
    return !has_edges() ||
           (below(cell.row, rows()) && below(cell.col, cols()) && below(cell.level, levels()));
  }
  // On the map, and no wall.
  bool open(Cell cell) const {
    return !has_edges() || (contains(cell) && raw_.is_wall[raw_.symbols[index(cell)]] == 0);
  }
  // The cell's character; '#' off the map.
  char symbol(Cell cell) const {
    if (!has_edges()) return '.';
    return contains(cell) ? static_cast<char>(raw_.symbols[index(cell)]) : '#';
  }
  // The number written in the cell; 0 where there is none.
  int number(Cell cell) const {
    if (raw_.numbers != nullptr && contains(cell)) return raw_.numbers[index(cell)];
    const char digit = symbol(cell);
    return digit >= '0' && digit <= '9' ? digit - '0' : 0;
  }
  // Every cell that holds `wanted`, in reading order.
  std::vector<Cell> find(char wanted) const {
    std::vector<Cell> cells;
    for (std::uint64_t i = 0; i < size(); ++i) {
      if (static_cast<char>(raw_.symbols[i]) == wanted) cells.push_back(cell(i));
    }
    return cells;
  }

  // Cells are numbered from 0 to size() - 1, in reading order.
  std::uint64_t size() const { return static_cast<std::uint64_t>(levels()) * rows() * cols(); }
  std::uint64_t index(Cell cell) const {
    return (static_cast<std::uint64_t>(cell.level) * rows() + cell.row) * cols() + cell.col;
  }
  Cell cell(std::uint64_t index) const {
    const auto line = static_cast<int>(static_cast<unsigned>(index) / cols());
    const auto col = static_cast<int>(index) - line * cols();
    return levels() == 1 ? Cell{line, col} : Cell{line % rows(), col, line / rows()};
  }

  // "(row, col)" or "(level, row, col)", in the scenario's origin.
  std::string text(Cell cell) const {
    const std::string level = dimensions_ == 3 ? std::to_string(cell.level + origin()) + ", " : "";
    return "(" + level + std::to_string(cell.row + origin()) + ", " +
           std::to_string(cell.col + origin()) + ")";
  }

 private:
  // A negative value turns huge as unsigned, so one comparison tests both ends.
  static bool below(int value, int end) {
    return static_cast<unsigned>(value) < static_cast<unsigned>(end);
  }

  bfslab_map raw_;
  int dimensions_;
};

}  // namespace bfslab
