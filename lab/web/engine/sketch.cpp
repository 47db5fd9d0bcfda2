#include "web/engine/sketch.hpp"

#include <nlohmann/json.hpp>

#include "views/picture/picture.hpp"
#include "views/replay/packed.hpp"
#include "views/replay/replay.hpp"

namespace lab::web {
namespace {

constexpr std::size_t kMostStops = 200;

std::string indices_of(const Grid& grid, const std::vector<Cell>& cells) {
  Packed indices;
  for (const Cell cell : cells) {
    if (grid.contains(cell)) indices.add(grid.index(cell));
  }
  return indices.text();
}

}  // namespace

Json terrain_json(const Question& question) {
  const Setting& setting = *question.one().setting;
  if (!setting.map) return {};
  const Board board = survey_map(setting, *question.rule, question.one().where).board;
  const Legend legend(setting, *question.rule, question.one().where);
  const std::string wall = legend.walls.empty() ? "" : legend.walls.front();
  const std::string floor = legend.floor.empty() ? "" : legend.floor.front();
  const Grid& grid = *board.grid;
  Numbering<std::string> symbols;
  Packed cells;
  for (std::size_t i = 0; i < grid.size(); ++i) {
    // A made map is of '.' and '#', whatever the scenario's own symbols.
    const bool made = setting.map_kind == Setting::MapKind::kMade;
    const std::string& own = board.is_wall[grid.code(i)] != 0 ? wall : floor;
    cells.add(symbols.of(made && !own.empty() ? own : grid.symbol(i)));
  }
  return {{"levels", grid.levels},
          {"rows", grid.rows},
          {"cols", grid.cols},
          {"origin", board.origin},
          {"chess", board.chess},
          {"solid", board.dimensions == 3},
          {"symbols", symbols.values},
          {"cells", cells.text()},
          {"walls", legend.walls},
          {"floor", legend.floor},
          {"marks", legend.marks},
          {"numbers", legend.numbers},
          {"costs", setting.costs ? Json(setting.costs->by_symbol) : Json::object()}};
}

Json flood_json(const Recording& recording) {
  const StateSpace& space = recording.space();
  const Grid& grid = *space.board().grid;
  // For each cell: its least distance, and the turns in which it was first reached and settled.
  // Each is kept as one more, so that 0 says never.
  std::vector<Cost> distances(grid.size()), reached(grid.size()), settled(grid.size());
  const auto lower = [&](std::vector<Cost>& table, std::size_t position, Cost value) {
    const std::optional<Cell> cell = space.cell_of(recording.state(position));
    if (!cell || !grid.contains(*cell)) return;
    Cost& entry = table[grid.index(*cell)];
    if (entry == 0 || value < entry) entry = value + 1;
  };
  for (std::size_t turn = 0, position = 0; turn <= recording.turns(); ++turn) {
    if (turn > 0) lower(settled, recording.current(turn), turn);
    for (; position < recording.discovered_after(turn); ++position) {
      lower(distances, position, recording.distance(position));
      lower(reached, position, turn);
    }
  }
  const auto packed = [](const std::vector<Cost>& table) {
    Packed numbers;
    for (const Cost number : table) numbers.add(number);
    return numbers.text();
  };
  const Picture picture = picture_of(space, recording.query(), recording.result().path);
  // The picture also marks the goal that was reached, which need not be one that can be moved.
  const std::vector<Cell> goals = picture_of(space, recording.query()).goals;
  Packed changes;
  for (const CellChange& change : changes_until(space, last_time(recording))) {
    changes.add(grid.index(change.cell));
    changes.add(change.time);
    changes.add(static_cast<unsigned char>(change.symbol));
  }
  const bool by_distance =
      recording.query().ask != Ask::kRegions && recording.query().ask != Ask::kRouteCounts;
  std::vector<Cost> values = by_distance ? std::vector<Cost>() : recording.result().table;
  for (Cost& value : values) ++value;  // kNotReached becomes 0
  return {{"turns", recording.turns()},
          {"ask", name_of(recording.query().ask)},
          {"values", packed(values)},
          {"distances", packed(distances)},
          {"reached", packed(reached)},
          {"settled", packed(settled)},
          {"starts", indices_of(grid, picture.starts)},
          {"goals", indices_of(grid, goals)},
          {"path", indices_of(grid, picture.path)},
          {"exit", picture.exit ? Json{picture.exit->row, picture.exit->col} : Json()},
          {"changes", changes.text()}};
}

Json stops_json(const StateSpace& space, const Query& query, const Result& result) {
  const std::vector<State>& states = result.path.empty() ? query.starts : result.path;
  Json stops = Json::array();
  for (std::size_t i = 0; i < std::min(states.size(), kMostStops); ++i)
    stops.push_back({{"name", space.name(states[i])}, {"picture", space.picture(states[i])}});
  return stops;
}

}  // namespace lab::web
