

#include <algorithm>
#include <set>

#include "core/message.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"
#include "views/picture/map_text.hpp"
#include "views/picture/picture.hpp"
#include "views/search_text.hpp"
#include "views/waves/waves.hpp"

namespace lab {
namespace {

constexpr int kIndent = 2;
constexpr int kMostRows = 64;     // of a map that is drawn cell by cell
constexpr int kSummaryRows = 20;  // of one that is drawn in blocks
constexpr int kWaveLines = 160;   // about what all the waves may take
constexpr std::size_t kFewestWaves = 6, kMostDrawnWaves = 24;

int room_for_tiles(const Picture& picture, const Terminal& terminal) {
  return terminal.width - kIndent - MapText::margin(picture.board, picture.region);
}

bool fits(const Picture& picture, int tile_width, const Terminal& terminal) {
  return picture.region.rows() <= kMostRows &&
         picture.region.cols() * tile_width <= room_for_tiles(picture, terminal);
}

std::string note(const std::string& text, const Terminal& terminal) {
  Lines lines = lines_of(wrap_prose(text, "", terminal.width - kIndent));
  for (std::string& line : lines) line = terminal.paint(line, Tone::kFaint);
  return indented(lines);
}

std::string caveat(const Tiles& tiles, const Terminal& terminal) {
  return tiles.caveat().empty() ? "" : note(in_brackets(tiles.caveat()), terminal);
}

Lines wave_panel(const Recording& recording, const Picture& picture, const Tiles& tiles,
                 std::size_t wave, int tile_width, const Terminal& terminal) {
  MapText text(picture.board, tiles, tile_width, terminal);
  text.mark(picture.goals, {"E", Tone::kMark});
  for (std::size_t i = 0; i < recording.wave_size(wave); ++i)
    text.mark(picture.distances[recording.in_wave(wave, i)].cell, {"@", Tone::kPath});
  text.mark(picture.starts, {"S", Tone::kMark});
  Lines panel = side_by_side(
      text.draw(
          picture.level_names,
          [&](Tile tile) {
            return tiles.distance(tile) <= wave ? Glyph{"o", Tone::kGood} : text.terrain(tile);
          }),
      terminal.width - kIndent, 2);
  const std::string title =
      recording.query().uses_costs()
          ? words_for(recording.query()).priority + " " + with_commas(recording.wave_priority(wave))
          : tr_n("within {n} step", "within {n} steps", wave);
  panel.insert(panel.begin(), terminal.paint(title, Tone::kStrong));
  return panel;
}

std::string waves(const Recording& recording, const Terminal& terminal) {
  // The first wave is left out when it is just the starts.
  const std::size_t skipped = recording.wave_size(0) <= recording.discovered_after(0) ? 1 : 0;
  const std::size_t count = recording.waves() - skipped;
  if (count == 0) return "";
  Picture picture = picture_of(recording, Copies::kOne);
  std::vector<CellDistance> in_waves(recording.size(), {kNowhere});  // numbered by wave
  for (std::size_t wave = 0; wave < recording.waves(); ++wave) {
    for (std::size_t i = 0; i < recording.wave_size(wave); ++i) {
      const std::size_t position = recording.in_wave(wave, i);
      in_waves[position] = {picture.distances[position].cell, wave};
    }
  }
  picture.distances = std::move(in_waves);
  int tile_width = !fits(picture, 2, terminal) && fits(picture, 1, terminal) ? 1 : 2;
  if (const int wider = 2 + room_for_symbols(picture); fits(picture, wider, terminal))
    tile_width = wider;
  const int room = room_for_tiles(picture, terminal);
  Tiles tiles = fits(picture, tile_width, terminal)
                    ? Tiles(picture.board, picture.region, kMostRows, room)
                    : Tiles(picture.board, picture.region, kSummaryRows, room / tile_width);
  tiles.record(picture.distances);

  const Lines first = wave_panel(recording, picture, tiles, skipped, tile_width, terminal);
  const std::size_t across = std::max(terminal.width / (width_of(first) + 3), 1);
  const std::size_t most =
      std::clamp(across * (kWaveLines / first.size()), kFewestWaves, kMostDrawnWaves);
  const std::size_t drawn = count > 4 * most ? std::min(most, 2 * kFewestWaves) : most;
  std::vector<Lines> panels;
  // In blocks of cells, the first waves would all lie within the start's own.
  for (const std::size_t i : tiles.scale() > 1 ? spread(count, drawn, 0) : spread(count, drawn))
    panels.push_back(wave_panel(recording, picture, tiles, i + skipped, tile_width, terminal));

  std::string text = indented(side_by_side(panels, terminal.width - kIndent)) + "\n" +
                     note(tr("S start, E goal, @ this wave, o earlier waves, # wall"), terminal);
  if (!recording.is_whole(recording.waves() - 1))
    text +=
        note(tr("The search stopped within the last wave, which may lack some cells."), terminal);
  if (panels.size() < count)
    text += note(tr_n("(summarised: {shown} of {n} wave)", "(summarised: {shown} of {n} waves)",
                      count, {{"shown", panels.size()}}),
                 terminal);
  return text + caveat(tiles, terminal) + "\n";
}

// Where the numbers do not fit, a digit gives the distance in tenths of the greatest.
std::string distance_table(const Recording& recording, const Terminal& terminal) {
  const Picture picture = final_picture_of(recording, Copies::kByRestOfState);
  Cost farthest = 0;
  for (std::size_t i = 0; i < recording.size(); ++i) {
    if (recording.is_final(i)) farthest = std::max(farthest, recording.distance(i));
  }
  const int number_width = static_cast<int>(std::to_string(farthest).size()) + 2;
  const bool exact = fits(picture, number_width, terminal);
  // After a map's own number, a colon stands before the star too.
  const int symbols = room_for_symbols(picture);
  const int wider = number_width + symbols + (symbols > 0 && holds_numbers(picture.board) ? 1 : 0);
  const int tile_width = fits(picture, wider, terminal) ? wider : exact ? number_width : 2;
  Tiles tiles(picture.board, picture.region,
              fits(picture, 2, terminal) ? kMostRows : 2 * kSummaryRows,
              room_for_tiles(picture, terminal) / tile_width);
  tiles.record(picture.distances);

  MapText text(picture.board, tiles, tile_width, terminal);
  const auto tenths = [&](Tile tile) {
    const int shift = farthest > kMostCost / 10 ? 4 : 0;  // so that ten times as much fits
    return 10 * (tiles.distance(tile) >> shift) / ((farthest >> shift) + 1);
  };
  std::set<Tile> on_path;
  for (const Cell cell : picture.path) {
    if (const std::optional<Tile> tile = tiles.tile_of(cell)) on_path.insert(*tile);
  }
  // Stars all over would hide the distances.
  const bool starred =
      exact || 2 * std::ssize(on_path) <= tiles.levels() * tiles.rows() * tiles.cols();
  for (const Cell goal : picture.goals) {
    const std::optional<Tile> tile = tiles.tile_of(goal);
    if (tile && tiles.distance(*tile) == Tiles::kUnreached) text.mark(goal, {"E", Tone::kMark});
  }
  const auto glyph = [&](Tile tile) -> Glyph {
    if (tiles.distance(tile) == Tiles::kUnreached) return text.without_distance(tile);
    const std::string number = std::to_string(exact ? tiles.distance(tile) : tenths(tile));
    if (!starred || !on_path.contains(tile)) return {number};
    return {exact ? "*" + number : "*", Tone::kPath};
  };

  std::string result =
      "  " +
      terminal.paint(
          recording.query().uses_costs() ? tr("Costs of the settled states") : tr("Distances"),
          Tone::kStrong) +
      (on_path.empty() || !starred ? ""
                                   : terminal.paint(tr(", with * on the path"), Tone::kFaint)) +
      "\n" +
      indented(side_by_side(text.draw(picture.level_names, glyph), terminal.width - kIndent));
  if (!exact) {
    result += note(tr("(summarised: each digit is a {distance} in tenths of {whole}; --svg and "
                      "--html show more)",
                      {{"distance", picture.distance_name}, {"whole", with_commas(farthest + 1)}}),
                   terminal);
  }
  return result + caveat(tiles, terminal);
}

}  // namespace

std::string map_waves_text(const Recording& recording, const Terminal& terminal) {
  return waves(recording, terminal) + distance_table(recording, terminal);
}

}  // namespace lab
