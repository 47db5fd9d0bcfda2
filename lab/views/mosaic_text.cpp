#include "views/mosaic_text.hpp"

#include <algorithm>

#include "system/unicode.hpp"
#include "text/lines.hpp"

namespace lab {
namespace {

std::string number(const Board& board, int coordinate) {
  return std::to_string(std::int64_t{coordinate} + board.origin);
}

}  // namespace

Lines lines_of(std::string_view text) {
  Lines lines;
  LineReader reader(text);
  while (const auto line = reader.next()) lines.emplace_back(*line);
  return lines;
}

int width_of(const Lines& block) {
  int width = 0;
  for (const std::string& line : block) width = std::max(width, painted_width(line));
  return width;
}

Lines side_by_side(const std::vector<Lines>& blocks, int width, int gap) {
  Lines lines;
  std::size_t top = 0;
  int left = 0;
  for (const Lines& block : blocks) {
    const int block_width = width_of(block);
    if (left > 0 && left + block_width > width) {
      top = lines.size() + 1;
      left = 0;
    }
    lines.resize(std::max(lines.size(), top + block.size()));
    for (std::size_t i = 0; i < block.size(); ++i) {
      if (!block[i].empty()) lines[top + i] = pad_right(lines[top + i], left) + block[i];
    }
    left += block_width + gap;
  }
  return lines;
}

std::string indented(const Lines& lines) {
  std::string text;
  for (const std::string& line : lines) text += line.empty() ? "\n" : "  " + line + "\n";
  return text;
}

MosaicText::MosaicText(const Board& board, const Mosaic& mosaic, int tile_width,
                       const Terminal& terminal)
    : board_(board),
      mosaic_(mosaic),
      tile_width_(tile_width),
      margin_(margin(board, mosaic.region())),
      terminal_(terminal),
      numbers_(holds_numbers(board)) {}

int MosaicText::margin(const Board& board, const Region& region) {
  return static_cast<int>(
      std::max(number(board, region.first.row).size(), number(board, region.last.row).size()));
}

Glyph MosaicText::terrain(Tile tile) const {
  if (mosaic_.scale() > 1) return mosaic_.is_wall(tile) ? Glyph{"#"} : Glyph{".", Tone::kFaint};
  Glyph glyph = plain_glyph(board_, mosaic_.first_cell(tile), numbers_);
  if (display_width(printable(glyph.text)) > tile_width_) glyph.text = "?";
  return glyph;
}

void MosaicText::mark(Cell cell, const Glyph& glyph) {
  if (const std::optional<Tile> tile = mosaic_.tile_of(cell)) marks_[*tile] = glyph;
}

void MosaicText::mark(std::span<const Cell> cells, const Glyph& glyph) {
  for (const Cell cell : cells) mark(cell, glyph);
}

std::vector<Lines> MosaicText::draw(std::span<const std::string> level_names,
                                    const GlyphOf& glyph_of) const {
  std::vector<Lines> blocks(mosaic_.levels());
  for (Tile tile; tile.level < mosaic_.levels(); ++tile.level) {
    Lines& block = blocks[tile.level];
    if (!level_names.empty()) block.push_back(terminal_.paint(level_names[tile.level]));
    block.push_back(header());
    for (tile.row = 0; tile.row < mosaic_.rows(); ++tile.row) {
      const std::string label = number(board_, mosaic_.first_cell(tile).row);
      std::string line = terminal_.paint(pad_left(label, margin_), Tone::kFaint);
      for (tile.col = 0; tile.col < mosaic_.cols(); ++tile.col) {
        const auto marked = marks_.find(tile);
        const Glyph glyph = marked != marks_.end() ? marked->second : glyph_of(tile);
        line += pad_left(terminal_.paint(glyph.text, glyph.tone), tile_width_);
      }
      block.push_back(line);
    }
  }
  return blocks;
}

// Where the numbers are wider than the tiles, every fifth column gets one.
std::string MosaicText::header() const {
  const Region& region = mosaic_.region();
  const bool crowded = std::ssize(number(board_, region.first.col)) >= tile_width_ ||
                       std::ssize(number(board_, region.last.col)) >= tile_width_;
  std::string text;
  for (int col = 0; col < mosaic_.cols(); ++col) {
    const int coordinate = mosaic_.first_cell({0, 0, col}).col;
    const std::string label = number(board_, coordinate);
    const int room = margin_ + (col + 1) * tile_width_ - static_cast<int>(text.size());
    const bool fifth = (mosaic_.scale() > 1 ? col : coordinate + board_.origin) % 5 == 0;
    if (!crowded || (fifth && std::ssize(label) < room)) text += pad_left(label, room);
  }
  return terminal_.paint(text, Tone::kFaint);
}

}  // namespace lab
