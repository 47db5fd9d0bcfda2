#include "engines/fast/byte_grid.hpp"

#include <algorithm>

namespace lab::fast {

ByteGrid::Layout::Layout(const GridMap& map) {
  const Grid& grid = map.grid();
  const Cell reach = map.jumps.reach;
  line_bytes = reach.col + grid.cols;
  // Rows about a power of two apart would compete for the same few places in the cache.
  if (line_bytes > 8 * kCacheLine && (line_bytes + kCacheLine / 2) / kCacheLine % 4 == 0) {
    line_bytes += kCacheLine;
  }
  level_lines = grid.rows + reach.row;
  reach_lines = reach.level * level_lines + reach.row;
  lines = reach_lines + (grid.levels - 1) * level_lines + grid.rows + reach_lines;
}

bool ByteGrid::suits(const GridMap& map) {
  constexpr std::uint64_t kAlwaysCheap = 1 << 16;
  const Layout layout(map);
  const auto bytes = static_cast<std::uint64_t>(layout.lines * layout.line_bytes);
  return map.jumps.offsets.size() <= kMostJumps && bytes <= 3 * map.grid().size() + kAlwaysCheap;
}

std::int64_t ByteGrid::line_of(Cell cell) const {
  return layout_.reach_lines + cell.level * layout_.level_lines + cell.row;
}

std::ptrdiff_t ByteGrid::index_of(Cell cell) const {
  return line_of(cell) * layout_.line_bytes + map_->jumps.reach.col + cell.col;
}

Cell ByteGrid::cell_at(Index index) const {
  const std::int64_t line = index / layout_.line_bytes - layout_.reach_lines;
  return {static_cast<int>(line / layout_.level_lines),
          static_cast<int>(line % layout_.level_lines),
          static_cast<int>(index % layout_.line_bytes) - map_->jumps.reach.col};
}

ByteGrid::Unpadding ByteGrid::unpadding() const {
  const Grid& grid = map_->grid();
  const std::int64_t border_lines = grid.levels > 1 ? layout_.level_lines - grid.rows : 0;
  return {.first = static_cast<Index>(index_of({})),
          .line_bytes = static_cast<Index>(layout_.line_bytes),
          .line_gap = static_cast<Index>(layout_.line_bytes - grid.cols),
          .level_lines = static_cast<Index>(layout_.level_lines),
          .level_gap = static_cast<Index>(border_lines * grid.cols)};
}

void ByteGrid::lay_out(const GridMap& map) {
  map_ = &map;
  layout_ = Layout(map);
  steps_.clear();
  for (const Cell jump : map.jumps.in_order) steps_.push_back(index_of(jump) - index_of({}));
  cells_.reserve(layout_.lines * layout_.line_bytes + map.jumps.reach.col);
}

std::span<std::uint8_t> ByteGrid::load(const GridMap& map) {
  lay_out(map);
  goals_ = {};
  copy_lines(0, layout_.lines);
  return {cells(),
          static_cast<std::size_t>(layout_.lines * layout_.line_bytes) + map.jumps.reach.col};
}

void ByteGrid::begin(const GridMap& map, std::span<const Cell> starts, std::span<const Cell> goals,
                     bool wants_path) {
  lay_out(map);
  goals_ = goals;
  wants_path_ = wants_path;
  const auto [top, bottom] = std::minmax_element(starts.begin(), starts.end());
  first_line_ = line_of(*top);
  end_line_ = line_of(*bottom) + 1;
  copy_lines(first_line_, end_line_);
  resume(starts, 0, starts.size());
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

  const auto first_level = static_cast<int>(std::max<std::int64_t>(first - layout_.reach_lines, 0) /
                                            layout_.level_lines);
  for (int level = first_level; level < grid.levels && line_of({level, 0, 0}) < end; ++level) {
    const std::int64_t top = line_of({level, 0, 0});
    const auto last = static_cast<int>(std::min<std::int64_t>(end - top, grid.rows));
    for (auto row = static_cast<int>(std::max<std::int64_t>(first - top, 0)); row < last; ++row) {
      copy_row(map_->codes_of_row(level, row), &cells_[index_of({level, row, 0})]);
    }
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
  with_steps([&](const auto steps) {
    if (wants_path_) return advance_by<true>(steps, pause, layers);
    advance_by<false>(steps, pause, layers);
  });
}

template <bool kKeepsJumps, class Steps>
void ByteGrid::advance_by(Steps steps, Pause pause, std::vector<std::uint64_t>* layers) {
  constexpr std::uint64_t kFirstJumps = 16;
  while (may_go_on(pause)) {
    if (now_.depth == copied_depth_) copy_lines_within(std::max(now_.depth, kFirstJumps));
    Pause sooner{std::min(pause.depth, copied_depth_), make_room(pause.width), pause.visited};

    if (now_.width == 1 && steps.size() <= kMostCorridorJumps) {
      const std::uint64_t length = follow_corridor<kKeepsJumps>(
          cells_.data(), steps, frontier_[0],
          std::min(sooner.depth - now_.depth - 1, sooner.visited - now_.visited));
      now_.depth += length;
      now_.visited += length;
      if (layers != nullptr) layers->insert(layers->end(), length, 1);
    }

    const std::uint64_t depth = now_.depth;
    if (layers != nullptr) sooner.depth = depth + 1;
    now_ =
        add_layers<kKeepsJumps>(cells_.data(), steps, frontier_.data(), next_.data(), now_, sooner);
    if ((now_.depth - depth) % 2 == 1) std::swap(frontier_, next_);
    if (layers != nullptr && now_.width > 0) layers->push_back(now_.width);
  }
}

bool ByteGrid::may_go_on(Pause pause) const {
  return now_.width > 0 && !now_.met_goal && now_.depth < pause.depth && now_.width < pause.width &&
         now_.visited <= pause.visited;
}

// The inner loop never checks for room. Returns the width at which it must pause to ask for more.
std::size_t ByteGrid::make_room(std::size_t widest) {
  constexpr std::size_t kSpare = 64;
  widest = std::min(widest, now_.width + now_.width / 4 + kSpare);
  const std::size_t room = std::min(widest * steps_.size(), map_->grid().size()) + 1;
  frontier_.reserve(room, now_.width);
  next_.reserve(room);
  return widest;
}

void ByteGrid::walk_back(Trail trail) const {
  for (const std::uint8_t* here = &cells_[index_of(trail.end())]; *here != 0;) {
    const std::uint8_t straight_on = *here;
    const unsigned jump = straight_on / kJumpUnit - 1;
    int times = 0;
    for (const std::ptrdiff_t step = steps_[jump]; *here == straight_on; here -= step) ++times;
    trail.go(opposite(map_->jumps.in_order[jump]), times);
  }
}

void ByteGrid::resume(std::span<const Cell> frontier, std::uint64_t depth, std::uint64_t visited) {
  now_ = {frontier.size(), depth, visited};
  copied_depth_ = depth;
  frontier_.reserve(frontier.size());
  for (std::size_t i = 0; i < frontier.size(); ++i) {
    frontier_[i] = index_of(frontier[i]);
    cells_[frontier_[i]] = 0;
  }
}

std::span<std::uint8_t> ByteGrid::row(int row) const {
  const Cell left{0, row, 0};
  if (line_of(left) < first_line_ || line_of(left) >= end_line_) return {};
  return {&cells_[index_of(left)], static_cast<std::size_t>(map_->grid().cols)};
}

}  // namespace lab::fast
