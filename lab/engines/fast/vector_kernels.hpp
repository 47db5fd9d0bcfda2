// The inner loops that use vector instructions, compiled once for each kind of processor.
// bit_tiles.hpp explains the tiles and planes that most of them work on.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "engines/fast/jumps.hpp"

namespace lab::fast {

using Word = std::uint32_t;  // one row of a tile; bit 0 is its leftmost cell
using Tile = std::uint32_t;  // a tile's number: its first word is at kTileRows times this
using Tiles = std::span<const Tile>;
using Bytes = std::span<const std::uint8_t>;

inline constexpr int kTileRows = 16;
inline constexpr int kTileCols = 32;
// A cell this near to a tile's side counts as at that side.
inline constexpr int kRim = kTileRows / 2;

struct Spread {
  Tiles tiles;
  const Jumps* jumps = nullptr;
  std::ptrdiff_t strip = 0;  // from a word to the one on its right
  const Word* open = nullptr;
  const Word* from = nullptr;
  Word* to = nullptr;
};

// The sides of a tile at which it has cells. Any cell is at the top or at the bottom.
struct Sides {
  Tile tile;
  bool top, bottom, left, right;
};

struct VectorKernels {
  std::string_view name;
  // For a row of kTileCols or more: cells[i] = 0 where codes[i] is one of `walls`, else `open`.
  void (*mark_open)(Bytes codes, Bytes walls, std::uint8_t open, std::uint8_t* cells);
  // Makes a bit of each byte in a row of kTileCols or more: 0 where it is one of `excluded`.
  void (*pack_row)(Bytes row, Bytes excluded, Word* first, std::ptrdiff_t strip);
  // The reverse: clears each byte whose bit is 1.
  void (*unpack_row)(const Word* first, std::ptrdiff_t strip, std::span<std::uint8_t> row);
  // to = from, and every open cell one jump from it.
  void (*spread)(const Spread& job);
  // Sets each tile's flag to whether the two planes are the same there.
  void (*compare)(Tiles tiles, const Word* plane, const Word* other, bool* flags);
  bool (*overlap)(Tiles tiles, const Word* plane, const Word* other);

  // Each of these looks at the cells that are in `plane` but not in `without`, which may be null.
  std::uint64_t (*count)(Tiles tiles, const Word* plane, const Word* without);
  void (*add_to)(Tiles tiles, const Word* plane, const Word* without, Word* sum);
  // Writes an entry for each tile that has such cells, and returns how many.
  std::size_t (*find_sides)(Tiles tiles, const Word* plane, const Word* without, Sides* found);
};

// Those that this processor can run, the fastest first. There is always one.
const std::vector<VectorKernels>& supported_kernels();

}  // namespace lab::fast
