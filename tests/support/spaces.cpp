#include "support/spaces.hpp"

#include <algorithm>

namespace lab::test {
namespace {

Board board_of(Grid grid) {
  Board board{.dimensions = grid.levels > 1 ? 3 : 2};
  board.grid = std::make_shared<Grid>(std::move(grid));
  board.is_wall['#'] = 1;
  return board;
}

}  // namespace

std::span<const State> GraphSpace::successors(State from, std::vector<State>& buffer) const {
  const auto found = edges_.find(from);
  buffer = found == edges_.end() ? std::vector<State>{} : found->second;
  return buffer;
}

OffsetSpace::OffsetSpace(Grid grid, const std::vector<Cell>& offsets)
    : StateSpace(board_of(std::move(grid))) {
  const bool reversible = std::all_of(offsets.begin(), offsets.end(), [&](Cell jump) {
    return std::count(offsets.begin(), offsets.end(), Cell{-jump.level, -jump.row, -jump.col}) > 0;
  });
  declare({.id_bound = board().grid->size(),
           .reversible = reversible,
           .states_are_cells = true,
           .offsets = offsets,
           .ids_are_indices = true,
           .offsets_in_order = true});
}

std::span<const State> OffsetSpace::successors(State from, std::vector<State>& buffer) const {
  const Grid& grid = *board().grid;
  buffer.clear();
  for (const Cell jump : facts().offsets) {
    const Cell to = grid.cell(from) + jump;
    if (board().open(to)) buffer.push_back(grid.index(to));
  }
  return buffer;
}

Grid grid_of(const std::vector<std::string>& rows) {
  Grid grid{.rows = static_cast<int>(rows.size()), .cols = static_cast<int>(rows.at(0).size())};
  for (const std::string& row : rows) grid.append_characters(row);
  return grid;
}

std::map<State, std::uint64_t> brute_force_distances(const StateSpace& space,
                                                     const std::vector<State>& starts) {
  std::map<State, std::uint64_t> distances;
  for (const State start : starts) distances[start] = 0;
  std::vector<State> buffer;
  for (bool changed = true; changed;) {
    changed = false;
    for (const auto& [from, distance] : distances) {
      for (const State to : space.successors(from, buffer)) {
        const auto known = distances.find(to);
        if (known != distances.end() && known->second <= distance + 1) continue;
        distances[to] = distance + 1;
        changed = true;
      }
    }
  }
  return distances;
}

}  // namespace lab::test
