#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "core/message.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"
#include "views/picture/map_text.hpp"
#include "views/picture/picture.hpp"
#include "views/picture/svg_layout.hpp"

namespace lab {
namespace {

using svg::Point;

constexpr int kMostTiles = 250;  // along a side, over all levels
constexpr std::uint64_t kShades = 48;
constexpr double kSmallestLettered = 12, kSmallestNumbered = 18;

Region region_for(const Picture& picture) {
  if (!picture.region.empty()) return picture.region;
  Region busy;
  for (const auto* cells : {&picture.starts, &picture.goals, &picture.path}) {
    for (const Cell cell : *cells) busy.include(cell);
  }
  for (const Cell cell : picture.student_path) {
    if (picture.board.contains(cell)) busy.include(cell);
  }
  for (const CellDistance& one : picture.distances) busy.include(one.cell);
  return region_to_draw(picture.board, busy);
}

Tiles tiles_for(const Picture& picture) {
  const Region region = region_for(picture);
  const int side = static_cast<int>(kMostTiles / std::sqrt(static_cast<double>(region.levels())));
  Tiles tiles(picture.board, region, side, side);
  tiles.record(picture.distances);
  return tiles;
}

class SvgWriter {
 public:
  explicit SvgWriter(const Picture& picture)
      : board_(picture.board),
        picture_(picture),
        tiles_(tiles_for(picture)),
        layout_(board_, tiles_,
                picture.level_names.empty() ? level_names(board_, tiles_.region())
                                            : picture.level_names),
        tile_(layout_.tile()),
        numbered_(!picture.distances.empty() && tiles_.scale() == 1 && tile_ >= kSmallestNumbered) {
  }

  std::string paint() {
    for (int level = 0; level < tiles_.levels(); ++level) {
      body_ += layout_.axes(level);
      fill_tiles(level);
      grid_lines(level);
    }
    draw_changes();
    draw_route(picture_.path, svg::kPath, false);
    draw_exit();
    draw_route(picture_.student_path, svg::kStudentPath, true);
    draw_beads();
    if (tiles_.scale() == 1 && tile_ >= kSmallestLettered) write_cells();
    draw_marks(picture_.goals, "E");
    draw_marks(picture_.starts, "S");
    draw_differences();
    const Point end = draw_key();
    return svg::document(picture_.title, picture_.caption,
                         std::max(layout_.width() + (picture_.exit ? 12 : 0), end.x), end.y, body_);
  }

 private:
  std::string colour(Tile tile) const {
    const std::uint64_t distance = tiles_.distance(tile), farthest = tiles_.farthest();
    if (distance == Tiles::kUnreached)
      return std::string(tiles_.is_wall(tile) ? svg::kWall : svg::kFloor);
    if (picture_.are_labels) return svg::label_colour(distance);
    return farthest <= kShades
               ? svg::distance_colour(distance, farthest)
               : svg::distance_colour(
                     static_cast<std::uint64_t>(static_cast<double>(distance) * kShades /
                                                static_cast<double>(farthest)),
                     kShades);
  }

  // One shape for each colour, made of runs along the rows, keeps a large map's file small.
  void fill_tiles(int level) {
    std::map<std::string, std::string> shapes;
    for (int row = 0; row < tiles_.rows(); ++row) {
      for (int col = 0, end = 0; col < tiles_.cols(); col = end) {
        const std::string fill = colour({level, row, col});
        for (end = col + 1; end < tiles_.cols() && colour({level, row, end}) == fill;) ++end;
        shapes[fill] += fmt::format("M{0} {1}H{2}v1H{0}", col, row, end);
      }
    }
    const Point at = layout_.corner({level, 0, 0});
    body_ +=
        fmt::format("<g transform=\"translate({} {}) scale({})\" shape-rendering=\"crispEdges\">\n",
                    at.x, at.y, tile_);
    for (const auto& [fill, outline] : shapes)
      body_ += fmt::format("<path fill=\"{}\" d=\"{}\"/>\n", fill, outline);
    body_ += "</g>\n";
  }

