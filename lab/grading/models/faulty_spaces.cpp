#include "grading/models/faulty_spaces.hpp"

#include <algorithm>

namespace lab::grading {
namespace {

// A state packs a cell's three numbers, each lifted so that it may be negative.
constexpr int kBits = 21;
constexpr int kLift = 1 << (kBits - 1);

int modulo(int value, int side) { return (value % side + side) % side; }

}  // namespace

bool Edges::hold(const Grid& grid, Cell cell) const {
  return cell.level >= -before.level && cell.level < grid.levels + after.level &&
         cell.row >= -before.row && cell.row < grid.rows + after.row && cell.col >= -before.col &&
         cell.col < grid.cols + after.col;
}

std::optional<State> JumpSpace::state_at(Cell cell) const {
  const auto field = [](int value) { return static_cast<State>(value + kLift) % (1 << kBits); };
  return (field(cell.level) << kBits | field(cell.row)) << kBits | field(cell.col);
}

std::optional<Cell> JumpSpace::cell_of(State state) const {
  const auto field = [&](int shift) {
    return static_cast<int>((state >> shift) % (1 << kBits)) - kLift;
  };
  return Cell{field(2 * kBits), field(kBits), field(0)};
}

Cell JumpSpace::wrapped(Cell cell) const {
  const Grid& grid = *board().grid;
  if (edges_.wrap == Edges::Wrap::kIntoNextRow) {
    const int col = modulo(cell.col, grid.cols);
    return {cell.level, cell.row + (cell.col - col) / grid.cols, col};
  }
  const auto along = [&](int value, int side) {
    return value < 0 || edges_.wrap == Edges::Wrap::kBothWays ? modulo(value, side) : value;
  };
  return {along(cell.level, grid.levels), along(cell.row, grid.rows), along(cell.col, grid.cols)};
}

std::span<const State> JumpSpace::successors(State from, std::vector<State>& buffer) const {
  buffer.clear();
  const Cell here = *cell_of(from);
  const Grid* grid = board().grid.get();
  for (const Cell jump : jumps_) {
    const Cell to = edges_.wrap == Edges::Wrap::kNone ? here + jump : wrapped(here + jump);
    if (grid != nullptr && !edges_.hold(*grid, to)) continue;
    if (!board().contains(to) || board().open(to)) buffer.push_back(*state_at(to));
  }
  return buffer;
}

Query JumpSpace::query_like(const Problem& problem) const {
  Query query = problem.query;
  const auto translate = [&](std::vector<State>& states) {
    for (State& state : states) state = *state_at(problem.space->cell_of(state).value_or(Cell{}));
    std::sort(states.begin(), states.end());
  };
  translate(query.starts);
  if (query.goal) translate(query.goal->states);
  return query;
}

bool jumps_on_a_board(const Problem& problem) {
  return !problem.space->facts().offsets.empty() && problem.space->board().grid &&
         !problem.space->facts().has_costs && !problem.query.goal.value_or(Goal{}).ask_rule;
}

std::vector<FullMove> named_moves(const StateSpace& space, State from) {
  const auto sign = [](int difference) {
    return difference < 0 ? '-' : difference > 0 ? '+' : '0';
  };
  std::vector<CostedMove> buffer;
  std::span<const CostedMove> costs;
  if (space.facts().has_costs) costs = space.costed_moves(from, buffer);
  std::vector<FullMove> moves;
  for (Move& plain : space.moves(from)) {
    const Cost cost = moves.size() < costs.size() ? costs[moves.size()].cost : 1;
    FullMove& move = moves.emplace_back(FullMove{std::move(plain), cost});
    if (!move.label.empty()) continue;
    const std::optional<Cell> here = space.cell_of(from), there = space.cell_of(move.to);
    if (!here || !there) continue;
    move.label = {sign(there->level - here->level), sign(there->row - here->row),
                  sign(there->col - here->col)};
  }
  return moves;
}

std::vector<FullMove> AlteredSpace::changed_moves(State from) const {
  std::vector<FullMove> moves = named_moves(real_, from);
  change_(from, moves);
  return moves;
}

std::span<const State> AlteredSpace::successors(State from, std::vector<State>& buffer) const {
  buffer.clear();
  for (const FullMove& move : changed_moves(from)) buffer.push_back(move.to);
  return buffer;
}

std::span<const CostedMove> AlteredSpace::costed_moves(State from,
                                                       std::vector<CostedMove>& buffer) const {
  buffer.clear();
  for (const FullMove& move : changed_moves(from)) buffer.push_back({move.to, move.cost});
  return buffer;
}

}  // namespace lab::grading
