// Models of a search that is sound, but on the wrong board.
#include <algorithm>

#include "core/message.hpp"
#include "grading/models/faulty_spaces.hpp"
#include "grading/models/forecasts.hpp"
#include "text/numbers.hpp"

namespace lab::grading {
namespace {

constexpr int kFar = 4;  // so many cells beyond the edge are as good as no edge

bool any_outside(const StateSpace& space, const std::vector<State>& states, const Edges& edges) {
  return std::any_of(states.begin(), states.end(), [&](State state) {
    const std::optional<Cell> cell = space.cell_of(state);
    return cell && !edges.hold(*space.board().grid, *cell);
  });
}

// A start that is off the program's board may be searched from all the same. So may a goal be
// found there, by a program that is `lenient`.
Model edge_model(const judge::Declaration& declaration, const std::string& evidence, Edges edges,
                 bool lenient) {
  return {Mistake::kWrongBounds, evidence,
          [&declaration, edges, lenient](const Example& example, const Problem& problem) {
            const StateSpace& real = *problem.space;
            if (!example.shape.near || !real.board().grid ||
                any_outside(real, problem.query.starts, edges)) {
              return Forecast::either();
            }
            if (any_outside(real, problem.query.goal.value_or(Goal{}).states, edges)) {
              return lenient || !example.found() ? Forecast::either() : Forecast::wrong();
            }
            if (!example.shape.touches_edge) return Forecast::right();
            if (jumps_on_a_board(problem)) {
              const JumpSpace space(real.board(), real.facts().offsets, edges);
              return forecast_search(declaration, example, space, space.query_like(problem), true);
            }
            const AlteredSpace space(real, AlteredSpace::dropping([&](const Move& move) {
                                       return any_outside(real, {move.to}, edges);
                                     }));
            return forecast_search(declaration, example, space, problem.query, false);
          }};
}

void add_edge_models(const Layout& layout, bool jumps, std::vector<Model>& models) {
  const judge::Declaration& declaration = layout.declaration;
  std::vector<Cell> axes = {{0, 1, 1}, {0, 1, 0}, {0, 0, 1}};
  if (layout.declaration.dimensions == 3) axes.insert(axes.end(), {{1, 1, 1}, {1, 0, 0}});
  for (const Cell axis : axes) {
    const auto edges = [&](int before, int after) {
      return Edges{{axis.level * before, axis.row * before, axis.col * before},
                   {axis.level * after, axis.row * after, axis.col * after}};
    };
    for (const Edges& less : {edges(0, -1), edges(-1, 0), edges(-1, -1)}) {
      for (const bool lenient : {false, true}) {
        models.push_back(edge_model(declaration,
                                    tr("Your program answers as if the board were too small."),
                                    less, lenient));
      }
    }
    if (!jumps) continue;
    for (const Edges& more : {edges(0, 1), edges(1, 0), edges(1, 1), edges(0, kFar), edges(kFar, 0),
                              edges(kFar, kFar)}) {
      models.push_back(edge_model(
          declaration, tr("Your program answers as if the board were too large."), more, false));
    }
    for (const Edges& moved : {edges(-1, 1), edges(1, -1)}) {
      models.push_back(edge_model(declaration,
                                  tr("Your program answers as if the board were shifted by one."),
                                  moved, false));
    }
  }
  if (!jumps) return;
  using Wrap = Edges::Wrap;
  for (const Wrap wrap : {Wrap::kBelowZero, Wrap::kBothWays, Wrap::kIntoNextRow}) {
    models.push_back(edge_model(declaration,
                                tr("Your program answers as if the board wrapped around."),
                                {.wrap = wrap}, false));
  }
}

// The same case, away from the edges: inside a ring of walls, or in the middle of a fixed board.
std::optional<CaseInput> away_from_edges(const Layout& layout, const Example& example,
                                         const Problem& problem) {
  const Grid& old = *problem.space->board().grid;
  const std::vector<State> goals = problem.query.goal.value_or(Goal{}).states;
  CaseInput input = example.input;
  if (problem.query.starts.empty()) return std::nullopt;
  const std::optional<Cell> start = problem.space->cell_of(problem.query.starts[0]);
  if (!start) return std::nullopt;
  const int depth = layout.sides.size() == 3 ? 1 : 0;
  Cell shift{depth, 1, 1};
  if (input.map) {
    if (layout.palette.walls.empty()) return std::nullopt;
    Grid grid = Grid::filled(old.levels + 2 * depth, old.rows + 2, old.cols + 2, '#');
    for (std::size_t i = 0; i < grid.size(); ++i) {
      const Cell from = grid.cell(i) + Cell{-depth, -1, -1};
      set_symbol(grid, i,
                 old.contains(from) ? old.symbol(old.index(from)) : layout.palette.walls[0]);
    }
    set_map(input, std::move(grid));
  } else {
    const int margin = 2 * static_cast<int>(example.figure) + 6;
    shift = layout.sides.empty() ? Cell{0, old.rows / 2 - start->row, old.cols / 2 - start->col}
                                 : Cell{0, margin, margin};
  }
  for (const judge::Amount& side : layout.sides) {
    if (side.name.empty()) return std::nullopt;
    set_number(input, side.name, example.input.amount(side) + 2 * shift.row);
  }
  if (!layout.start.mark && !layout.put_cell(layout.start, *start + shift, input)) return {};
  if (layout.goal.mark || goals.empty()) return input;
  const Cell goal = problem.space->cell_of(goals[0]).value_or(Cell{});
  return layout.put_cell(layout.goal, goal + shift, input) ? std::optional(input) : std::nullopt;
}

// Covers what no exact model can, such as reading past the end of an array.
Model loose_edge_model(const Layout& layout) {
  return {
      .mistake = Mistake::kWrongBounds,
      .evidence =
          tr("Your program fails only where the search meets the edge of the board, and passes the "
             "same cases once they are moved away from it."),
      .forecast =
          [](const Example& example, const Problem&) {
            return example.shape.near && !example.shape.touches_edge ? Forecast::right()
                                                                     : Forecast::either();
          },
      .failures_needed = 6,
      .is_supported =
          [&layout](std::span<const Sighting> seen) {
            // Not just on the narrowest boards, nor just on oblong ones: those are other
            // mistakes.
            return std::any_of(seen.begin(), seen.end(), [&](const Sighting& one) {
              const int rows = one.example->sides[1], cols = one.example->sides[2];
              return !one.right && std::min(rows, cols) > 2 &&
                     (rows == cols || !layout.may_be_oblong());
            });
          },
      .cure = [&layout](
                  const Example& example,
                  const Problem& problem) { return away_from_edges(layout, example, problem); }};
}

// For states that are plain numbers: the line ends too soon.
enum class Lost { kZero, kPastTheGoal, kTwoPastTheGoal, kBelowTheStart };
Model number_line_model(const judge::Declaration& declaration, Lost lost) {
  return {Mistake::kWrongBounds,
          tr("Your program answers just as a search does that keeps to too narrow a range."),
          [=, &declaration](const Example& example, const Problem& problem) {
            const auto value = [&](State state) {
              return to_integer(problem.space->format(state)).value_or(0);
            };
            const std::vector<State> goals = problem.query.goal.value_or(Goal{}).states;
            if (!example.shape.near || goals.size() != 1) return Forecast::either();
            const std::int64_t start = value(problem.query.starts[0]), goal = value(goals[0]);
            if (lost == Lost::kZero && goal == 0 && start != 0) return Forecast::wrong();
            if (lost != Lost::kZero && start > goal) return Forecast::either();
            const std::int64_t low = lost == Lost::kZero            ? 1
                                     : lost == Lost::kBelowTheStart ? start
                                                                    : INT64_MIN;
            const std::int64_t high = lost == Lost::kPastTheGoal      ? goal
                                      : lost == Lost::kTwoPastTheGoal ? goal + 1
                                                                      : INT64_MAX;
            const AlteredSpace space(*problem.space, AlteredSpace::dropping([&](const Move& move) {
              return value(move.to) < low || value(move.to) > high;
            }));
            return forecast_search(declaration, example, space, problem.query, false);
          }};
}

Model lost_top_model(const judge::Field& goal) {
  return {Mistake::kWrongBounds,
          tr("Your program fails just when the goal is the highest number allowed."),
          [&goal](const Example& example, const Problem&) {
            if (example.start_is_goal() || !example.shape.near) return Forecast::either();
            const std::int64_t gap =
                goal.each[0].range.high.number - example.input.amount({0, goal.name});
            if (gap == 0) return Forecast::wrong(Symptom::kNoCrash);
            return gap <= example.figure ? Forecast::either(Symptom::kNoCrash) : Forecast::right();
          }};
}

bool is_square(const Example& example, bool solid) {
  return example.sides[1] == example.sides[2] && (!solid || example.sides[0] == example.sides[1]);
}

Model swapped_ends_model(const judge::Declaration& declaration, bool swaps_start, bool swaps_goal) {
  return {Mistake::kAxesSwapped,
          tr("Your program answers as if the map, or an end of the route, were mirrored in the "
             "diagonal."),
          [=, &declaration](const Example& example, const Problem& problem) {
            if (!example.shape.near || !jumps_on_a_board(problem) || !is_square(example, false)) {
              return Forecast::either();
            }
            const JumpSpace space(problem.space->board(), problem.space->facts().offsets);
            Query query = space.query_like(problem);
            bool on_floor = true;
            const auto mirror = [&](std::vector<State>& states) {
              for (State& state : states) {
                Cell cell = *space.cell_of(state);
                std::swap(cell.row, cell.col);
                on_floor = on_floor && space.board().open(cell);
                state = *space.state_at(cell);
              }
              std::sort(states.begin(), states.end());
            };
            if (swaps_start) mirror(query.starts);
            if (swaps_goal && query.goal) mirror(query.goal->states);
            if (!on_floor) return Forecast::either();
            Forecast forecast = forecast_search(declaration, example, space, query, true);
            // A route through the mirrored map may cross the real one's walls.
            if (forecast.symptom == Symptom::kOverFloor) forecast.symptom = Symptom::kFigure;
            return forecast;
          }};
}

// The same case on a board with equal sides. What is added is wall, where the problem has walls.
CaseInput with_equal_sides(const Layout& layout, const Example& example) {
  CaseInput input = example.input;
  const Cell size = layout.size_of(input);
  const int side = std::max({size.level, size.row, size.col});
  const int levels = layout.sides.size() == 3 ? side : 1;
  layout.put_size({levels, side, side}, input);
  if (!input.map) return input;
  const Grid& old = *example.input.map->grid;
  const Palette& palette = layout.palette;
  const std::string added = palette.walls.empty() ? palette.floor : palette.walls[0];
  Grid grid = Grid::filled(levels, side, side, '#');
  for (std::size_t i = 0; i < grid.size(); ++i)
    set_symbol(grid, i, old.contains(grid.cell(i)) ? old.symbol(old.index(grid.cell(i))) : added);
  set_map(input, std::move(grid));
  return input;
}

Model swapped_sides_model(const Layout& layout) {
  const bool solid = layout.sides.size() == 3;
  return {
      .mistake = Mistake::kAxesSwapped,
      .evidence = tr(
          "Your program is right on every board whose sides are equal, and often wrong on others."),
      .forecast =
          [solid](const Example& example, const Problem&) {
            return example.shape.near && is_square(example, solid) ? Forecast::right()
                                                                   : Forecast::either();
          },
      .failures_needed = 6,
      .is_supported =
          [solid](std::span<const Sighting> seen) {
            int squares = 0, others = 0, failures = 0;
            for (const Sighting& one : seen) {
              if (std::min(one.example->sides[1], one.example->sides[2]) < 2) continue;
              ++(is_square(*one.example, solid) ? squares : others);
              failures += one.right ? 0 : 1;
            }
            // The chance that the failures missed every square by luck.
            double luck = 1;
            for (int i = 0; i < failures; ++i) luck *= 1.0 * others / (others + squares);
            return luck < 0.005 && 10 * failures >= others;
          },
      // A rare failure may miss the squares for another reason, and then it stays on a square.
      .cure = [&layout](const Example& example,
                        const Problem&) { return with_equal_sides(layout, example); }};
}

}  // namespace

void add_board_models(const Layout& layout, const Problem& typical, std::vector<Model>& models) {
  const judge::Declaration& declaration = layout.declaration;
  if (!typical.space->board().grid) {
    const Fields& goal = layout.goal.fields;
    // Vertices that are numbered by a count in the input have no order.
    if (goal.size() == 1 && goal[0]->is_one_integer() && goal[0]->each[0].range.high.name.empty()) {
      models.push_back(lost_top_model(*goal[0]));
      for (const Lost lost :
           {Lost::kZero, Lost::kPastTheGoal, Lost::kTwoPastTheGoal, Lost::kBelowTheStart})
        models.push_back(number_line_model(declaration, lost));
    }
    return;
  }
  const bool jumps = jumps_on_a_board(typical);
  add_edge_models(layout, jumps, models);
  if (layout.goal.is_given()) models.push_back(loose_edge_model(layout));
  if (jumps) {
    models.push_back(swapped_ends_model(declaration, true, true));
    models.push_back(swapped_ends_model(declaration, true, false));
    models.push_back(swapped_ends_model(declaration, false, true));
  }
  if (layout.may_be_oblong()) models.push_back(swapped_sides_model(layout));
}

}  // namespace lab::grading
