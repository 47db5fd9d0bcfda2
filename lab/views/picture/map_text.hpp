// Writes a map in characters, with its rows and columns numbered.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "views/picture/picture.hpp"
#include "views/terminal.hpp"

namespace lab {

struct Glyph {
  std::string text;
  Tone tone = Tone::kPlain;
  std::string_view meaning;  // for the key under a map, where the text does not explain itself
};

// Digits are data once there is any but 0, 1, a wall or a mark.
bool holds_numbers(const Board& board);

// Walls are '#' and floor is '.', whatever the scenario calls them; other symbols stay.
// `numbers` says that the cells' digits are data.
Glyph plain_glyph(const Board& board, Cell cell, bool numbers = false);

// The map's symbol that a picture keeps beside whatever it draws on the cell, or "".
std::string kept_symbol(const Board& board, Cell cell, bool numbers);
// The columns that this adds to a tile, on the cells that the picture draws on.
int room_for_symbols(const Picture& picture);

class MapText {
 public:
  using GlyphOf = std::function<Glyph(Tile)>;

  // Each tile takes `tile_width` columns, with the blank before it.
  MapText(const Board& board, const Tiles& tiles, int tile_width, const Terminal& terminal);

  // The columns that the rows' numbers take.
  static int margin(const Board& board, const Region& region);
  // Those of the widest column number, and of the widest of the map's symbols.
  static int label_width(const Board& board, const Region& region);
  static int symbol_width(const Board& board, const Region& region);

  // A wall, floor, or the map's own symbol.
  Glyph terrain(Tile tile) const;
  // The same among distances, where a bare number of the map would pass for one.
  Glyph without_distance(Tile tile) const;
  // A mark is drawn in place of what `draw` is given for its tile; a later one replaces an earlier.
  // Either stands beside the map's own symbol, where the tile has room.
  void mark(Cell cell, const Glyph& glyph);
  void mark(std::span<const Cell> cells, const Glyph& glyph);

  // A block for each level, under its name if it has one, with rows and columns numbered.
  std::vector<Lines> draw(std::span<const std::string> level_names, const GlyphOf& glyph_of) const;

 private:
  std::string header() const;
  std::string painted(Tile tile, const Glyph& glyph) const;

  const Board& board_;
  const Tiles& tiles_;
  int tile_width_, margin_;
  Terminal terminal_;
  bool numbers_;
  std::map<Tile, Glyph> marks_;
};

// S and E, and along the path an arrow for each step to a neighbour, or the count of moves so far
// for a longer jump. It shows the whole map if that fits; else the part around the path, and says
// so; else nothing.
std::optional<std::string> route_text(const Picture& picture, const Terminal& terminal);

// The number of each cell; where there are differences, the student's table beside it. Nothing if
// it does not fit.
std::optional<std::string> table_text(const Picture& picture, const Terminal& terminal);

}  // namespace lab
