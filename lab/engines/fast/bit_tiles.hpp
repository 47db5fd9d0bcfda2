// The search for wide frontiers: a bit a cell, so that one instruction moves 512 cells.
//
// A plane has a bit for each cell of a flat map. It is cut into upright strips one word wide, and
// each strip into tiles of 16 rows, which fill a cache line. A ring of empty tiles lies around it.
// A wave keeps the plane of all the cells that it has reached, and one step of it is
//
//     reached = reached | (reached, moved by each jump) & open
//
// with no queue and no branch. Only tiles near the frontier can change, so only they are computed.
// Listing them costs more than a step does, so one list is made generous enough for several steps.
//
// For a path, two more planes hold each cell's distance modulo 3. Where every jump can be undone,
// a neighbour of a cell at distance d is at d - 1, d or d + 1, and the remainder tells which.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engines/fast/buffer.hpp"
#include "engines/fast/byte_grid.hpp"
#include "engines/fast/grid_map.hpp"

namespace lab::fast {

using Plane = Buffer<Word>;

// Where each cell's bit is, and which cells are open.
class TiledMap {
 public:
  // False for a map with levels, one that would be mostly ring, or a jump longer than kRim.
  static bool suits(const GridMap& map);
  void prepare(const GridMap& map);

  const GridMap& map() const { return *map_; }
  const Plane& open() const { return open_; }

  std::size_t tiles() const { return strips_ * strip_tiles_; }
  std::size_t words() const { return tiles() * kTileRows; }
  std::size_t strip_tiles() const { return strip_tiles_; }
  std::ptrdiff_t strip_words() const { return strip_tiles_ * kTileRows; }

  std::size_t word_of(Cell cell) const {
    return (cell.col / kTileCols + 1) * strip_words() + kTileRows + cell.row;
  }
  Tile tile_of(Cell cell) const { return static_cast<Tile>(word_of(cell) / kTileRows); }
  static Word bit_of(Cell cell) { return Word{1} << cell.col % kTileCols; }
  Cell cell_at(std::size_t word, int bit) const;
  bool holds(const Plane& plane, Cell cell) const {
    return (plane[word_of(cell)] & bit_of(cell)) != 0;
  }

 private:
  const GridMap* map_ = nullptr;
  std::size_t strips_ = 0, strip_tiles_ = 0;  // with the ring
  Plane open_;
};

class Wave {
 public:
  // Starts anew with no cell, at depth 0.
  void begin(const TiledMap& tiled, bool wants_path);
  // Takes over every cell that a byte search has seen, and its frontier.
  void take_over(const ByteGrid& bytes);
  // The reverse. The byte search goes on from this wave's frontier, at `depth`.
  void hand_back(ByteGrid& bytes, std::uint64_t depth) const;
  void add_to_frontier(Cell cell);

  // Adds a layer, and returns whether the wave now touches the target.
  bool step(const Wave& target);
  // True once a layer was empty; it may be noticed a few steps late.
  bool has_ended() const { return has_ended_; }
  std::uint64_t depth() const { return depth_; }

  std::uint64_t count_frontier() const;
  std::uint64_t count_reached() const;
  std::uint64_t count_reached_outside(const Wave& other) const;
  bool has_reached(Cell cell) const { return tiled_->holds(reached_, cell); }
  // `trail` ends in the frontier. Extends it to where the wave began, always by the first jump that
  // leads a step nearer.
  void walk_back(Trail trail) const;

 private:
  void lay_out();
  void wipe(Plane& plane) const;
  void mark_used(Tile tile);
  void list_tiles_near_frontier();
  Tiles listed() const { return {list_.data(), list_size_}; }
  Tiles used() const { return {used_.data(), used_size_}; }
  std::uint64_t remainder_at(Cell cell) const;

  const TiledMap* tiled_ = nullptr;
  std::array<int, 2> shape_{};  // the rows and columns that the planes are laid out for

  Plane reached_, before_;          // now, and a step ago; they differ in the frontier
  std::array<Plane, 2> remainder_;  // the cells at distances 1 and 2, modulo 3
  bool wants_path_ = false;
  bool has_remainders_ = false;  // whether those two are laid out

  Buffer<Tile> list_, used_;  // the tiles to compute; all that hold anything, for wiping
  std::size_t list_size_ = 0, used_size_ = 0;
  Buffer<bool> is_listed_, is_used_;  // the ring counts as listed, and so never gets on the list
  Buffer<Sides> sides_;

  std::uint64_t depth_ = 0;
  int steps_on_list_ = 0;  // how many more the list is good for
  bool has_ended_ = false;

  bool is_near_target_ = false;   // whether the target uses a listed tile
  std::size_t target_tiles_ = 0;  // how many it used when that was worked out
};

}  // namespace lab::fast
