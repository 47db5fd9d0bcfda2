#include <algorithm>

#include "core/message.hpp"
#include "system/unicode.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"
#include "views/picture/map_text.hpp"

namespace lab {
namespace {

constexpr int kMostLines = 64;
constexpr std::size_t kLongestEntry = 20;

std::string marked(const std::string& entry) { return "[" + shortened(entry, kLongestEntry) + "]"; }

int entry_width(const Picture& picture, const Tiles& tiles) {
  int width = std::max(static_cast<int>(std::to_string(tiles.farthest()).size()),
                       MapText::label_width(picture.board, picture.region));
  if (picture.differences.empty()) return width;
  ++width;  // for the blank that stands where others have a bracket
  for (const CellDifference& one : picture.differences) {
    if (!picture.region.contains(one.cell)) continue;
    width = std::max({width, display_width(printable(marked(one.expected))),
                      display_width(printable(marked(one.found)))});
  }
  return width;
}

}  // namespace

std::optional<std::string> table_text(const Picture& picture, const Terminal& terminal) {
  const Region& region = picture.region;
  if (region.levels() * (region.rows() + 1) > kMostLines || region.cols() > terminal.width)
    return std::nullopt;
  Tiles tiles(picture.board, region, kMostLines, terminal.width);
  tiles.record(picture.distances);
  const int width = 1 + entry_width(picture, tiles);
  const bool compares = !picture.differences.empty();
  if (!compares &&
      2 + MapText::margin(picture.board, region) + region.cols() * width > terminal.width)
    return std::nullopt;

  // The map's own symbols would crowd the numbers, and could pass for them.
  Board bare = picture.board;
  Grid grid = *bare.grid;
  for (std::size_t i = 0; i < grid.size(); ++i)
    grid.codes[i] = bare.is_wall[grid.code(i)] != 0 ? '#' : '.';
  grid.numbers.clear();
  bare.grid = std::make_shared<Grid>(std::move(grid));
  bare.is_wall = {};
  bare.is_wall['#'] = 1;

  const std::string gap = compares ? " " : "";
  const auto draw = [&](const std::string& name, std::string CellDifference::*entry, Tone tone) {
    MapText text(bare, tiles, width, terminal);
    for (const CellDifference& one : picture.differences)
      text.mark(one.cell, {marked(one.*entry), tone});
    Lines lines = {terminal.paint(name, Tone::kStrong)};
    const auto glyph = [&](Tile tile) -> Glyph {
      const Cost value = tiles.distance(tile);
      if (value != Tiles::kUnreached) return {std::to_string(value) + gap};
      return {text.terrain(tile).text + gap, Tone::kFaint};
    };
    for (const Lines& level : text.draw(level_names(bare, region), glyph)) {
      // The rows move over, so that their digits stand under the columns' numbers.
      const std::size_t first_row = level.size() - tiles.rows();
      for (std::size_t i = 0; i < level.size(); ++i)
        lines.push_back((i < first_row ? "" : gap) + level[i]);
    }
    return lines;
  };
  std::vector<Lines> tables = {draw(compares ? tr_as("figure", "expected") : picture.distance_name,
                                    &CellDifference::expected, Tone::kGood)};
  if (compares)
    tables.push_back(draw(tr_as("figure", "printed"), &CellDifference::found, Tone::kBad));
  Lines lines = side_by_side(tables, terminal.width - 2, 4);
  if (compares) {
    const std::size_t count = picture.differences.size();
    lines.push_back(
        terminal.paint("[ ] " + tr_n("{n} cell differs", "{n} cells differ", count), Tone::kFaint));
  }
  if (!tiles.caveat().empty())
    lines.push_back(terminal.paint(in_brackets(tiles.caveat()), Tone::kFaint));
  return indented(lines);
}

}  // namespace lab
