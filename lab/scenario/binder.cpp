#include "scenario/binder.hpp"

#include <algorithm>
#include <unordered_set>

#include "core/message.hpp"
#include "scenario/ask.hpp"
#include "scenario/params.hpp"
#include "text/numbers.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

std::optional<Cell> corner(const Grid& grid, const std::string& name) {
  if (name == "top_left") return Cell{0, 0, 0};
  if (name == "top_right") return Cell{0, 0, grid.cols - 1};
  if (name == "bottom_left") return Cell{grid.levels - 1, grid.rows - 1, 0};
  if (name == "bottom_right") return Cell{grid.levels - 1, grid.rows - 1, grid.cols - 1};
  return std::nullopt;
}

// Nothing when the text does not name a cell, or the rule's states stand on none.
std::optional<Cell> named_cell(const RuleSpace& space, const StateText& state) {
  const bfslab_rule& table = space.rule().table();
  if (table.cell_of == nullptr && table.state_at == nullptr) return std::nullopt;
  return cell_named_by(state, space.board());
}

// Why nobody can stand on the cell, if that is so.
std::optional<std::string> cell_fault(const Board& board, Cell cell, const std::string& what) {
  if (board.open(cell)) return std::nullopt;
  if (board.contains(cell))
    return tr("{what} {cell} is on a wall", {{"what", tr(what)}, {"cell", board.name(cell)}});
  const Grid& grid = *board.grid;
  return tr("{what} {cell} is off the map, which runs from {first} to {last}",
            {{"what", tr(what)},
             {"cell", board.name(cell)},
             {"first", board.name({})},
             {"last", board.name({grid.levels - 1, grid.rows - 1, grid.cols - 1})}});
}

std::string the_end(const std::string& role) {
  return role == "start" ? tr_later("the start") : tr_later("the goal");
}

State parse_state(const RuleSpace& space, const StateText& state, const std::string& what) {
  const Board& board = space.board();
  try {
    const State parsed = space.parse(state.text);
    const std::optional<Cell> cell = board.grid ? space.cell_of(parsed) : std::nullopt;
    if (const auto fault = cell ? cell_fault(board, *cell, what) : std::nullopt) {
      throw InputError(state.where, *fault);
    }
    return parsed;
  } catch (const RuleRefusal& refusal) {
    const std::string why = !space.facts().states_are_cells ? refusal.what()
                            : board.dimensions == 3 ? tr("write a cell as [level, row, col]")
                                                    : tr("write a cell as [row, col]");
    throw InputError(state.where,
                     tr("cannot read {what} {text}: {why}",
                        {{"what", tr(what)}, {"text", in_quotes(state.text)}, {"why", why}}));
  }
}

// Starts or goals, once read.
struct Ends {
  std::vector<State> states;
  std::vector<Cell> cells;
};

class EndFinder {
 public:
  EndFinder(const RuleSpace& space, const Survey& survey, const Case& one)
      : space_(space), survey_(survey), setting_(*one.setting), case_(one) {}

  // Nothing when the case names none and the map has no `usual_mark`.
  std::optional<Ends> find(const std::optional<Endpoints>& given, char usual_mark,
                           const std::string& role) const {
    if (given) return named(*given, role);
    if (!survey_.marks.contains(usual_mark) || contains(setting_.marks, usual_mark)) {
      return std::nullopt;
    }
    return named({.marks = {usual_mark}}, role);
  }

 private:
  std::vector<Cell> marked(char mark, const Endpoints& given, const std::string& role) const {
    if (!setting_.map) {
      throw InputError(given.where,
                       tr("{what} is a mark, but there is no map; give 'grid', 'cases' or --input",
                          {{"what", tr(the_end(role))}}));
    }
    const auto found = survey_.marks.find(mark);
    std::vector<Cell> cells = found != survey_.marks.end() ? found->second : std::vector<Cell>();
    if (given.several || cells.size() == 1) return cells;

    const Board& board = space_.board();
    const std::string subject = role == "start" ? tr("start mark '{mark}'", {{"mark", mark}})
                                                : tr("goal mark '{mark}'", {{"mark", mark}});
    if (cells.empty()) {
      refuse_cell(*setting_.map, *board.grid, {},
                  tr("the map that begins here has no {mark}", {{"mark", subject}}));
    }
    std::string cause =
        tr("a second {mark} is at {second}, after the one at {first}",
           {{"mark", subject}, {"second", board.name(cells[1])}, {"first", board.name(cells[0])}});
    if (setting_.map_kind != Setting::MapKind::kJudgeInput) {
      cause = statements({cause, tr("keep one, or write '{key}' to use them all",
                                    {{"key", role + "s: {mark: \"" + mark + "\"}"}})});
    }
    refuse_cell(*setting_.map, *board.grid, cells[1], cause);
  }