  void grid_lines(int level) {
    const Point a = layout_.corner({level, 0, 0});
    const Point b = layout_.corner({level, tiles_.rows(), tiles_.cols()});
    if (tile_ >= kSmallestLettered) {
      std::string lines;
      for (int row = 1; row < tiles_.rows(); ++row)
        lines += fmt::format("M{} {}H{}", a.x, a.y + row * tile_, b.x);
      for (int col = 1; col < tiles_.cols(); ++col)
        lines += fmt::format("M{} {}V{}", a.x + col * tile_, a.y, b.y);
      body_ += svg::line(lines, svg::kPaper, tile_ / 28);
    }
    body_ += svg::line(fmt::format("M{} {}H{}V{}H{}z", a.x, a.y, b.x, b.y, a.x), svg::kFaintInk, 1,
                       board_.grid ? 0 : 4);
  }

  // A student's route runs beside the cells' centres, so that both show where they coincide.
  void draw_route(const std::vector<Cell>& cells, std::string_view colour, bool students) {
    if (cells.empty()) return;
    const double shift = students ? tile_ * 0.2 : 0;
    std::string outline, stairs;
    Point at;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (runs_straight_through(cells, i)) continue;
      const Point before = at;
      at = layout_.place(cells[i]);
      if (board_.contains(cells[i])) at = {at.x + shift, at.y + shift};
      const bool same_level = i > 0 && cells[i - 1].level == cells[i].level;
      outline += fmt::format("{}{:.1f} {:.1f}", same_level ? 'L' : 'M', at.x, at.y);
      if (i > 0 && !same_level) {
        stairs += fmt::format("M{:.1f} {:.1f}Q{:.1f} {:.1f} {:.1f} {:.1f}", before.x, before.y,
                              (before.x + at.x) / 2, (before.y + at.y) / 2 + tile_, at.x, at.y);
      }
    }
    // A route that winds through most of a large map would hide it, unless drawn finely.
    const double tiles = static_cast<double>(tiles_.levels()) * tiles_.rows() * tiles_.cols();
    const double width = tiles_.scale() > 1
                             ? std::clamp(tiles / static_cast<double>(cells.size()), 0.3, 2.0)
                             : std::max(tile_ * (students ? 0.08 : 0.11), 1.5);
    body_ += svg::line(outline, colour, width, students ? 2.5 * width : 0);
    if (!stairs.empty()) body_ += svg::line(stairs, colour, 1.2, 3);
    if (students) body_ += svg::circle(at, 1.5 * width, colour, colour);
  }

  // An arrow from the path's last cell, over the edge.
  void draw_exit() {
    if (!picture_.exit) return;
    const Point from = layout_.place(picture_.path.back());
    const double down = picture_.exit->row, right = picture_.exit->col, reach = tile_ / 2 + 12;
    body_ += svg::line(
        fmt::format("M{:.1f} {:.1f}l{:.1f} {:.1f}m{} {}l{} {}l{} {}", from.x, from.y, right * reach,
                    down * reach, -6 * (right + down), -6 * (down + right), 6 * (right + down),
                    6 * (down + right), 6 * (down - right), 6 * (right - down)),
        svg::kPath, std::max(tile_ * 0.11, 1.5));
  }

  // A cell that changes gets a band along its foot, with its last symbol and the time of that.
  void draw_changes() {
    std::map<Tile, CellChange> latest;
    for (const CellChange& change : picture_.changes) {
      if (const auto tile = tiles_.tile_of(change.cell)) latest[*tile] = change;
    }
    const bool lettered = tiles_.scale() == 1 && tile_ >= kSmallestNumbered;
    const double height = lettered ? 0.3 * tile_ : tile_;
    for (const auto& [tile, change] : latest) {
      const Point corner = layout_.corner(tile);
      const double top = corner.y + tile_ - height;
      body_ += svg::rectangle({corner.x, top}, tile_, height, svg::kChanged);
      if (!lettered) continue;
      body_ +=
          svg::text({corner.x + 1, top + height / 2}, change.symbol + std::to_string(change.time),
                    {.size = 0.9 * height, .anchor = "start", .bold = true});
    }
  }

