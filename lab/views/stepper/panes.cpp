#include <algorithm>

#include "core/message.hpp"
#include "text/strings.hpp"
#include "views/search_text.hpp"
#include "views/stepper/frame.hpp"

namespace lab {
namespace {

constexpr int kGap = 2;

struct Fit {
  Region region;
  int tile_width, rows, cols;  // the most tiles that a level may have
};

// As many levels as fit whole; or else a part of one, or all of it in blocks.
Fit fit_map(const Picture& picture, Cell focus, bool overview, int number_width, int symbols,
            int rows, int cols) {
  const Region& all = picture.region;
  const int margin = MapText::margin(picture.board, all);
  const int heads = picture.level_names.empty() ? 1 : 2;
  int name_width = 0;
  for (const std::string& name : picture.level_names)
    name_width = std::max(name_width, painted_width(name));
  const auto levels_fitting = [&](int tile_width) {
    const std::int64_t width = std::max<std::int64_t>(margin + all.cols() * tile_width, name_width);
    return (cols + kGap) / (width + kGap) * ((rows + 1) / (all.rows() + heads + 1));
  };
  Fit fit{all, 2};
  for (const int width : {number_width, number_width + symbols}) {
    if (levels_fitting(width) >= all.levels()) fit.tile_width = width;
  }
  fit.rows = std::max(rows - heads, 1);
  fit.cols = std::max((cols - margin) / fit.tile_width, 1);
  fit.region = all.around(focus, std::max<std::int64_t>(levels_fitting(fit.tile_width), 1),
                          overview ? all.rows() : fit.rows, overview ? all.cols() : fit.cols);
  return fit;
}

Cell focus_of(const Picture& picture, std::size_t position, bool ended) {
  if (ended && !picture.path.empty()) return picture.path.back();
  const Cell cell = picture.distances[position].cell;
  return cell != kNowhere ? cell : picture.region.first;
}

// What the other tiles mean, and what is out of sight.
std::string key_to_numbers(const Tiles& tiles, const Picture& picture, bool exact) {
  const Region& all = picture.region;
  if (tiles.scale() > 1)
    return tr(": reached  (blocks of {side}; z for cells)", {{"side", with_commas(tiles.scale())}});
  std::string numbers = exact ? (picture.are_labels ? "1 2 3 " : "0 1 2 ") + picture.distance_name
                              : tr("0-9 {distance} mod 10", {{"distance", picture.distance_name}});
  const Region& shown = tiles.region();
  if (shown.rows() < all.rows() || shown.cols() < all.cols())
    return numbers + "  " + tr("(part; z for all)");
  if (shown == all) return numbers;
  return numbers + "  " +
         tr_n("({shown} of {n} map)", "({shown} of {n} maps)", all.levels(),
              {{"shown", with_commas(shown.levels())}});
}

}  // namespace

Lines map_pane(const Recording& recording, const Picture& picture, TileWidths widths,
               const Playhead& playhead, int rows, const Terminal& terminal) {
  const bool ended = playhead.turn > recording.turns();
  const std::size_t turn = std::min(playhead.turn, recording.turns());
  const std::size_t discovered = recording.discovered_after(turn);
  const bool by_cost = recording.query().uses_costs();
  // A sign stands before a waiting state's cost, and a colon between a symbol and a number.
  const int digits = widths.digits + (by_cost ? 1 : 0);
  const int colon = widths.symbols > 0 && (!by_cost || holds_numbers(picture.board)) ? 1 : 0;
  const std::size_t current = turn == 0 ? 0 : recording.current(turn);
  const Fit fit = fit_map(picture, focus_of(picture, current, ended), playhead.overview, digits + 1,
                          widths.symbols + colon, rows - 2, terminal.width);
  Tiles tiles(picture.board, fit.region, fit.rows, fit.cols);
  tiles.record(std::span(picture.distances).first(discovered));

  const bool exact = fit.tile_width > digits;
  const auto with_cost = [&](const char* sign, std::size_t i) {
    return sign +
           (by_cost && exact && tiles.scale() == 1 ? std::to_string(recording.distance(i)) : "");
  };
  MapText text(picture.board, tiles, fit.tile_width, terminal);
  text.mark(picture.goals, {"E", Tone::kMark});
  if (ended) {
    text.mark(picture.path, {"*", Tone::kPath});
    text.mark(picture.goals, {"E", Tone::kMark});
    text.mark(picture.starts, {"S", Tone::kMark});
  } else {
    const std::size_t fresh = turn == 0 ? 0 : recording.discovered_after(turn - 1);
    for (const std::size_t i : recording.waiting_after(turn))
      text.mark(picture.distances[i].cell, i < fresh ? Glyph{with_cost("o", i), Tone::kNotice}
                                           : recording.replaced(i) != i
                                               ? Glyph{with_cost("!", i), Tone::kMark}
                                               : Glyph{with_cost("+", i), Tone::kGood});
    if (turn > 0)
      text.mark(picture.distances[current].cell, {with_cost("@", current), Tone::kPath});
  }

  const auto glyph = [&](Tile tile) {
    const Cost distance = tiles.distance(tile);
    if (distance == Tiles::kUnreached) return text.without_distance(tile);
    return Glyph{tiles.scale() > 1 ? ":" : std::to_string(exact ? distance : distance % 10)};
  };
  std::span<const std::string> names = picture.level_names;
  if (!names.empty()) names = names.subspan(fit.region.first.level - picture.region.first.level);
  Lines pane = side_by_side(text.draw(names, glyph), terminal.width, kGap);

  pane.push_back(terminal.paint(ended     ? tr("* path")
                                : by_cost ? tr("@ current  + new  ! improved  o waiting")
                                          : tr("@ current  + new  o waiting"),
                                Tone::kFaint));
  pane.push_back(terminal.paint(key_to_numbers(tiles, picture, exact), Tone::kFaint));
  return pane;
}

Lines waves_pane(const Recording& recording, const Playhead& playhead, int rows,
                 const Terminal& terminal) {
  const std::size_t turn = std::min(playhead.turn, recording.turns());
  // Among costs, a state's wave is known only once it is settled.
  const std::size_t discovered =
      recording.query().uses_costs() ? turn : recording.discovered_after(turn);
  const std::size_t end = recording.wave_of(discovered) + 1;
  const std::size_t first = end - std::min<std::size_t>(end, std::max(rows - 2, 1));
  std::size_t widest = 1;
  for (std::size_t wave = first; wave < end; ++wave)
    widest = std::max(widest, recording.wave_size(wave));
  const std::size_t longest = std::min<std::size_t>(widest, std::max(terminal.width - 22, 1));

  std::vector<std::vector<std::string>> lines = {
      {terminal.paint(words_for(recording.query()).priority, Tone::kFaint),
       terminal.paint(tr_as("column", "states"), Tone::kFaint)}};
  for (std::size_t wave = first; wave < end; ++wave) {
    const std::size_t start = recording.wave_start(wave);
    const auto before = [&](std::size_t position) {
      return std::clamp(position, start, recording.wave_start(wave + 1)) - start;
    };
    const auto bar = [&](std::size_t states) { return (states * longest + widest - 1) / widest; };
    const std::size_t done = bar(before(turn)), known = bar(before(discovered));
    lines.push_back(
        {with_commas(recording.wave_priority(wave)), with_commas(before(discovered)),
         std::string(done, '#') + terminal.paint(std::string(known - done, 'o'), Tone::kNotice)});
  }
  Lines pane = lines_of(table(lines, "rrl", ""));
  pane.push_back(
      terminal.paint(recording.query().uses_costs() ? tr("# settled") : tr("# dequeued  o waiting"),
                     Tone::kFaint));
  return pane;
}

}  // namespace lab
