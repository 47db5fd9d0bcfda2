// State spaces as a mistaken program has them.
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

// Whether a JumpSpace can stand in for the problem's own.
bool jumps_on_a_board(const Problem& problem);

struct FullMove : Move {
  Cost cost = 1;
};

// The rule's moves. Those that it leaves without a label get their direction for one, if any.
std::vector<FullMove> named_moves(const StateSpace& space, State from);

// A rule's own space, with some of each state's named moves taken out, or put in another order.
class AlteredSpace final : public StateSpace {
 public:
  using Change = std::function<void(State from, std::vector<FullMove>&)>;
  AlteredSpace(const StateSpace& real, Change change)
      : StateSpace(real.board(), {.has_costs = real.facts().has_costs}),
        real_(real),
        change_(std::move(change)) {}

  static Change dropping(std::function<bool(const Move&)> is_lost) {
    return [is_lost = std::move(is_lost)](State, std::vector<FullMove>& moves) {
      std::erase_if(moves, is_lost);
    };
  }

  std::span<const State> successors(State from, std::vector<State>& buffer) const override;
  std::span<const CostedMove> costed_moves(State from,
                                           std::vector<CostedMove>& buffer) const override;
  std::string format(State state) const override { return real_.format(state); }
  bool is_goal(State state) const override { return real_.is_goal(state); }
  std::optional<Cell> cell_of(State state) const override { return real_.cell_of(state); }
  std::optional<State> state_at(Cell cell) const override { return real_.state_at(cell); }
  std::uint64_t listed_states() const override { return real_.listed_states(); }

 private:
  std::vector<FullMove> changed_moves(State from) const;

  const StateSpace& real_;
  Change change_;
};

}  // namespace lab::grading
