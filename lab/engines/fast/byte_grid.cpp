#include "engines/fast/byte_grid.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace lab::fast {
namespace {

// A cell's byte has two flags, and beneath them the number of the jump that entered it, from 1.
// So 0 stands for a wall, a start, and any seen cell of a search that wants no path.
constexpr unsigned kOpenFlag = ByteGrid::kOpen;
constexpr unsigned kGoalFlag = ByteGrid::kGoal - ByteGrid::kOpen;
constexpr unsigned kJumpBits = kGoalFlag - 1;

template <std::size_t kCount>
std::array<std::uint32_t, kCount> fixed(const std::vector<std::uint32_t>& steps) {
  std::array<std::uint32_t, kCount> copy{};
  std::copy_n(steps.begin(), kCount, copy.begin());
  return copy;
}

// Makes the next layer out of the cells of this one.
template <bool kKeepsJumps, class Steps>
struct Expander {
  std::uint8_t* cells;
  Steps steps;
  unsigned flags_met = 0;

  // The textbook's way. It is quickest where the processor can guess each `if`: in a corridor.
  std::uint32_t* with_branches(std::uint32_t from, std::uint32_t* out) {
    for (unsigned jump = 0; jump < steps.size(); ++jump) {
      const std::uint32_t to = from + steps[jump];
      if (cells[to] < kOpenFlag) continue;
      flags_met |= cells[to];
      cells[to] = kKeepsJumps ? jump + 1 : 0;
      *out++ = to;
    }
    return out;
  }

  // A wrong guess costs more than a few stores. So every neighbour is written to the list, and
  // the list's end moves past only those that were open.
  std::uint32_t* without_branches(std::uint32_t from, std::uint32_t* out) {
    for (unsigned jump = 0; jump < steps.size(); ++jump) {
      const std::uint32_t to = from + steps[jump];
      const unsigned old = cells[to];
      const unsigned was_open = old / kOpenFlag;
      flags_met |= old;
      cells[to] = kKeepsJumps ? (old & kJumpBits) + was_open * (jump + 1) : 0;
      *out = to;
      out += was_open;
    }
    return out;
  }
};

}  // namespace

ByteGrid::Layout::Layout(const GridMap& map) {
  const Grid& grid = map.grid();
  const Cell reach = map.jumps.reach;
  line_bytes = reach.col + grid.cols;
  level_lines = grid.rows + reach.row;
  reach_lines = reach.level * level_lines + reach.row;
  lines = reach_lines + (grid.levels - 1) * level_lines + grid.rows + reach_lines;
}

bool ByteGrid::suits(const GridMap& map) {
  constexpr std::uint64_t kAlwaysCheap = 1 << 16;
  const Layout layout(map);
  const auto bytes = static_cast<std::uint64_t>(layout.lines * layout.line_bytes);
  return map.jumps.offsets.size() <= kJumpBits && bytes <= 3 * map.grid().size() + kAlwaysCheap;
}

std::int64_t ByteGrid::line_of(Cell cell) const {
  return layout_.reach_lines + cell.level * layout_.level_lines + cell.row;
}

ByteGrid::Index ByteGrid::index_of(Cell cell) const {
  return static_cast<Index>(line_of(cell) * layout_.line_bytes + map_->jumps.reach.col + cell.col);
}

Cell ByteGrid::cell_at(Index index) const {
  const std::int64_t line = index / layout_.line_bytes - layout_.reach_lines;
  return {static_cast<int>(line / layout_.level_lines),
          static_cast<int>(line % layout_.level_lines),
          static_cast<int>(index % layout_.line_bytes) - map_->jumps.reach.col};
}

void ByteGrid::begin(const GridMap& map, std::span<const Cell> starts, std::span<const Cell> goals,
                     bool wants_path) {
  map_ = &map;
  goals_ = goals;
  wants_path_ = wants_path;
  layout_ = Layout(map);
  steps_.clear();
  for (const Cell jump : map.jumps.offsets) steps_.push_back(index_of(jump) - index_of({}));

  cells_.reserve(layout_.lines * layout_.line_bytes + map.jumps.reach.col);
  first_line_ = line_of(starts.front());
  end_line_ = line_of(starts.back()) + 1;
  copy_lines(first_line_, end_line_);

  depth_ = copied_depth_ = 0;
  visited_ = width_ = starts.size();
  met_goal_ = false;
  frontier_.reserve(width_);
  for (std::size_t i = 0; i < width_; ++i) {
    frontier_[i] = index_of(starts[i]);
    cells_[frontier_[i]] = 0;
  }
}

void ByteGrid::copy_lines_within(std::uint64_t more_jumps) {
  const std::int64_t more = static_cast<std::int64_t>(more_jumps) * layout_.reach_lines;
  const std::int64_t first = std::max<std::int64_t>(first_line_ - more, 0);
  const std::int64_t end = std::min(end_line_ + more, layout_.lines);
  copy_lines(first, first_line_);
  copy_lines(end_line_, end);
  first_line_ = first;
  end_line_ = end;
  copied_depth_ += more_jumps;
}

