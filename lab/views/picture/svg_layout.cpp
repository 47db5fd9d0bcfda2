#include "views/picture/svg_layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "text/strings.hpp"

namespace lab {
namespace {

constexpr double kSide = 760;  // what the tiles aim to fill
constexpr double kLargestTile = 44, kSmallestTile = 2;
constexpr double kGap = 18;
constexpr double kFontSize = 11;

int panels_across(const Tiles& tiles) {
  const double square = std::sqrt(2.0 * tiles.levels() * tiles.rows() / tiles.cols());
  const int most = std::clamp(static_cast<int>(std::ceil(square)), 1, tiles.levels());
  const int down = (tiles.levels() + most - 1) / most;
  return (tiles.levels() + down - 1) / down;  // two and two, not three and one
}

// The least of 1, 2, 5, 10, 20 and so on that is at least `least`.
std::int64_t round_step(double least) {
  for (std::int64_t power = 1;; power *= 10) {
    for (const int digit : {1, 2, 5}) {
      if (static_cast<double>(digit * power) >= least) return digit * power;
    }
  }
}

}  // namespace

SvgLayout::SvgLayout(const Board& board, const Tiles& tiles, std::vector<std::string> level_names)
    : board_(board),
      tiles_(tiles),
      level_names_(std::move(level_names)),
      across_(panels_across(tiles)) {
  const Region& region = tiles.region();
  tile_ = std::clamp(std::floor(kSide / std::max(tiles.rows(), across_ * tiles.cols())),
                     kSmallestTile, kLargestTile);
  left_ = std::ceil(24 + std::max(svg::text_width(board.row_name(region.first.row), kFontSize),
                                  svg::text_width(board.row_name(region.last.row), kFontSize)));
  top_ = level_names_.empty() ? 34 : 54;
  panel_width_ = left_ + std::max(tiles.cols() * tile_, 40.0) + kGap;
  panel_height_ = top_ + tiles.rows() * tile_ + kGap;
}

double SvgLayout::height() const {
  const int down = (tiles_.levels() + across_ - 1) / across_;
  return down * panel_height_;
}

svg::Point SvgLayout::corner(Tile tile) const {
  const int panel_row = tile.level / across_, panel_col = tile.level % across_;
  return {panel_col * panel_width_ + left_ + tile.col * tile_,
          panel_row * panel_height_ + top_ + tile.row * tile_};
}

svg::Point SvgLayout::centre(Tile tile) const {
  const svg::Point at = corner(tile);
  return {at.x + tile_ / 2, at.y + tile_ / 2};
}

svg::Point SvgLayout::place(Cell cell) const {
  const Region& region = tiles_.region();
  const int level = std::clamp(cell.level, region.first.level, region.last.level);
  const svg::Point at = corner({level - region.first.level, 0, 0});
  const auto along = [&](double coordinate, double first, int tiles) {
    const double offset = (coordinate - first + 0.5) * tile_ / static_cast<double>(tiles_.scale());
    return std::clamp(offset, -kGap / 2, tiles * tile_ + kGap / 2);
  };
  return {at.x + along(cell.col, region.first.col, tiles_.cols()),
          at.y + along(cell.row, region.first.row, tiles_.rows())};
}

std::string SvgLayout::axes(int level) const {
  const svg::Point at = corner({level, 0, 0});
  const svg::Font font{.size = kFontSize, .colour = svg::kFaintInk, .bold = true};
  const std::string row = tr_as("axis", "row");  // one character fits upright
  std::string text =
      svg::text({at.x + tiles_.cols() * tile_ / 2, at.y - 25}, tr_as("axis", "col"), font) +
      fmt::format("<g transform=\"translate({} {}) rotate({})\">{}</g>\n", at.x - left_ + 7,
                  at.y + tiles_.rows() * tile_ / 2, character_count(row) > 1 ? -90 : 0,
                  svg::text({}, row, font));
  if (!level_names_.empty()) {
    text += svg::text({at.x, at.y - 42}, level_names_[level],
                      {.size = 13, .anchor = "start", .bold = true});
  }
  return text + ticks(level, &Cell::row) + ticks(level, &Cell::col);
}

std::string SvgLayout::ticks(int level, int Cell::*axis) const {
  const bool rows = axis == &Cell::row;
  const auto number = [&](int at) { return rows ? board_.row_name(at) : board_.col_name(at); };
  const int first = tiles_.region().first.*axis, last = tiles_.region().last.*axis;
  const double room = rows ? kFontSize + 4
                           : 6 + std::max(svg::text_width(number(first), kFontSize),
                                          svg::text_width(number(last), kFontSize));
  const std::int64_t step = round_step(room * static_cast<double>(tiles_.scale()) / tile_);
  const svg::Point edge = corner({level, 0, 0});
  const svg::Font font{kFontSize, svg::kFaintInk, rows ? "end" : "middle"};
  std::string text;
  const std::int64_t to_round = (step - (std::int64_t{first} + board_.origin) % step) % step;
  for (std::int64_t coordinate = first + to_round; coordinate <= last; coordinate += step) {
    Cell cell = tiles_.first_cell({level, 0, 0});
    cell.*axis = static_cast<int>(coordinate);
    const svg::Point at = place(cell);
    text += svg::text(rows ? svg::Point{edge.x - 6, at.y} : svg::Point{at.x, edge.y - 10},
                      number(cell.*axis), font);
  }
  return text;
}

}  // namespace lab
