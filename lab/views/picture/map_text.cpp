#include "views/picture/map_text.hpp"

#include <algorithm>

#include "system/unicode.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

constexpr std::string_view kNoDistance = "?";

}  // namespace

bool holds_numbers(const Board& board) {
  if (!board.grid) return false;
  const Grid& grid = *board.grid;
  for (std::size_t i = 0; i < grid.size(); ++i) {
    const char code = grid.codes[i];
    const bool is_number = is_ascii(code) ? code >= '2' && code <= '9' : !grid.numbers.empty();
    if (is_number && board.is_wall[grid.code(i)] == 0 && !contains(board.marks, code)) return true;
  }
  return false;
}

Glyph plain_glyph(const Board& board, Cell cell, bool numbers) {
  if (!board.open(cell)) return {"#"};
  const std::string symbol = board.grid ? board.grid->symbol(board.grid->index(cell)) : ".";
  const bool floor = symbol == "." || symbol == " " || symbol == "#" || symbol == "S" ||
                     symbol == "E" || (!numbers && (symbol == "0" || symbol == "1"));
  return floor ? Glyph{".", Tone::kFaint} : Glyph{symbol, Tone::kNotice};
}

std::string kept_symbol(const Board& board, Cell cell, bool numbers) {
  const Glyph glyph = plain_glyph(board, cell, numbers);
  const bool is_mark = glyph.text.size() == 1 && board.marks.find(glyph.text) != std::string::npos;
  return glyph.tone == Tone::kNotice && !is_mark ? glyph.text : "";
}

int room_for_symbols(const Picture& picture) {
  if (!picture.board.grid) return 0;
  const bool numbers = holds_numbers(picture.board);
  int room = 0;
  const auto measure = [&](Cell cell) {
    const std::string symbol = kept_symbol(picture.board, cell, numbers);
    if (!symbol.empty()) room = std::max(room, display_width(printable(symbol)));
  };
  for (const auto* cells : {&picture.starts, &picture.goals, &picture.path})
    std::for_each(cells->begin(), cells->end(), measure);
  for (const CellDistance& one : picture.distances) measure(one.cell);
  return room;
}

MapText::MapText(const Board& board, const Tiles& tiles, int tile_width, const Terminal& terminal)
    : board_(board),
      tiles_(tiles),
      tile_width_(tile_width),
      margin_(margin(board, tiles.region())),
      terminal_(terminal),
      numbers_(holds_numbers(board)) {}

int MapText::margin(const Board& board, const Region& region) {
  return static_cast<int>(
      std::max(board.row_name(region.first.row).size(), board.row_name(region.last.row).size()));
}

int MapText::label_width(const Board& board, const Region& region) {
  return static_cast<int>(
      std::max(board.col_name(region.first.col).size(), board.col_name(region.last.col).size()));
}

int MapText::symbol_width(const Board& board, const Region& region) {
  int width = 1;
  for (Cell cell = region.first; cell.level <= region.last.level; ++cell.level) {
    for (cell.row = region.first.row; cell.row <= region.last.row; ++cell.row) {
      for (cell.col = region.first.col; cell.col <= region.last.col; ++cell.col)
        width = std::max(width, display_width(printable(plain_glyph(board, cell).text)));
    }
  }
  return width;
}

Glyph MapText::terrain(Tile tile) const {
  if (tiles_.scale() > 1) return tiles_.is_wall(tile) ? Glyph{"#"} : Glyph{".", Tone::kFaint};
  Glyph glyph = plain_glyph(board_, tiles_.first_cell(tile), numbers_);
  if (display_width(printable(glyph.text)) > tile_width_) glyph.text = "?";
  return glyph;
}

Glyph MapText::without_distance(Tile tile) const {
  const Glyph glyph = terrain(tile);
  return is_digit(glyph.text.back()) ? Glyph{std::string(kNoDistance), Tone::kFaint} : glyph;
}

void MapText::mark(Cell cell, const Glyph& glyph) {
  if (const std::optional<Tile> tile = tiles_.tile_of(cell)) marks_[*tile] = glyph;
}

void MapText::mark(std::span<const Cell> cells, const Glyph& glyph) {
  for (const Cell cell : cells) mark(cell, glyph);
}

std::vector<Lines> MapText::draw(std::span<const std::string> level_names,
                                 const GlyphOf& glyph_of) const {
  std::vector<Lines> blocks(tiles_.levels());
  for (Tile tile; tile.level < tiles_.levels(); ++tile.level) {
    Lines& block = blocks[tile.level];
    if (!level_names.empty()) block.push_back(terminal_.paint(level_names[tile.level]));
    block.push_back(header());
    for (tile.row = 0; tile.row < tiles_.rows(); ++tile.row) {
      const std::string label = board_.row_name(tiles_.first_cell(tile).row);
      std::string line = terminal_.paint(pad_left(label, margin_), Tone::kFaint);
      for (tile.col = 0; tile.col < tiles_.cols(); ++tile.col) {
        const auto marked = marks_.find(tile);
        const Glyph glyph = marked != marks_.end() ? marked->second : glyph_of(tile);
        line += pad_left(painted(tile, glyph), tile_width_);
      }
      block.push_back(line);
    }
  }
  return blocks;
}

std::string MapText::painted(Tile tile, const Glyph& glyph) const {
  std::string alone = terminal_.paint(glyph.text, glyph.tone);
  const std::string symbol =
      tiles_.scale() > 1 ? "" : kept_symbol(board_, tiles_.first_cell(tile), numbers_);
  if (symbol.empty() || (glyph.tone == Tone::kNotice && glyph.text == terrain(tile).text))
    return alone;
  const bool needs_colon =
      is_digit(glyph.text[0]) ||
      (is_digit(symbol.back()) && (is_digit(glyph.text.back()) || glyph.text == kNoDistance));
  const std::string both =
      terminal_.paint(symbol + (needs_colon ? ":" : ""), Tone::kNotice) + alone;
  return painted_width(both) < tile_width_ ? both : alone;
}

// Where the numbers are wider than the tiles, every fifth column gets one.
std::string MapText::header() const {
  const bool crowded = label_width(board_, tiles_.region()) >= tile_width_;
  std::string text;
  for (int col = 0; col < tiles_.cols(); ++col) {
    const int coordinate = tiles_.first_cell({0, 0, col}).col;
    const std::string label = board_.col_name(coordinate);
    const int room = margin_ + (col + 1) * tile_width_ - static_cast<int>(text.size());
    const bool fifth = (tiles_.scale() > 1 ? col : coordinate + board_.origin) % 5 == 0;
    if (!crowded || (fifth && std::ssize(label) < room)) text += pad_left(label, room);
  }
  return terminal_.paint(text, Tone::kFaint);
}

}  // namespace lab
