#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <numeric>

#include "core/limits.hpp"
#include "system/unicode.hpp"
#include "text/strings.hpp"
#include "views/picture/map_text.hpp"
#include "views/picture/picture.hpp"
#include "views/replay/packed.hpp"
#include "views/replay/replay.hpp"
#include "views/search_text.hpp"
#include "views/wording.hpp"

namespace lab {
namespace {

using PageJson = nlohmann::json;  // its objects are trees, which suits those with many keys

// Every state has its predecessor and its cell. What costs more is kept within these.
constexpr std::size_t kTextBytes = 1'500'000, kMostMoves = 200'000;
constexpr std::size_t kMostNamedPath = 2'000, kMostSampledWaves = 200, kSample = 12;
constexpr int kMostTiles = 2048;  // along a side

// Each list but the first is written so that it is all zeros, and so empty, for breadth-first
// search.
void add_events(PageJson& data, const Recording& recording, std::size_t turns) {
  Packed found, settled, prices, estimates, replaced, ranks, seeds;
  const std::size_t held = recording.discovered_after(turns);
  for (std::size_t turn = 1; turn <= turns; ++turn) {
    found.add(recording.discovered_after(turn) - recording.discovered_after(turn - 1));
    const std::size_t expected = turn == 1 ? 0 : recording.current(turn - 1) + 1;
    settled.add_signed(static_cast<std::int64_t>(recording.current(turn)) -
                       static_cast<std::int64_t>(expected));
  }
  for (std::size_t i = 0; recording.query().ask == Ask::kRegions && i < held; ++i)
    seeds.add(recording.begins_region(i) ? 1 : 0);
  std::vector<std::uint32_t> in_order(recording.query().algorithm != Algorithm::kBfs ? held : 0);
  std::iota(in_order.begin(), in_order.end(), 0);
  std::sort(in_order.begin(), in_order.end(),
            [&](std::size_t a, std::size_t b) { return recording.is_ahead(a, b); });
  for (std::size_t i = 0; i < in_order.size(); ++i) {
    const Cost price = recording.distance(i) - recording.distance(recording.parent(i));
    prices.add_signed(static_cast<std::int64_t>(price) - 1);
    estimates.add(recording.estimate(i));
    replaced.add(i - recording.replaced(i));
    ranks.add_signed(std::int64_t{in_order[i]} - static_cast<std::int64_t>(i));
  }
  data.update({{"found", found.text()},
               {"settled", settled.without_last_zeros()},
               {"prices", prices.without_last_zeros()},
               {"estimates", estimates.without_last_zeros()},
               {"replaced", replaced.without_last_zeros()},
               {"seeds", seeds.without_last_zeros()},
               {"order", ranks.without_last_zeros()}});
}

// The path first, then the first few of each wave, then all from the start, while there is room.
void add_texts(PageJson& data, const Recording& recording, std::size_t held,
               const Picture* picture) {
  const StateSpace& space = recording.space();
  PageJson &names = data["names"] = PageJson::object(),
           &pictures = data["pictures"] = PageJson::object();
  std::size_t bytes = 0;
  const auto add = [&](std::size_t position) {
    if (position >= held || bytes > kTextBytes || names.contains(std::to_string(position))) return;
    const State state = recording.state(position);
    const std::string key = std::to_string(position), name = printable(name_of(space, state));
    const std::string drawing = printable(space.picture(state));
    const std::optional<Cell> cell = picture != nullptr ? space.cell_of(state) : std::nullopt;
    if (!cell || name != space.board().name(*cell)) names[key] = name;
    if (!drawing.empty()) pictures[key] = drawing;
    bytes += name.size() + drawing.size() + 2 * key.size() + 12;
  };
  const std::vector<std::size_t>& path = recording.path();
  for (std::size_t i = 0; i < std::min(path.size(), kMostNamedPath); ++i) {
    add(path[path.size() - 1 - i]);
    add(path[i]);
  }
  for (std::size_t wave = 0; wave < std::min(recording.waves(), kMostSampledWaves); ++wave) {
    for (std::size_t i = 0; i < std::min(recording.wave_size(wave), kSample); ++i)
      add(recording.in_wave(wave, i));
  }
  // A plain list takes a third of the room, which is enough to name each state of a number line.
  const bool plain = picture == nullptr && pictures.empty();
  PageJson& first_names = data["firstNames"] = PageJson::array();
  for (std::size_t position = 0; position < held && bytes <= kTextBytes; ++position) {
    if (!plain) {
      add(position);
      continue;
    }
    const std::string name = printable(name_of(space, recording.state(position)));
    first_names.push_back(name);
    bytes += name.size() + 3;
  }
}

// For the ends of the path, which the page lists. Late turns have no moves in the page.
void add_path_labels(PageJson& data, const Recording& recording) {
  const std::span<const State> path = recording.result().path;
  PageJson& labels = data["pathLabels"] = PageJson::object();
  for (std::size_t step = 1; step < path.size(); ++step) {
    if (step > kMostNamedPath && step + kMostNamedPath < path.size()) continue;
    labels[std::to_string(step)] = printable(
        shortened(tr_rule(labels_along(recording.space(), path.subspan(step - 1, 2))[0]), 24));
  }
}

void add_moves(PageJson& data, const Recording& recording, std::size_t turns) {
  Numbering<std::string> labels;
  Packed moves;
  std::size_t count = 0;
  for (std::size_t turn = 1; turn <= turns; ++turn) {
    std::vector<TriedMove> tried = recording.moves_in(turn);
    std::erase_if(tried,
                  [](const auto& move) { return move.outcome == TriedMove::Outcome::kNotTried; });
    if ((count += tried.size() + 1) > kMostMoves) break;
    const std::size_t discovered = recording.discovered_after(turn);
    moves.add(tried.size());
    for (const TriedMove& move : tried) {
      const std::size_t known = labels.values.size();
      moves.add(labels.of(printable(shortened(tr_rule(move.label), 24))));
      moves.add(discovered - move.position);
      if (recording.query().uses_costs())
        moves.add(move.total - recording.distance(recording.current(turn)));
      if (labels.values.size() > known) count += labels.values.back().size() / 4;
    }
  }
  data["labels"] = labels.values;
  data["moves"] = moves.text();
}

// Each state's cell, as a jump from its predecessor's; a start's is from the start before it.
void add_cells(PageJson& map, const Recording& recording, const Picture& picture,
               std::size_t held) {
  using Jump = std::array<std::int64_t, 3>;
  Numbering<Jump> jumps;
  Packed cells;
  for (std::size_t position = 0; position < held; ++position) {
    const std::size_t parent = recording.parent(position);
    const Cell to = picture.distances[position].cell;
    const Cell from =
        position == 0 ? Cell{} : picture.distances[std::min(parent, position - 1)].cell;
    cells.add(jumps.of({std::int64_t{to.level} - from.level, std::int64_t{to.row} - from.row,
                        std::int64_t{to.col} - from.col}));
  }
  map["jumps"] = jumps.values;
  map["cells"] = cells.text();
}

void add_terrain(PageJson& map, const Picture& picture, const Tiles& tiles) {
  Numbering<std::string> symbols;
  symbols.of(".");
  symbols.of("#");
  const bool numbers = holds_numbers(picture.board);
  Packed terrain;
  for (Tile tile; tile.level < tiles.levels(); ++tile.level) {
    for (tile.row = 0; tile.row < tiles.rows(); ++tile.row) {
      for (tile.col = 0; tile.col < tiles.cols(); ++tile.col) {
        terrain.add(
            tiles.scale() > 1
                ? tiles.is_wall(tile)
                : symbols.of(plain_glyph(picture.board, tiles.first_cell(tile), numbers).text));
      }
    }
  }
  for (std::string& symbol : symbols.values) symbol = printable(symbol);
  map["symbols"] = symbols.values;
  map["terrain"] = terrain.text();
}

PageJson map_of(const Recording& recording, const Picture& picture, std::size_t held) {
  const int side =
      static_cast<int>(kMostTiles / std::sqrt(static_cast<double>(picture.region.levels())));
  const Tiles tiles(picture.board, picture.region, side, side);
  const Board& board = recording.space().board();
  const Cell first = picture.region.first;
  PageJson map = {{"first", {first.level, first.row, first.col}},
                  {"levels", tiles.levels()},
                  {"rows", tiles.rows()},
                  {"cols", tiles.cols()},
                  {"scale", tiles.scale()},
                  {"origin", board.origin},
                  {"chess", board.chess},
                  {"depth", board.dimensions < 3 ? 0
                            : board.grid         ? board.grid->levels
                                                 : Region::kFar},
                  {"caveat", tiles.caveat()},
                  {"levelNames", PageJson::array()}};
  for (const std::string& name : picture.level_names) map["levelNames"].push_back(printable(name));
  Packed goals;
  for (const Cell goal : picture.goals) {
    if (const std::optional<Tile> tile = tiles.tile_of(goal)) goals.add(tiles.index(*tile));
  }
  map["goals"] = goals.text();
  map["exit"] = picture.exit ? PageJson{picture.exit->row, picture.exit->col} : PageJson();
  Packed changes;
  for (const CellChange& change : changes_until(recording.space(), last_time(recording))) {
    const std::optional<Tile> tile = tiles.tile_of(change.cell);
    if (!tile) continue;
    changes.add(tiles.index(*tile));
    changes.add(change.time);
    changes.add(static_cast<unsigned char>(change.symbol));
  }
  map["changes"] = changes.text();
  add_cells(map, recording, picture, held);
  add_terrain(map, picture, tiles);
  return map;
}

}  // namespace

std::string replay_data(const Recording& recording) {
  // A search too large for a page is cut after a whole turn.
  std::size_t turns = recording.turns();
  while (turns > 0 && recording.discovered_after(turns) > limits::kPageStates) --turns;
  const bool cut = turns < recording.turns();
  const std::size_t held = recording.discovered_after(turns);
  std::optional<Picture> picture;
  if (has_map(recording.space(), recording.query()))
    picture = picture_of(recording, Copies::kByRestOfState);

  PageJson data = {
      {"states", held},
      {"discovered", recording.size()},
      {"starts", recording.discovered_after(0)},
      {"algorithm", name_of(recording.query().algorithm)},
      {"ask", name_of(recording.query().ask)},
      {"turns", turns},
      {"goal", cut || recording.path().empty() ? PageJson() : PageJson(recording.path().back())},
      {"status", name_of(recording.result().status)},
      {"depthLimited", recording.query().max_depth != kNoDepthLimit},
      {"outcome", outcome_text(recording.query(), recording.result())},
      {"graph", picture ? PageJson() : PageJson::parse(replay_graph(recording))},
      {"map", picture ? map_of(recording, *picture, held) : PageJson()}};
  add_events(data, recording, turns);
  add_texts(data, recording, held, picture ? &*picture : nullptr);
  add_moves(data, recording, turns);
  add_path_labels(data, recording);
  return data.dump();
}

}  // namespace lab