  static bool runs_straight_through(const std::vector<Cell>& cells, std::size_t i) {
    if (i == 0 || i + 1 == cells.size()) return false;
    const Cell a = cells[i - 1], b = cells[i], c = cells[i + 1];
    return a.level == b.level && b.level == c.level &&
           std::int64_t{a.row} + c.row == 2 * std::int64_t{b.row} &&
           std::int64_t{a.col} + c.col == 2 * std::int64_t{b.col};
  }

  // Each stop of the path: large enough to hold a number or a symbol where there is one.
  void draw_beads() {
    if (tiles_.scale() > 1 || tile_ < kSmallestLettered) return;
    const bool numbers = holds_numbers(board_);
    for (const Cell cell : std::set<Cell>(picture_.path.begin(), picture_.path.end())) {
      const bool holds_text = numbered_ || plain_glyph(board_, cell, numbers).tone == Tone::kNotice;
      body_ += holds_text && board_.contains(cell)
                   ? svg::circle(layout_.place(cell), tile_ * 0.33, svg::kPaper, svg::kPath)
                   : svg::circle(layout_.place(cell), tile_ * 0.12, svg::kPath, svg::kPath);
    }
  }

  void write_cells() {
    const bool numbers = holds_numbers(board_);
    for (Tile tile; tile.level < tiles_.levels(); ++tile.level) {
      for (tile.row = 0; tile.row < tiles_.rows(); ++tile.row) {
        for (tile.col = 0; tile.col < tiles_.cols(); ++tile.col) {
          write_cell(tile, plain_glyph(board_, tiles_.first_cell(tile), numbers));
        }
      }
    }
  }

  double fitted(const std::string& text, double share) const {
    return tile_ * std::min(share, 1.4 * share / svg::text_width(text, 1));
  }

  // The distance has the middle, and the map's own symbol then moves to a badge in the corner.
  void write_cell(Tile tile, const Glyph& glyph) {
    const Point at = layout_.centre(tile);

    const bool has_number = numbered_ && tiles_.distance(tile) != Tiles::kUnreached;
    if (has_number) {
      const std::string number = std::to_string(tiles_.distance(tile));
      body_ += svg::text(at, number, {.size = fitted(number, 0.38)});
    }
    if (glyph.tone != Tone::kNotice) return;
    if (!has_number) {
      body_ += svg::text(at, glyph.text, {.size = fitted(glyph.text, 0.46), .bold = true});
      return;
    }
    write_badge(tile, glyph.text);
  }

  void write_badge(Tile tile, const std::string& symbol) {
    const double side = tile_ * 0.36;
    const Point corner = layout_.corner(tile);
    body_ += svg::rectangle(corner, side, side, svg::kInk, side / 5) +
             svg::text({corner.x + side / 2, corner.y + side / 2}, symbol,
                       {.size = fitted(symbol, 0.28), .colour = svg::kPaper, .bold = true});
  }

  // A start is a disc and a goal a square. Where there are many, they shrink to their tiles.
  void draw_marks(const std::vector<Cell>& cells, std::string_view letter) {
    const double radius = std::max(tile_ * 0.37, cells.size() <= 8 ? 8.0 : 1.0);
    std::set<std::pair<double, double>> drawn;
    const bool numbers = holds_numbers(board_);
    for (const Cell cell : cells) {
      const std::optional<Tile> tile = tiles_.tile_of(cell);
      if (!tile) continue;
      const Point at = layout_.centre(*tile);
      if (!drawn.emplace(at.x, at.y).second) continue;
      body_ += letter == "S" ? svg::circle(at, radius, svg::kInk, svg::kPaper)
                             : svg::rectangle({at.x - radius, at.y - radius}, 2 * radius,
                                              2 * radius, svg::kPath, radius / 3);
      if (radius >= 5)
        body_ += svg::text(at, letter, {.size = 1.2 * radius, .colour = svg::kPaper, .bold = true});
      const std::string symbol = kept_symbol(board_, cell, numbers);
      if (!symbol.empty() && tiles_.scale() == 1 && tile_ >= kSmallestLettered)
        write_badge(*tile, symbol);
    }
  }

