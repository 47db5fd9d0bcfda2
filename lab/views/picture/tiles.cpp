#include "views/picture/tiles.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/message.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

constexpr int kSmallSide = 32;  // a map no larger is always drawn whole
constexpr int kContextCells = 1;
constexpr int kMostLevels = 64;

std::int64_t divide_up(std::int64_t a, std::int64_t b) { return (a + b - 1) / b; }

Cell clamped(Cell cell, const Region& box) {
  return {std::clamp(cell.level, box.first.level, box.last.level),
          std::clamp(cell.row, box.first.row, box.last.row),
          std::clamp(cell.col, box.first.col, box.last.col)};
}

}  // namespace

bool Region::contains(Cell cell) const { return !empty() && clamped(cell, *this) == cell; }

void Region::include(Cell cell) {
  first = {std::min(first.level, cell.level), std::min(first.row, cell.row),
           std::min(first.col, cell.col)};
  last = {std::max(last.level, cell.level), std::max(last.row, cell.row),
          std::max(last.col, cell.col)};
}

Region Region::widened(int by, const Board& board) const {
  const Region most =
      board.grid ? of(*board.grid) : Region{{-kFar, -kFar, -kFar}, {kFar, kFar, kFar}};
  const auto moved = [](Cell cell, std::int64_t shift) {
    for (int Cell::*axis : {&Cell::row, &Cell::col})
      cell.*axis = static_cast<int>(std::clamp<std::int64_t>(cell.*axis + shift, -kFar, kFar));
    return cell;
  };
  return {clamped(moved(first, -by), most), clamped(moved(last, by), most)};
}

Region Region::around(Cell focus, std::int64_t levels, std::int64_t rows, std::int64_t cols) const {
  Region part = *this;
  const auto narrow = [&](int Cell::*axis, std::int64_t size) {
    if (size < 1 || size > std::int64_t{last.*axis} - first.*axis) return;
    part.first.*axis = static_cast<int>(
        std::clamp<std::int64_t>(focus.*axis - size / 2, first.*axis, last.*axis - size + 1));
    part.last.*axis = static_cast<int>(part.first.*axis + size - 1);
  };
  narrow(&Cell::level, levels);
  narrow(&Cell::row, rows);
  narrow(&Cell::col, cols);
  return part;
}

std::vector<std::string> level_names(const Board& board, const Region& region) {
  std::vector<std::string> names;
  for (int level = region.first.level; board.dimensions == 3 && level <= region.last.level; ++level)
    names.push_back(tr("level {number}", {{"number", level + board.origin}}));
  return names;
}

Region region_to_draw(const Board& board, const Region& busy) {
  Region region = (busy.empty() ? Region{Cell{}, Cell{}} : busy).widened(kContextCells, board);
  if (board.grid) {
    const Region map = Region::of(*board.grid);
    if (busy.empty() || std::max(map.rows(), map.cols()) <= kSmallSide ||
        2 * region.rows() * region.cols() >= map.rows() * map.cols()) {
      region.include({region.first.level, 0, 0});
      region.include({region.first.level, map.last.row, map.last.col});
      if (map.levels() <= kMostLevels) region = map;
    }
  }
  if (region.levels() > kMostLevels) region.last.level = region.first.level + kMostLevels - 1;
  return region;
}

Tiles::Tiles(const Board& board, const Region& region, int most_rows, int most_cols)
    : board_(board),
      region_(region),
      scale_(std::max(divide_up(region.rows(), std::max(most_rows, 1)),
                      divide_up(region.cols(), std::max(most_cols, 1)))),
      rows_(static_cast<int>(divide_up(region.rows(), scale_))),
      cols_(static_cast<int>(divide_up(region.cols(), scale_))),
      distances_(index({levels(), 0, 0}), kUnreached) {}

std::optional<Tile> Tiles::tile_of(Cell cell) const {
  if (!region_.contains(cell)) return std::nullopt;
  return Tile{cell.level - region_.first.level,
              static_cast<int>((std::int64_t{cell.row} - region_.first.row) / scale_),
              static_cast<int>((std::int64_t{cell.col} - region_.first.col) / scale_)};
}

Cell Tiles::first_cell(Tile tile) const {
  return {region_.first.level + tile.level, static_cast<int>(region_.first.row + tile.row * scale_),
          static_cast<int>(region_.first.col + tile.col * scale_)};
}

bool Tiles::is_wall(Tile tile) const {
  if (!board_.grid) return false;
  const Cell first = first_cell(tile);
  std::int64_t cells = 0, walls = 0;
  for (int row = first.row; row < first.row + scale_ && row <= region_.last.row; ++row) {
    for (int col = first.col; col < first.col + scale_ && col <= region_.last.col; ++col) {
      ++cells;
      walls += board_.open({first.level, row, col}) ? 0 : 1;
    }
  }
  // Walls that only part corridors fill about half of a block; such a block counts as open.
  return 3 * walls > 2 * cells;
}

void Tiles::record(std::span<const CellDistance> distances) {
  for (const CellDistance& one : distances) {
    const std::optional<Tile> tile = tile_of(one.cell);
    if (tile && scale_ > 1) farthest_ = std::max(farthest_, one.distance);
    if (!tile || one.distance >= distance(*tile)) continue;
    distances_[index(*tile)] = one.distance;
  }
  for (const Cost least : distances_) {
    if (least != kUnreached) farthest_ = std::max(farthest_, least);
  }
}

std::string Tiles::caveat() const {
  std::vector<std::string> parts;
  if (!board_.grid) {
    parts.emplace_back(tr("part of a board without edges"));
  } else if (const Grid& grid = *board_.grid; region_ != Region::of(grid)) {
    const std::string size =
        fmt::format("{}{} x {}", grid.levels > 1 ? fmt::format("{} x ", grid.levels) : "",
                    grid.rows, grid.cols);
    parts.push_back(tr("part of a {size} map", {{"size", size}}));
  }
  if (scale_ > 1)
    parts.push_back(tr("summarised in blocks of {side} x {side} cells", {{"side", scale_}}));
  return clauses(parts);
}

}  // namespace lab
