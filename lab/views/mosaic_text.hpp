// Mosaics in characters, and blocks of lines set side by side.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "views/map_text.hpp"
#include "views/mosaic.hpp"

namespace lab {

// Painted, and without their line feeds.
using Lines = std::vector<std::string>;

Lines lines_of(std::string_view text);
int width_of(const Lines& block);
// Left to right, in as many rows of blocks as `width` calls for, with a blank line between rows.
Lines side_by_side(const std::vector<Lines>& blocks, int width, int gap = 3);
std::string indented(const Lines& lines);

class MosaicText {
 public:
  using Tile = Mosaic::Tile;
  using GlyphOf = std::function<Glyph(Tile)>;

  // Each tile takes `tile_width` columns, with the blank before it.
  MosaicText(const Board& board, const Mosaic& mosaic, int tile_width, const Terminal& terminal);

  // The columns that the rows' numbers take.
  static int margin(const Board& board, const Region& region);

  // A wall, floor, or the map's own symbol.
  Glyph terrain(Tile tile) const;
  // A mark is drawn in place of whatever else its tile has; a later one replaces an earlier.
  void mark(Cell cell, const Glyph& glyph);
  void mark(std::span<const Cell> cells, const Glyph& glyph);

  // A block for each level, under its name if it has one, with rows and columns numbered.
  std::vector<Lines> draw(std::span<const std::string> level_names, const GlyphOf& glyph_of) const;

 private:
  std::string header() const;

  const Board& board_;
  const Mosaic& mosaic_;
  int tile_width_, margin_;
  Terminal terminal_;
  bool numbers_;
  std::map<Tile, Glyph> marks_;
};

}  // namespace lab