  // What was printed, and under it what is right.
  void draw_differences() {
    for (const CellDifference& one : picture_.differences) {
      const std::optional<Tile> tile = tiles_.tile_of(one.cell);
      if (!tile) continue;
      const Point corner = layout_.corner(*tile), at = layout_.centre(*tile);
      const std::string found = shortened(one.found, 11);
      body_ +=
          svg::rectangle({corner.x + 1, corner.y + 1}, tile_ - 2, tile_ - 2, svg::kPath, 3) +
          svg::text({at.x, at.y - tile_ * 0.17}, found,
                    {.size = fitted(found, 0.42), .colour = svg::kPaper, .bold = true}) +
          svg::text({at.x, at.y + tile_ * 0.25}, "(" + one.expected + ")",
                    {.size = fitted("(" + one.expected + ")", 0.36) * 0.9, .colour = svg::kPaper});
    }
  }

  // Returns the corner that it reaches.
  Point draw_key() {
    const svg::Font font{.size = 12, .colour = svg::kFaintInk, .anchor = "start"};
    Point at{0, layout_.height() + (picture_.exit ? 16 : 6)};
    const auto write = [&](const std::string& words, double gap) {
      body_ += svg::text(at, words, font);
      at.x += 0.85 * svg::text_width(words, font.size) + gap;
    };
    const auto sample = [&](std::string_view colour, double dash, const std::string& name) {
      body_ += svg::line(fmt::format("M{:.1f} {}h24", at.x, at.y), colour, 3.5, dash);
      at.x += 30;
      write(name, 16);
    };
    if (!picture_.differences.empty()) {
      body_ += svg::rectangle({at.x, at.y - 6}, 12, 12, svg::kPath, 2);
      at.x += 18;
      write(tr("printed (expected)"), 20);
    }
    if (picture_.are_labels) {
      write(tr("each cell has its region's number"), 20);
    } else if (!picture_.distances.empty()) {
      write(picture_.distance_name + " 0", 4);
      for (int shade = 0; shade <= 7; ++shade, at.x += 9)
        body_ += svg::rectangle({at.x, at.y - 6}, 9.5, 12, svg::distance_colour(shade, 7));
      at.x += 6;
      write(with_commas(tiles_.farthest()), 20);
    }
    if (!picture_.path.empty()) sample(svg::kPath, 0, picture_.path_name);
    if (!picture_.student_path.empty()) sample(svg::kStudentPath, 6, picture_.student_path_name);
    if (!picture_.changes.empty()) {
      const CellChange& last = picture_.changes.back();
      sample(svg::kChanged, 0,
             tr("{symbol}{step}: {symbol} from step {step}",
                {{"symbol", last.symbol}, {"step", last.time}}));
    }
    const Point end{at.x, at.x > 0 ? at.y + 6 : at.y - 12};
    if (tiles_.caveat().empty()) return end;
    at = {0, end.y + 14};
    write(in_brackets(tiles_.caveat()), 0);
    return {std::max(end.x, at.x), at.y + 6};
  }

  const Board& board_;
  const Picture& picture_;
  Tiles tiles_;
  SvgLayout layout_;
  double tile_;
  bool numbered_;
  std::string body_;
};

}  // namespace

std::string map_svg(const Picture& picture) { return SvgWriter(picture).paint(); }

}  // namespace lab