  bool is_mark(const std::string& text) const {
    if (text.size() != 1 || !space_.board().grid) return false;
    return survey_.marks.contains(text[0]) || contains(setting_.marks, text[0]);
  }

  Ends named(const Endpoints& given, const std::string& role) const {
    const Board& board = space_.board();
    Ends ends;
    const auto add = [&](const std::vector<Cell>& cells) {
      ends.cells.insert(ends.cells.end(), cells.begin(), cells.end());
    };
    for (const char mark : given.marks) add(marked(mark, given, role));
    for (const StateText& state : given.states) {
      if (const std::optional<Cell> cell = named_cell(space_, state)) {
        check_open(*cell, state.where, role);
        add({*cell});
      } else if (board.grid && canonical_name(state.text) == "border") {
        add(open_border(board));
      } else if (is_mark(state.text) && space_.rule().table().state_at != nullptr) {
        add(marked(state.text[0], given, role));
      } else {
        ends.states.push_back(parse_state(space_, state, the_end(role)));
      }
    }
    return ends;
  }

  void check_open(Cell cell, const Where& where, const std::string& role) const {
    const std::optional<std::string> fault = cell_fault(space_.board(), cell, the_end(role));
    const bool may_be_walled =
        case_.walled_ends && (case_.walled_end.empty() || case_.walled_end == role);
    if (!fault || (may_be_walled && space_.board().contains(cell))) return;
    // When the scenario fixes the cell and the input gives the map, the input is what is wrong.
    if (setting_.map_kind == Setting::MapKind::kJudgeInput &&
        where.source != setting_.map->where.source) {
      refuse_cell(*setting_.map, *space_.board().grid,
                  space_.board().contains(cell) ? cell : Cell{}, *fault);
    }
    throw InputError(where, *fault);
  }

  const RuleSpace& space_;
  const Survey& survey_;
  const Setting& setting_;
  const Case& case_;
};

State state_on(const RuleSpace& space, Cell cell, const Where& where) {
  if (const std::optional<State> state = space.state_at(cell)) return *state;
  throw InputError(where, tr("the rule {rule} cannot make a state from a cell alone; write the "
                             "whole state, or give the rule `State at(Cell) const`",
                             {{"rule", in_quotes(space.rule().name())}}));
}

std::vector<State> starts_of(const RuleSpace& space, const std::optional<Ends>& ends,
                             const Where& where, bool may_be_none) {
  std::vector<State> starts = ends ? ends->states : space.starts();
  if (ends) {
    for (const Cell cell : ends->cells) starts.push_back(state_on(space, cell, where));
  }
  if (starts.empty() && !may_be_none) {
    throw InputError(
        where,
        space.board().grid
            ? tr("there is no start; put an 'S' on the map, or give 'start', 'cases' or --input")
            : tr("there is no start; give 'start', 'cases' or --input"));
  }
  std::unordered_set<State> seen;
  if (starts.size() > 1) std::erase_if(starts, [&](State s) { return !seen.insert(s).second; });
  return starts;
}

std::optional<Goal> goal_of(const RuleSpace& space, std::optional<Ends> ends, const Where& where) {
  if (!ends) return space.facts().has_goal ? std::optional(Goal{.ask_rule = true}) : std::nullopt;
  Goal goal{.states = std::move(ends->states)};
  if (space.facts().states_are_cells || space.rule().table().cell_of == nullptr) {
    for (const Cell cell : ends->cells) goal.states.push_back(state_on(space, cell, where));
  } else {
    goal.cells = std::move(ends->cells);
  }
  std::sort(goal.cells.begin(), goal.cells.end());
  std::sort(goal.states.begin(), goal.states.end());
  goal.states.erase(std::unique(goal.states.begin(), goal.states.end()), goal.states.end());
  return goal;
}

// No route leads to a wall, or from one.
void drop_walled_ends(const RuleSpace& space, Query& query, const Where& where) {
  const auto is_wall = [&](Cell cell) { return !space.board().open(cell); };
  const auto on_wall = [&](State state) {
    const std::optional<Cell> cell = space.cell_of(state);
    return cell && is_wall(*cell);
  };
  if (!query.goal) throw InputError(where, "'walled_ends' needs a goal, to call unreachable");
  std::erase_if(query.goal->cells, is_wall);
  std::erase_if(query.goal->states, on_wall);
  if (!std::all_of(query.starts.begin(), query.starts.end(), on_wall)) {
    std::erase_if(query.starts, on_wall);
    return;
  }
  query.goal->ask_rule = false;
  query.max_depth = 0;  // a search needs a start, but must not walk out of this one
}

}  // namespace

