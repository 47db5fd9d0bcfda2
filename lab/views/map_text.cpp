#include "views/map_text.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

#include "system/unicode.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

constexpr int kMostLines = 64;
constexpr int kMargin = 2;  // cells around the overlay, where only a part is drawn

struct Window {
  Cell first, last;
};

class MapPainter {
 public:
  MapPainter(const Board& board, const Overlay& overlay, const Terminal& terminal, Window window)
      : board_(board), overlay_(overlay), terminal_(terminal), window_(window) {}

  std::optional<std::string> paint() {
    const auto [first, last] = window_;
    const std::int64_t lines =
        std::int64_t{last.level - first.level + 1} * (std::int64_t{last.row} - first.row + 2);
    const std::int64_t cols = std::int64_t{last.col} - first.col + 1;
    if (lines > kMostLines || 2 * cols > terminal_.width) return std::nullopt;
    numbers_ = holds_numbers(board_);
    row_width_ = 2 + static_cast<int>(std::max(label(first.row).size(), label(last.row).size()));
    measure_cells();
    const int label_width =
        static_cast<int>(std::max(label(first.col).size(), label(last.col).size()));
    if (fits(std::max(cell_width_, label_width))) cell_width_ = std::max(cell_width_, label_width);
    if (!fits(cell_width_)) return std::nullopt;

    std::string text;
    for (int level = first.level; level <= last.level; ++level) {
      if (board_.dimensions == 3)
        text += terminal_.paint("  level " + label(level), Tone::kFaint) + "\n";
      text += header(label_width);
      for (int row = first.row; row <= last.row; ++row) text += line(level, row);
    }
    return text + key();
  }

 private:
  std::string key() const {
    std::set<std::string> entries;
    for (const auto& [cell, glyph] : overlay_) {
      if (!glyph.meaning.empty()) entries.insert(glyph.text + " " + std::string(glyph.meaning));
    }
    std::string text;
    for (const std::string& entry : entries)
      text += terminal_.paint("  " + entry, Tone::kFaint) + "\n";
    return text;
  }
  std::string label(int index) const { return std::to_string(index + board_.origin); }

  bool fits(int cell_width) const {
    return row_width_ + (window_.last.col - window_.first.col + 1) * (cell_width + 1) <=
           terminal_.width;
  }

  Glyph glyph(Cell cell) const {
    const auto found = overlay_.find(cell);
    return found != overlay_.end() ? found->second : plain_glyph(board_, cell, numbers_);
  }

  void measure_cells() {
    for (Cell cell = window_.first; cell.level <= window_.last.level; ++cell.level) {
      for (cell.row = window_.first.row; cell.row <= window_.last.row; ++cell.row) {
        for (cell.col = window_.first.col; cell.col <= window_.last.col; ++cell.col) {
          cell_width_ = std::max(cell_width_, display_width(printable(glyph(cell).text)));
        }
      }
    }
  }

  // Where the numbers are wider than the cells, every fifth column gets one.
  std::string header(int label_width) const {
    std::string text;
    for (int col = window_.first.col; col <= window_.last.col; ++col) {
      if (label_width > cell_width_ && (col + board_.origin) % 5 != 0) continue;
      const int end = row_width_ + (col - window_.first.col + 1) * (cell_width_ + 1);
      text += pad_left(label(col), end - static_cast<int>(text.size()));
    }
    return terminal_.paint(text, Tone::kFaint) + "\n";
  }

  std::string line(int level, int row) const {
    std::string text = terminal_.paint(pad_left(label(row), row_width_), Tone::kFaint);
    for (int col = window_.first.col; col <= window_.last.col; ++col) {
      const Glyph drawn = glyph({level, row, col});
      text += pad_left(terminal_.paint(drawn.text, drawn.tone), cell_width_ + 1);
    }
    return text + "\n";
  }

  const Board& board_;
  const Overlay& overlay_;
  const Terminal& terminal_;
  Window window_;
  bool numbers_ = false;
  int row_width_ = 0;
  int cell_width_ = 1;
};

