#include <algorithm>
#include <cstdlib>
#include <set>

#include "core/message.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"
#include "views/picture/map_text.hpp"

namespace lab {
namespace {

using Marks = std::map<Cell, Glyph>;

std::string step_glyph(Cell from, Cell to, std::size_t step, bool numbers) {
  const int down = to.row - from.row, right = to.col - from.col;
  if (std::abs(down) > 1 || std::abs(right) > 1) return numbers ? "*" : std::to_string(step);
  constexpr const char* kArrows[3] = {"\\^/", "<o>", "/v\\"};
  return {kArrows[down + 1][right + 1]};
}

Marks marks_of(const Picture& picture) {
  const Board& board = picture.board;
  const std::vector<Cell>& path = picture.path;
  const bool numbers = holds_numbers(board);
  Marks marks;
  for (std::size_t step = 0; step < path.size(); ++step) {
    const Cell cell = path[step];
    const Cell next =
        step + 1 < path.size() ? path[step + 1] : cell + picture.exit.value_or(Cell{});
    const bool stays = step + 1 < path.size() && next == cell;  // as in turning round
    if (stays || !board.contains(cell)) continue;
    // One arrow would mislead on a cell that the path returns to.
    marks[cell] = !board.open(cell) ? Glyph{"X", Tone::kBad, tr_later("a wall on the route")}
                  : marks.contains(cell)
                      ? Glyph{"+", Tone::kPath, tr_later("passed more than once")}
                      : Glyph{step_glyph(cell, next, step, numbers), Tone::kPath};
  }
  for (const Cell goal : picture.goals) marks[goal] = {"E", Tone::kMark};
  for (const Cell start : picture.starts) marks[start] = {"S", Tone::kMark};
  std::erase_if(marks, [&](const auto& mark) { return !board.contains(mark.first); });
  return marks;
}

std::optional<std::string> draw_region(const Board& board, const Region& region, const Marks& marks,
                                       const Terminal& terminal) {
  const bool numbers = holds_numbers(board);
  constexpr int kMostLines = 64;
  const std::int64_t room = (terminal.width - 2 - MapText::margin(board, region)) / region.cols();
  if (region.levels() * (region.rows() + 1) > kMostLines || room < 2) return std::nullopt;

  const Tiles tiles(board, region, kMostLines, terminal.width);
  int width = 1 + MapText::symbol_width(board, region);
  int with_symbols = width;
  std::set<std::string> key;
  for (const auto& [cell, glyph] : marks) {
    width = std::max(width, 1 + painted_width(glyph.text));
    if (const std::string symbol = kept_symbol(board, cell, numbers); !symbol.empty())
      with_symbols =
          std::max(with_symbols,
                   1 + painted_width(symbol + (is_digit(glyph.text[0]) ? ":" : "") + glyph.text));
    if (!glyph.meaning.empty()) key.insert(glyph.text + " " + tr(glyph.meaning));
  }
  if (width > room) return std::nullopt;
  if (with_symbols <= room) width = std::max(width, with_symbols);
  const int numbered = 1 + MapText::label_width(board, region);
  MapText text(board, tiles, numbered <= room ? std::max(width, numbered) : width, terminal);
  for (const auto& [cell, glyph] : marks) text.mark(cell, glyph);

  Lines lines;
  const auto terrain = [&](Tile tile) { return text.terrain(tile); };
  for (const Lines& level : text.draw(level_names(board, region), terrain))
    lines.insert(lines.end(), level.begin(), level.end());
  for (const std::string& entry : key) lines.push_back(terminal.paint(entry, Tone::kFaint));
  if (!tiles.caveat().empty())
    lines.push_back(terminal.paint(in_brackets(tiles.caveat()), Tone::kFaint));
  return indented(lines);
}

}  // namespace

std::optional<std::string> route_text(const Picture& picture, const Terminal& terminal) {
  const Board& board = picture.board;
  const Marks marks = marks_of(picture);
  if (board.grid) {
    if (auto text = draw_region(board, Region::of(*board.grid), marks, terminal)) return text;
  }
  if (marks.empty()) return std::nullopt;
  Region busy;
  for (const auto& mark : marks) busy.include(mark.first);
  return draw_region(board, busy.widened(2, board), marks, terminal);
}

}  // namespace lab
