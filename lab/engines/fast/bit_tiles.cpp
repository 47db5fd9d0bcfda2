#include "engines/fast/bit_tiles.hpp"

#include <algorithm>
#include <bit>

namespace lab::fast {
namespace {

int longest_jump(const Jumps& jumps) { return std::max({jumps.reach.row, jumps.reach.col, 1}); }

}  // namespace

bool TiledMap::suits(const GridMap& map) {
  const Grid& grid = map.grid();
  return grid.levels == 1 && grid.rows >= 2 * kTileRows && grid.cols >= 2 * kTileCols &&
         longest_jump(map.jumps) <= kRim;
}

void TiledMap::prepare(const GridMap& map) {
  map_ = &map;
  const Grid& grid = map.grid();
  strips_ = (grid.cols + kTileCols - 1) / kTileCols + 2;
  strip_tiles_ = (grid.rows + kTileRows - 1) / kTileRows + 2;
  // Tiles a power of two apart would compete for the same few places in the cache.
  if (strip_tiles_ % 2 == 0) ++strip_tiles_;

  open_.assign(words(), 0);
  for (int row = 0; row < grid.rows; ++row) {
    map.kernels->pack_row(map.codes_of_row(0, row), map.wall_codes, &open_[word_of({0, row, 0})],
                          strip_words());
  }
}

Cell TiledMap::cell_at(std::size_t word, int bit) const {
  return {0, static_cast<int>(word % strip_words()) - kTileRows,
          static_cast<int>(word / strip_words() - 1) * kTileCols + bit};
}

void Wave::begin(const TiledMap& tiled, bool wants_path) {
  tiled_ = &tiled;
  const Grid& grid = tiled.map().grid();
  if (shape_ != std::array{grid.rows, grid.cols}) lay_out();

  wipe(reached_);
  wipe(before_);
  if (wants_path_) {
    for (Plane& plane : remainder_) wipe(plane);
  }
  for (const Tile tile : used()) is_used_[tile] = is_listed_[tile] = false;
  list_size_ = used_size_ = 0;

  if (wants_path && !has_remainders_) {
    for (Plane& plane : remainder_) plane.assign(tiled.words(), 0);
    has_remainders_ = true;
  }
  wants_path_ = wants_path;
  depth_ = 0;
  steps_on_list_ = 0;
  has_ended_ = false;
}

void Wave::lay_out() {
  shape_ = {};  // in case memory runs out below
  list_size_ = used_size_ = 0;
  has_remainders_ = wants_path_ = false;
  reached_.assign(tiled_->words(), 0);
  before_.assign(tiled_->words(), 0);
  list_.reserve(tiled_->tiles());
  used_.reserve(tiled_->tiles());
  sides_.reserve(tiled_->tiles());
  is_used_.assign(tiled_->tiles(), false);
  is_listed_.assign(tiled_->tiles(), true);
  const Grid& grid = tiled_->map().grid();
  for (int col = 0; col < grid.cols; col += kTileCols) {
    for (int row = 0; row < grid.rows; row += kTileRows) {
      is_listed_[tiled_->tile_of({0, row, col})] = false;
    }
  }
  shape_ = {grid.rows, grid.cols};
}

void Wave::wipe(Plane& plane) const {
  Word* words = plane.data();
  for (const std::size_t tile : used()) std::fill_n(words + tile * kTileRows, kTileRows, 0);
}

void Wave::mark_used(Tile tile) {
  used_[used_size_] = tile;
  used_size_ += is_used_[tile] ? 0 : 1;
  is_used_[tile] = true;
}

void Wave::take_over(const ByteGrid& bytes) {
  static constexpr std::array kUnseen = {ByteGrid::kOpen, ByteGrid::kGoal};
  const GridMap& map = tiled_->map();
  for (int row = 0; row < map.grid().rows; ++row) {
    if (bytes.row(row).empty()) continue;
    map.kernels->pack_row(bytes.row(row), kUnseen, &reached_[tiled_->word_of({0, row, 0})],
                          tiled_->strip_words());
    for (int col = 0; col < map.grid().cols; col += kTileCols) {
      const std::size_t word = tiled_->word_of({0, row, col});
      reached_[word] &= tiled_->open()[word];  // a wall's byte looks like a seen cell's
      before_[word] = reached_[word];
      if (reached_[word] != 0) mark_used(word / kTileRows);
    }
  }
  for (std::size_t i = 0; i < bytes.width(); ++i) add_to_frontier(bytes.frontier_cell(i));
  steps_on_list_ = 0;
}

void Wave::hand_back(ByteGrid& bytes, std::uint64_t depth) const {
  const GridMap& map = tiled_->map();
  bytes.copy_every_row();
  for (int row = 0; row < map.grid().rows; ++row) {
    map.kernels->unpack_row(&reached_[tiled_->word_of({0, row, 0})], tiled_->strip_words(),
                            bytes.row(row));
  }
  std::vector<Cell> frontier;
  for (const std::size_t tile : listed()) {
    for (std::size_t word = tile * kTileRows; word < (tile + 1) * kTileRows; ++word) {
      for (Word bits = reached_[word] & ~before_[word]; bits != 0; bits &= bits - 1) {
        frontier.push_back(tiled_->cell_at(word, std::countr_zero(bits)));
      }
    }
  }
  bytes.resume(frontier, depth, count_reached());
}

void Wave::add_to_frontier(Cell cell) {
  reached_[tiled_->word_of(cell)] |= TiledMap::bit_of(cell);
  before_[tiled_->word_of(cell)] &= ~TiledMap::bit_of(cell);
  const Tile tile = tiled_->tile_of(cell);
  mark_used(tile);
  if (!is_listed_[tile]) list_[list_size_++] = tile;
  is_listed_[tile] = true;
}

// Lists each tile that has frontier, and its neighbours on the sides where that frontier lies.
// Any other tile is more than kRim cells from the frontier.
void Wave::list_tiles_near_frontier() {
  const GridMap& map = tiled_->map();
  const std::span<const Sides> frontier(
      sides_.data(),
      map.kernels->find_sides(listed(), reached_.data(), before_.data(), sides_.data()));
  Tile* const list = list_.data();
  bool* const is_listed = is_listed_.data();
  // A tile that was full a step ago is done with. It keeps its flag, and so stays off the list.
  map.kernels->compare(listed(), before_.data(), tiled_->open().data(), is_listed);

  std::size_t size = 0;
  const auto add_if = [&](bool wanted, Tile tile) {  // without a branch, which would be a coin toss
    list[size] = tile;
    size += wanted & !is_listed[tile];
    is_listed[tile] |= wanted;
  };
  const auto strip = static_cast<Tile>(tiled_->strip_tiles());
  for (const Sides sides : frontier) {
    const auto add_column_if = [&](bool wanted, Tile middle) {
      add_if(wanted & sides.top, middle - 1);
      add_if(wanted, middle);
      add_if(wanted & sides.bottom, middle + 1);
    };
    add_column_if(sides.left, sides.tile - strip);
    add_column_if(true, sides.tile);
    add_column_if(sides.right, sides.tile + strip);
  }
  list_size_ = size;
  for (const Tile tile : listed()) mark_used(tile);
  has_ended_ = frontier.empty();
  steps_on_list_ = kRim / longest_jump(map.jumps);
}

bool Wave::step(const Wave& target) {
  const bool needs_list = steps_on_list_ == 0;
  if (needs_list) list_tiles_near_frontier();
  if (needs_list || target_tiles_ != target.used_size_) {
    target_tiles_ = target.used_size_;
    is_near_target_ = std::any_of(listed().begin(), listed().end(),
                                  [&](Tile tile) { return target.is_used_[tile]; });
  }
  --steps_on_list_;
  ++depth_;

  const GridMap& map = tiled_->map();
  std::swap(reached_, before_);
  map.kernels->spread({.tiles = listed(),
                       .jumps = &map.jumps,
                       .strip = tiled_->strip_words(),
                       .open = tiled_->open().data(),
                       .from = before_.data(),
                       .to = reached_.data()});
  if (wants_path_ && depth_ % 3 != 0) {
    map.kernels->add_to(listed(), reached_.data(), before_.data(),
                        remainder_[depth_ % 3 - 1].data());
  }
  return is_near_target_ && map.kernels->overlap(listed(), reached_.data(), target.reached_.data());
}

std::uint64_t Wave::count_frontier() const {
  return tiled_->map().kernels->count(listed(), reached_.data(), before_.data());
}

std::uint64_t Wave::count_reached() const {
  return tiled_->map().kernels->count(used(), reached_.data(), nullptr);
}

std::uint64_t Wave::count_reached_outside(const Wave& other) const {
  return tiled_->map().kernels->count(used(), reached_.data(), other.reached_.data());
}

std::uint64_t Wave::remainder_at(Cell cell) const {
  if (tiled_->holds(remainder_[0], cell)) return 1;
  return tiled_->holds(remainder_[1], cell) ? 2 : 0;
}

void Wave::walk_back(Trail trail) const {
  const GridMap& map = tiled_->map();
  for (std::uint64_t depth = depth_; depth > 0; --depth) {
    for (const Cell jump : map.jumps.in_order) {
      const Cell cell = trail.end() + jump;
      if (map.grid().contains(cell) && tiled_->holds(reached_, cell) &&
          remainder_at(cell) == (depth - 1) % 3) {
        trail.go(jump);
        break;
      }
    }
  }
}

}  // namespace lab::fast