Window around(const Board& board, const Overlay& overlay) {
  Window window{overlay.begin()->first, overlay.rbegin()->first};
  for (const auto& [cell, glyph] : overlay) {
    window.first = {window.first.level, std::min(window.first.row, cell.row - kMargin),
                    std::min(window.first.col, cell.col - kMargin)};
    window.last = {window.last.level, std::max(window.last.row, cell.row + kMargin),
                   std::max(window.last.col, cell.col + kMargin)};
  }
  if (const Grid* grid = board.grid.get()) {
    window.first = {window.first.level, std::max(window.first.row, 0),
                    std::max(window.first.col, 0)};
    window.last = {window.last.level, std::min(window.last.row, grid->rows - 1),
                   std::min(window.last.col, grid->cols - 1)};
  }
  return window;
}

std::string step_glyph(Cell from, Cell to, std::size_t step, bool numbers) {
  const int down = to.row - from.row, right = to.col - from.col;
  if (std::abs(down) > 1 || std::abs(right) > 1) return numbers ? "*" : std::to_string(step);
  constexpr const char* kArrows[3] = {"\\^/", "<o>", "/v\\"};
  return {kArrows[down + 1][right + 1]};
}

}  // namespace

bool holds_numbers(const Board& board) {
  if (!board.grid) return false;
  const std::string& codes = board.grid->codes;
  return !board.grid->numbers.empty() || codes.find_first_of("23456789") != std::string::npos;
}

Glyph plain_glyph(const Board& board, Cell cell, bool numbers) {
  if (!board.open(cell)) return {"#"};
  const std::string symbol = board.grid ? board.grid->symbol(board.grid->index(cell)) : ".";
  const bool floor = symbol == "." || symbol == " " || symbol == "#" || symbol == "S" ||
                     symbol == "E" || (!numbers && (symbol == "0" || symbol == "1"));
  return floor ? Glyph{".", Tone::kFaint} : Glyph{symbol, Tone::kNotice};
}

Overlay route_overlay(const Board& board, std::span<const Cell> route) {
  Overlay overlay;
  const bool numbers = holds_numbers(board);
  for (std::size_t step = 0; step < route.size(); ++step) {
    const Cell next = route[std::min(step + 1, route.size() - 1)];
    const bool stays = step + 1 < route.size() && next == route[step];  // as in turning round
    if (stays || !board.contains(route[step])) continue;
    const Glyph glyph{step_glyph(route[step], next, step, numbers), Tone::kPath};
    const auto [entry, is_new] = overlay.emplace(route[step], glyph);
    if (!is_new) entry->second = {"+", Tone::kPath, "passed more than once"};
  }
  return overlay;
}

Overlay path_overlay(const StateSpace& space, const Query& query, std::span<const State> path) {
  std::vector<Cell> route;
  for (const State state : path) {
    if (const std::optional<Cell> cell = space.cell_of(state)) route.push_back(*cell);
  }
  Overlay overlay = route_overlay(space.board(), route);
  const auto put = [&](const std::optional<Cell>& cell, const std::string& text) {
    if (cell && space.board().contains(*cell)) overlay[*cell] = {text, Tone::kMark};
  };
  if (query.goal) {
    for (const State goal : query.goal->states) put(space.cell_of(goal), "E");
    for (const Cell goal : query.goal->cells) put(goal, "E");
  }
  if (!path.empty()) put(space.cell_of(path.back()), "E");
  for (const State start : query.starts) put(space.cell_of(start), "S");
  return overlay;
}

std::optional<std::string> draw_map(const Board& board, const Overlay& overlay,
                                    const Terminal& terminal) {
  if (const Grid* grid = board.grid.get()) {
    const Window whole{{}, {grid->levels - 1, grid->rows - 1, grid->cols - 1}};
    if (auto text = MapPainter(board, overlay, terminal, whole).paint()) return text;
  }
  if (overlay.empty()) return std::nullopt;
  const auto part = MapPainter(board, overlay, terminal, around(board, overlay)).paint();
  if (!part) return std::nullopt;
  const std::string note = board.grid ? "  (part of a " + std::to_string(board.grid->rows) + " x " +
                                            std::to_string(board.grid->cols) + " map)"
                                      : "  (part of a board without edges)";
  return *part + terminal.paint(note, Tone::kFaint) + "\n";
}

}  // namespace lab
