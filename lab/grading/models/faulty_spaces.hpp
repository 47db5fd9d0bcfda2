// State spaces as a mistaken program has them, and what a search in one comes to.
#pragma once

#include <functional>
#include <vector>

#include "grading/models/model.hpp"

namespace lab::grading {

// Where a program takes the board to end.
struct Edges {
  enum class Wrap { kNone, kBelowZero, kBothWays, kIntoNextRow };

  Cell before, after;  // cells added on each side; negative for cells lost
  Wrap wrap = Wrap::kNone;

  bool hold(const Grid& grid, Cell cell) const;
};

// Jumps on a board. Whatever lies beyond the real one is floor.
class JumpSpace final : public StateSpace {
 public:
  JumpSpace(const Board& board, std::vector<Cell> jumps, Edges edges = {})
      : StateSpace(board), jumps_(std::move(jumps)), edges_(edges) {}

  std::span<const State> successors(State from, std::vector<State>& buffer) const override;
  std::optional<Cell> cell_of(State state) const override;
  std::optional<State> state_at(Cell cell) const override;

  // The same question as `problem` asks, whose states must be cells.
  Query query_like(const Problem& problem) const;

 private:
  Cell wrapped(Cell cell) const;

  std::vector<Cell> jumps_;
  Edges edges_;
};

// A rule's own space, less some moves.
class PrunedSpace final : public StateSpace {
 public:
  using Keeps = std::function<bool(const Move&)>;
  PrunedSpace(const StateSpace& whole, Keeps keeps)
      : StateSpace(whole.board()), whole_(whole), keeps_(std::move(keeps)) {}

  std::span<const State> successors(State from, std::vector<State>& buffer) const override;
  bool is_goal(State state) const override { return whole_.is_goal(state); }
  std::optional<Cell> cell_of(State state) const override { return whole_.cell_of(state); }

 private:
  const StateSpace& whole_;
  Keeps keeps_;
};

// For a sound search of a faulty space. If that has moves which the rule has not, a route of the
// right length may still be illegal.
Forecast forecast_search(const judge::Output& output, const Example& example,
                         const StateSpace& space, Query query, bool has_other_moves);

}  // namespace lab::grading
