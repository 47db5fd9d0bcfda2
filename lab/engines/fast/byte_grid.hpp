// The search for narrow frontiers: a byte a cell, and two lists that take turns as the frontier.
//
// The map is copied into one flat array with a border of walls as thick as the longest jump. A jump
// is then one addition, and one byte answers "on the map?", "no wall?" and "not seen?" at once.
// Rows are copied only as the search comes near them, so a short search of a large map is cheap,
// and nothing needs clearing afterwards. For a path, a seen cell keeps the jump that led to it.
// Cells are found in exactly a queue's order.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engines/fast/buffer.hpp"
#include "engines/fast/byte_layers.hpp"
#include "engines/fast/grid_map.hpp"
#include "engines/fast/trail.hpp"

namespace lab::fast {

class ByteGrid {
 public:
  // The values of a cell that can still be entered.
  static constexpr std::uint8_t kOpen = kOpenFlag;
  static constexpr std::uint8_t kGoal = kOpenFlag | kGoalFlag;

  // False for more jumps than a byte can number, or a border that would dwarf the map.
  static bool suits(const GridMap& map);

  // Starts and goals are open cells, all different. The goals are sorted, and outlive the search.
  void begin(const GridMap& map, std::span<const Cell> starts, std::span<const Cell> goals,
             bool wants_path);
  // Adds whole layers until a pause, a goal, or the end. Appends their sizes to `layers`, if given.
  void advance(Pause pause, std::vector<std::uint64_t>* layers);

  std::uint64_t depth() const { return now_.depth; }
  std::uint64_t visited() const { return now_.visited; }
  std::size_t width() const { return now_.width; }
  Cell frontier_cell(std::size_t i) const { return cell_at(frontier_[i]); }
  bool met_goal() const { return now_.met_goal; }
  // `trail` ends at a seen cell. Extends it back to a start.
  void walk_back(Trail trail) const;

  // For taking turns with bit tiles, on a flat map, where no path is wanted.
  std::span<std::uint8_t> row(int row) const;  // empty until it has been copied
  void copy_every_row() { copy_lines_within(layout_.lines); }
  void resume(std::span<const Cell> frontier, std::uint64_t depth, std::uint64_t visited);

  // For searches with a loop of their own. `load` copies the whole map, and gives its bytes.
  std::span<std::uint8_t> load(const GridMap& map);
  std::uint8_t* cells() const { return cells_.data(); }
  std::ptrdiff_t index_of(Cell cell) const;
  // Calls `search` with each jump as a change of index. A count known to the compiler unrolls the
  // loop over jumps, and keeps them in registers.
  void with_steps(auto search) const {
    if (steps_.size() == 4) return search(fixed_steps<4>());
    if (steps_.size() == 6) return search(fixed_steps<6>());
    if (steps_.size() == 8) return search(fixed_steps<8>());
    search(std::span<const std::ptrdiff_t>(steps_));
  }

  // From the index of a cell's byte to its index in the grid, which has no borders.
  struct Unpadding {
    Index of(Index index) const {
      const Index past_first = index - first, line = past_first / line_bytes;
      const Index levels_before = level_gap == 0 ? 0 : line / level_lines;
      return past_first - line * line_gap - levels_before * level_gap;
    }
    Index first, line_bytes, line_gap, level_lines, level_gap;
  };
  Unpadding unpadding() const;

 private:
  template <std::size_t kCount>
  std::array<std::ptrdiff_t, kCount> fixed_steps() const {
    std::array<std::ptrdiff_t, kCount> copy{};
    std::copy_n(steps_.begin(), kCount, copy.begin());
    return copy;
  }

  // The array is made of lines: the map's rows, and rows of border around each level.
  struct Layout {
    Layout() = default;
    explicit Layout(const GridMap& map);
    std::int64_t line_bytes = 0;   // a border, which the line before shares; a row; some slack
    std::int64_t level_lines = 0;  // a level's rows, and the border after them
    std::int64_t reach_lines = 0;  // the most that a jump crosses; also the first and last border
    std::int64_t lines = 0;
  };

  std::int64_t line_of(Cell cell) const;
  void lay_out(const GridMap& map);
  Cell cell_at(Index index) const;

  void copy_lines_within(std::uint64_t more_jumps);
  void copy_lines(std::int64_t first, std::int64_t end);
  void copy_row(Bytes codes, std::uint8_t* cells) const;

  template <bool kKeepsJumps, class Steps>
  void advance_by(Steps steps, Pause pause, std::vector<std::uint64_t>* layers);
  bool may_go_on(Pause pause) const;
  std::size_t make_room(std::size_t widest);

  const GridMap* map_ = nullptr;
  std::span<const Cell> goals_;
  bool wants_path_ = false;
  Layout layout_;
  std::vector<std::ptrdiff_t> steps_;  // each jump as a change of index

  Buffer<std::uint8_t> cells_;
  std::int64_t first_line_ = 0, end_line_ = 0;  // the lines copied so far
  std::uint64_t copied_depth_ = 0;              // they hold every cell up to this depth

  Buffer<Index> frontier_, next_;
  Progress now_;
};

}  // namespace lab::fast
