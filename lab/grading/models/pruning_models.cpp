// Models of a search that saves work by leaving out states which a route may need.
#include <algorithm>

#include "core/message.hpp"
#include "grading/models/faulty_spaces.hpp"
#include "grading/models/forecasts.hpp"

namespace lab::grading {
namespace {

// It keeps within `margin` of the rectangle that the start and the goal span; or, with no margin,
// it may try only the jumps that go the goal's way.
Forecast forecast_pruned(const judge::Declaration& declaration, const Example& example,
                         const Problem& problem, int margin, bool only_towards) {
  const Query& query = problem.query;
  if (!example.shape.near || !jumps_on_a_board(problem) || query.starts.size() != 1 ||
      !query.goal || query.goal->states.size() != 1) {
    return Forecast::either();
  }
  const Board& board = problem.space->board();
  const Cell start = problem.space->cell_of(query.starts[0]).value_or(Cell{});
  const Cell goal = problem.space->cell_of(query.goal->states[0]).value_or(Cell{});
  const Cell last{board.grid->levels - 1, board.grid->rows - 1, board.grid->cols - 1};
  Edges edges;
  std::vector<Cell> jumps = problem.space->facts().offsets;
  for (const auto axis : {&Cell::level, &Cell::row, &Cell::col}) {
    edges.before.*axis = std::min(0, margin - std::min(start.*axis, goal.*axis));
    edges.after.*axis = std::min(0, std::max(start.*axis, goal.*axis) + margin - last.*axis);
    std::erase_if(jumps, [&](Cell jump) {
      return only_towards && jump.*axis * (goal.*axis - start.*axis) < 0;
    });
  }
  const JumpSpace space(board, jumps, edges);
  return forecast_search(declaration, example, space, space.query_like(problem), false);
}

}  // namespace

void add_pruning_models(const Layout& layout, const Problem& typical, std::vector<Model>& models) {
  if (!jumps_on_a_board(typical)) return;
  const auto add = [&](Mistake mistake, const std::string& evidence, int margin,
                       bool only_towards) {
    models.push_back(
        {mistake, evidence,
         [=, &declaration = layout.declaration](const Example& example, const Problem& problem) {
           return forecast_pruned(declaration, example, problem, margin, only_towards);
         }});
  };
  for (const int margin : {0, 1, 2}) {
    add(Mistake::kWrongBounds,
        tr("Your program answers just as a search does that stays in, or close to, the rectangle "
           "between the start and the goal."),
        margin, false);
  }
  add(Mistake::kWrongMoves,
      tr("Your program answers just as a search does that tries only the moves which lead towards "
         "the "
         "goal."),
      0, true);
}

}  // namespace lab::grading