void Binder::set_up(const Case& one) {
  space_.reset();
  survey_ = {};
  setting_ = one.setting;
  std::vector<ParamValue> values = read_param_values(*rule_, *setting_, one.where);
  survey_ = survey_map(*setting_, *rule_, one.where);
  try {
    space_ = std::make_shared<RuleSpace>(rule_, survey_.board, std::move(values));
  } catch (const RuleRefusal& refusal) {
    Where where = one.where;
    for (const std::string& name : refusal.params) {
      const auto given = setting_->params.find(canonical_name(name));
      if (given != setting_->params.end()) where = given->second.where();
    }
    throw InputError(where, tr("the rule {rule} cannot be set up: {why}",
                               {{"rule", in_quotes(rule_->name())}, {"why", refusal.what()}}));
  }
}

Algorithm Binder::algorithm_for(const Case& one) const {
  if (one.ask == Ask::kRegions) return Algorithm::kBfs;
  return one.algorithm.value_or(space_->facts().has_costs ? Algorithm::kDijkstra : Algorithm::kBfs);
}

Problem Binder::bind(const Case& one) {
  if (setting_ == one.setting && space_.use_count() == 1) {
    space_->forget();
  } else {
    set_up(one);
  }
  const EndFinder finder(*space_, survey_, one);
  const bool map_from_input = setting_->map_kind == Setting::MapKind::kJudgeInput;
  const Where& start_where = map_from_input ? one.where
                             : one.start    ? one.start->where
                             : setting_->map && !setting_->map->row_lines.empty()
                                 ? setting_->map->where
                                 : one.where;
  const Where& goal_where = one.goal ? one.goal->where : start_where;
  const bool may_be_none = one.start && one.start->several && !one.start->all_marks().empty();
  Query query{.max_depth = one.max_depth, .algorithm = algorithm_for(one)};
  if (one.ask != Ask::kRegions) {
    query.starts =
        starts_of(*space_, finder.find(one.start, kStartMark, "start"), start_where, may_be_none);
  }
  if (takes_a_goal(one.ask)) {
    query.goal = goal_of(*space_, finder.find(one.goal, kGoalMark, "goal"), goal_where);
  }
  bind_ask(*space_, one, query);
  if (one.walled_ends) drop_walled_ends(*space_, query, one.where);
  try {
    space_->prepare(query.starts, query.goal ? std::span<const State>(query.goal->states)
                                             : std::span<const State>());
  } catch (const RuleRefusal& refusal) {
    throw InputError(start_where,
                     tr("the rule {rule} cannot search this: {why}",
                        {{"rule", in_quotes(rule_->name())}, {"why", refusal.what()}}));
  }
  return {space_, std::move(query)};
}

std::optional<Cell> cell_named_by(const StateText& state, const Board& board) {
  if (const auto cell = read_cell(state.text, board, state.where)) return cell;
  if (const std::string square = lowercase(state.text); board.chess && square.size() > 1) {
    const std::int64_t rank = to_integer(square.substr(1)).value_or(0);
    if (is_letter(square[0]) && rank > 0 && rank <= INT32_MAX) {
      return Cell{0, static_cast<int>(rank - 1), square[0] - 'a'};
    }
  }
  return board.grid ? corner(*board.grid, canonical_name(state.text)) : std::nullopt;
}

std::vector<Cell> open_border(const Board& board) {
  const Grid& grid = *board.grid;
  std::vector<Cell> cells;
  for (int level = 0; level < grid.levels; ++level) {
    for (int row = 0; row < grid.rows; ++row) {
      const bool whole_row = row == 0 || row == grid.rows - 1;
      for (int col = 0; col < grid.cols; col += whole_row ? 1 : std::max(grid.cols - 1, 1)) {
        if (board.open({level, row, col})) cells.push_back({level, row, col});
      }
    }
  }
  return cells;
}

State read_state(const RuleSpace& space, const StateText& state, const std::string& what) {
  const std::optional<Cell> cell = named_cell(space, state);
  if (!cell) return parse_state(space, state, what);
  if (const auto fault = cell_fault(space.board(), *cell, what))
    throw InputError(state.where, *fault);
  return state_on(space, *cell, state.where);
}

}  // namespace lab
