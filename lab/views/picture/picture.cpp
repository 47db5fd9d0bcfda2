#include "views/picture/picture.hpp"

#include <algorithm>
#include <set>

#include "core/message.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"
#include "views/search_text.hpp"

namespace lab {
namespace {

constexpr std::size_t kMostCopies = 16;
constexpr std::size_t kMostCopiedCells = 10'000;
constexpr std::size_t kMostAskedCells = 20'000'000;

std::vector<Cell> cells_of(const StateSpace& space, std::span<const State> states) {
  std::vector<Cell> cells;
  for (const State state : states) {
    if (const std::optional<Cell> cell = space.cell_of(state)) cells.push_back(*cell);
  }
  return cells;
}

void drop_whole_border(const Board& board, std::vector<Cell>& goals) {
  if (!board.grid || goals.size() < 2) return;
  const Grid& grid = *board.grid;
  const auto on_border = [&](Cell cell) {
    return cell.row == 0 || cell.row == grid.rows - 1 || cell.col == 0 || cell.col == grid.cols - 1;
  };
  // Marks such as X are the map's own, even if they are the only gaps in its border.
  const auto is_unmarked = [&](Cell cell) {
    return grid.contains(cell) && on_border(cell) &&
           !contains(board.marks, grid.codes[grid.index(cell)]);
  };
  if (std::none_of(goals.begin(), goals.end(), is_unmarked)) return;
  const std::set<Cell> listed(goals.begin(), goals.end());
  for (std::size_t i = 0; i < grid.size(); ++i) {
    const Cell cell = grid.cell(i);
    if (on_border(cell) && board.open(cell) && !listed.contains(cell)) return;
  }
  std::erase_if(goals, on_border);
}

// A last state that stands on no cell lies past the edge. In a corner, the move's label says which.
std::optional<Cell> exit_of(const StateSpace& space, std::span<const State> path) {
  const Grid* grid = space.board().grid.get();
  if (grid == nullptr || path.size() < 2 || space.cell_of(path.back())) return std::nullopt;
  const std::optional<Cell> last = space.cell_of(path[path.size() - 2]);
  if (!last) return std::nullopt;
  const std::string label = labels_along(space, path.last(2)).front();
  constexpr std::pair<std::string_view, Cell> kWays[] = {
      {"D", {0, 1, 0}}, {"U", {0, -1, 0}}, {"R", {0, 0, 1}}, {"L", {0, 0, -1}}};
  std::optional<Cell> exit;
  for (const auto& [name, jump] : kWays) {
    if (!grid->contains(*last + jump) && (!exit || name == label)) exit = jump;
  }
  return exit;
}

void mark_goal_reached(Picture& picture) {
  std::vector<Cell>& goals = picture.goals;
  if (picture.path.empty() || picture.exit ||
      std::find(goals.begin(), goals.end(), picture.path.back()) != goals.end())
    return;
  goals.push_back(picture.path.back());
}

// A state's text without its cell.
std::string remainder_of(const StateSpace& space, State state, Cell cell) {
  std::string text = space.format(state);
  const std::string place = space.board().text(cell);
  if (const std::size_t at = text.find(place); at != std::string::npos)
    text.erase(at, place.size());
  return std::string(trim(text));
}

struct Remainders {
  std::vector<std::string> texts;
  std::vector<int> of_state;  // by position
};

// None unless they are few, and some cell is reached twice.
Remainders find_remainders(const Recording& recording, const std::vector<CellDistance>& places) {
  const StateSpace& space = recording.space();
  const Grid* grid = space.board().grid.get();
  if (space.facts().states_are_cells || grid == nullptr || grid->size() > kMostCopiedCells)
    return {};
  Remainders found;
  std::set<Cell> cells;
  bool twice = false;
  for (std::size_t position = 0; position < places.size(); ++position) {
    const Cell cell = places[position].cell;
    found.of_state.push_back(0);
    if (!grid->contains(cell)) continue;
    twice = (!cells.insert(cell).second && recording.replaced(position) == position) || twice;
    const std::string text = remainder_of(space, recording.state(position), cell);
    const auto known = std::find(found.texts.begin(), found.texts.end(), text);
    found.of_state.back() = static_cast<int>(known - found.texts.begin());
    if (known == found.texts.end()) found.texts.push_back(text);
    if (found.texts.size() > kMostCopies) return {};
  }
  return twice ? found : Remainders{};
}

void stack_copies(Picture& picture, const Remainders& remainders) {
  const Grid& one = *picture.board.grid;
  Grid stack = one;
  const std::vector<Cell> goals = picture.goals;
  for (std::size_t copy = 1; copy < remainders.texts.size(); ++copy) {
    for (const Cell goal : goals) picture.goals.push_back(goal + Cell{stack.levels, 0, 0});
    stack.levels += one.levels;
    stack.codes += one.codes;
    stack.numbers.insert(stack.numbers.end(), one.numbers.begin(), one.numbers.end());
  }
  for (std::size_t position = 0; position < picture.distances.size(); ++position)
    picture.distances[position].cell.level += remainders.of_state[position] * one.levels;
  picture.board.grid = std::make_shared<Grid>(std::move(stack));
}

std::vector<std::string> name_copies(const Board& one, const Region& region,
                                     const std::vector<std::string>& remainders) {
  std::vector<std::string> names;
  for (int level = region.first.level; level <= region.last.level; ++level) {
    const Cell cell{level % one.grid->levels, 0, 0};
    std::vector<std::string> parts = level_names(one, {cell, cell});
    const std::string& text = remainders[level / one.grid->levels];
    parts.push_back(text.empty() ? tr("with nothing")
                                 : tr("with {things}", {{"things", shortened(text, 24)}}));
    names.push_back(clauses(parts));
  }
  return names;
}

}  // namespace

bool has_map(const StateSpace& space, const Query& query) {
  if (query.wants_table() && space.board().grid) return true;
  return space.board().dimensions > 0 && !query.starts.empty() &&
         space.cell_of(query.starts.front());
}

Picture picture_of(const StateSpace& space, const Query& query, std::span<const State> path) {
  Picture picture{space.board(), cells_of(space, query.starts), {}, cells_of(space, path)};
  picture.exit = exit_of(space, path);
  if (!query.goal) return picture;
  picture.goals = cells_of(space, query.goal->states);
  picture.goals.insert(picture.goals.end(), query.goal->cells.begin(), query.goal->cells.end());
  drop_whole_border(picture.board, picture.goals);
  mark_goal_reached(picture);
  return picture;
}

std::vector<CellChange> changes_until(const StateSpace& space, Cost time) {
  const Grid* grid = space.board().grid.get();
  if (grid == nullptr || !space.symbol_at({}, 0)) return {};
  std::string symbols = grid->codes;
  std::vector<CellChange> changes;
  const Cost stride = 1 + time / (1 + kMostAskedCells / grid->size());
  for (Cost now = time % stride; now <= time; now += stride) {
    for (std::size_t i = 0; i < grid->size(); ++i) {
      const char symbol = *space.symbol_at(grid->cell(i), now);
      if (symbol != symbols[i]) changes.push_back({grid->cell(i), now, symbols[i] = symbol});
    }
  }
  return changes;
}

Cost last_time(const Recording& recording) {
  if (recording.result().steps) return *recording.result().steps;
  std::vector<std::uint32_t> moves(recording.size() + 1);
  for (std::size_t i = 0; i < recording.size(); ++i)
    moves[i] = recording.parent(i) == i ? 0 : moves[recording.parent(i)] + 1;
  return 1 + *std::max_element(moves.begin(), moves.end());  // the last moves were tried too
}

Picture picture_of(const Recording& recording, Copies copies) {
  const StateSpace& space = recording.space();
  Picture picture{.board = space.board(), .goals = picture_of(space, recording.query()).goals};
  std::vector<CellDistance>& places = picture.distances;
  places.reserve(recording.size());
  for (std::size_t i = 0; i < recording.size(); ++i)
    places.push_back({space.cell_of(recording.state(i)).value_or(kNowhere), recording.distance(i)});

  picture.are_labels = recording.query().ask == Ask::kRegions;
  for (std::size_t i = 0, region = 0; picture.are_labels && i < places.size(); ++i)
    places[i].distance = recording.begins_region(i) ? ++region : region;

  const Remainders remainders =
      copies == Copies::kByRestOfState ? find_remainders(recording, places) : Remainders{};
  if (!remainders.texts.empty()) stack_copies(picture, remainders);
  Region busy;
  for (std::size_t i = 0; i < places.size(); ++i) {
    if (places[i].cell == kNowhere) continue;
    busy.include(places[i].cell);
    if (recording.parent(i) == i && !picture.are_labels) picture.starts.push_back(places[i].cell);
    if (recording.is_on_path(i)) picture.path.push_back(places[i].cell);
  }
  picture.exit = exit_of(space, recording.result().path);
  mark_goal_reached(picture);
  picture.distance_name = picture.are_labels ? tr("region") : words_for(recording.query()).distance;
  if (recording.query().uses_costs()) picture.path_name = tr("cheapest path");

  // A goal far beyond the search would shrink it to a dot.
  const Region searched = busy;
  for (const Cell goal : picture.goals) {
    Region wider = searched;
    wider.include(goal);
    if (std::max(wider.rows(), wider.cols()) <= 4 * std::max(searched.rows(), searched.cols()))
      busy.include(goal);
  }
  picture.region = region_to_draw(picture.board, busy);
  picture.level_names = remainders.texts.empty()
                            ? level_names(picture.board, picture.region)
                            : name_copies(space.board(), picture.region, remainders.texts);
  return picture;
}

Picture final_picture_of(const Recording& recording, Copies copies) {
  Picture picture = picture_of(recording, copies);
  picture.changes = changes_until(recording.space(), last_time(recording));
  for (std::size_t i = 0; i < recording.size(); ++i) {
    if (!recording.is_final(i)) picture.distances[i].cell = kNowhere;
  }
  return picture;
}

}  // namespace lab