void ByteGrid::copy_lines(std::int64_t first, std::int64_t end) {
  if (first == end) return;
  const Grid& grid = map_->grid();
  const int border = map_->jumps.reach.col;
  std::fill_n(&cells_[first * layout_.line_bytes], (end - first) * layout_.line_bytes + border, 0);

  const std::int64_t last_row = line_of({grid.levels - 1, grid.rows - 1, 0});
  for (auto line = std::max(first, layout_.reach_lines); line < end && line <= last_row; ++line) {
    const auto index = static_cast<Index>(line * layout_.line_bytes + border);
    const Cell left = cell_at(index);
    if (left.row < grid.rows) copy_row(map_->codes_of_row(left.level, left.row), &cells_[index]);
  }

  auto goal = std::partition_point(goals_.begin(), goals_.end(),
                                   [&](Cell cell) { return line_of(cell) < first; });
  for (; goal != goals_.end() && line_of(*goal) < end; ++goal) cells_[index_of(*goal)] = kGoal;
}

void ByteGrid::copy_row(Bytes codes, std::uint8_t* cells) const {
  if (map_->is_wide()) return map_->kernels->mark_open(codes, map_->wall_codes, kOpen, cells);
  const auto& is_wall = map_->board->is_wall;
  for (const std::uint8_t code : codes) *cells++ = is_wall[code] == 0 ? kOpen : 0;
}

void ByteGrid::advance(Pause pause, std::vector<std::uint64_t>* layers) {
  constexpr std::uint64_t kFirstJumps = 16;
  constexpr std::size_t kSpareWidth = 64;
  while (depth_ < pause.depth && width_ > 0 && width_ < pause.width && visited_ <= pause.visited &&
         !met_goal_) {
    if (depth_ == copied_depth_) copy_lines_within(std::max(depth_, kFirstJumps));
    // The inner loop never checks for room, so it must pause before it could run out.
    const std::size_t widest = std::min(width_ + width_ / 4 + kSpareWidth, pause.width);
    const std::size_t room = std::min(widest * steps_.size(), map_->grid().size()) + 1;
    frontier_.reserve(room, width_);
    next_.reserve(room);

    const Pause sooner{std::min(pause.depth, copied_depth_), widest, pause.visited};
    // A count known to the compiler unrolls the loop over jumps, and keeps them in registers.
    if (steps_.size() == 4) {
      add_layers(fixed<4>(steps_), sooner, layers);
    } else if (steps_.size() == 6) {
      add_layers(fixed<6>(steps_), sooner, layers);
    } else if (steps_.size() == 8) {
      add_layers(fixed<8>(steps_), sooner, layers);
    } else {
      add_layers(std::span<const Index>(steps_), sooner, layers);
    }
  }
}

template <class Steps>
void ByteGrid::add_layers(Steps steps, Pause pause, std::vector<std::uint64_t>* layers) {
  if (wants_path_) return add_layers_keeping<true>(steps, pause, layers);
  add_layers_keeping<false>(steps, pause, layers);
}

// Works on local copies: a store to a byte might change any member, for all the compiler knows.
template <bool kKeepsJumps, class Steps>
[[gnu::noinline]] void ByteGrid::add_layers_keeping(Steps steps, Pause pause,
                                                    std::vector<std::uint64_t>* layers) {
  Expander<kKeepsJumps, Steps> expander{cells_.data(), steps};
  Index* frontier = frontier_.data();
  Index* next = next_.data();
  std::size_t width = width_;
  std::uint64_t depth = depth_, visited = visited_;
  do {
    Index* end = next;
    if (width == 1) {
      end = expander.with_branches(frontier[0], end);
    } else {
      for (std::size_t i = 0; i < width; ++i) end = expander.without_branches(frontier[i], end);
    }
    width = end - next;
    std::swap(frontier, next);
    if (width == 0) break;
    ++depth;
    visited += width;
    if (layers != nullptr) layers->push_back(width);
  } while (depth < pause.depth && width < pause.width && visited <= pause.visited &&
           (expander.flags_met & kGoalFlag) == 0);

  if (frontier != frontier_.data()) std::swap(frontier_, next_);
  width_ = width;
  depth_ = depth;
  visited_ = visited;
  met_goal_ = (expander.flags_met & kGoalFlag) != 0;
}

Cell ByteGrid::goal_met() const {
  return *std::find_if(goals_.begin(), goals_.end(), [&](Cell goal) {
    return first_line_ <= line_of(goal) && line_of(goal) < end_line_ &&
           cells_[index_of(goal)] != kGoal;
  });
}

void ByteGrid::walk_back(std::vector<Cell>& trail) const {
  Cell cell = trail.back();
  for (Index index = index_of(cell); cells_[index] != 0;) {
    const unsigned jump = cells_[index] - 1;
    index -= steps_[jump];
    cell = cell + opposite(map_->jumps.offsets[jump]);
    trail.push_back(cell);
  }
}

Bytes ByteGrid::row(int row) const {
  const Cell left{0, row, 0};
  if (line_of(left) < first_line_ || line_of(left) >= end_line_) return {};
  return {&cells_[index_of(left)], static_cast<std::size_t>(map_->grid().cols)};
}

}  // namespace lab::fast
