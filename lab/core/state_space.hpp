// What a search explores: states, and the moves between them.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "core/grid.hpp"

namespace lab {

// An id that the rule chooses. No value is reserved.
using State = std::uint64_t;

// Of a move, or a route. The limit leaves room to add two costs without overflow.
using Cost = std::uint64_t;
inline constexpr Cost kMostCost = INT64_MAX;

struct CostedMove {
  State to = 0;
  Cost cost = 1;
  friend bool operator==(const CostedMove&, const CostedMove&) = default;
};

// The costs do not suit the search. The caller knows where the case was written, and adds it.
struct CostError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Move {
  State to = 0;
  std::string label;
};

// Every move of every state, in the rule's order. Those of a state are at first[state] and on, up
// to first[state + 1].
struct EdgeRows {
  std::span<const std::uint32_t> first, to;
  std::span<const Cost> costs;  // none when each move costs 1

  std::size_t states() const { return first.size() - 1; }
  std::span<const std::uint32_t> from(State state) const {
    return {to.data() + first[state], to.data() + first[state + 1]};
  }
};

// What a rule promises about itself. `bfslab check` tests the claims.
struct Facts {
  std::optional<std::uint64_t> id_bound;  // every id is below it
  bool reversible = false;                // whenever a leads to b, b leads to a
  bool has_goal = false;                  // `is_goal` serves where the scenario names no goal
  bool states_are_cells = false;
  std::vector<Cell> offsets;        // if any: the moves are exactly these jumps, onto any open cell
  bool has_costs = false;           // if not, every move costs 1
  bool ids_are_indices = false;     // a state is its cell's index in the grid
  bool offsets_in_order = false;    // the moves come in the order of the offsets
  bool offsets_name_moves = false;  // an offset's move has the same label from every cell
  std::optional<EdgeRows> edges;
};

// One thread uses a space at a time.
class StateSpace {
 public:
  StateSpace(const StateSpace&) = delete;
  StateSpace& operator=(const StateSpace&) = delete;
  virtual ~StateSpace() = default;

  // The states one move away, in the rule's order. They live in `buffer`, which grows as needed.
  virtual std::span<const State> successors(State from, std::vector<State>& buffer) const = 0;
  // The same with labels, and slower.
  virtual std::vector<Move> moves(State from) const;
  // The same with costs.
  virtual std::span<const CostedMove> costed_moves(State from,
                                                   std::vector<CostedMove>& buffer) const;
  // The rule's cost of each offset from any open cell with this code, or none if it cannot tell.
  // The map's costs are not multiplied in.
  virtual std::vector<Cost> offset_costs(std::uint8_t /*code*/) const { return {}; }
  // At most the cost that remains from a state to a goal, if the space can tell. The goal is a
  // state, or a cell, or else the rule's own.
  virtual std::optional<Cost> estimate(State /*from*/, const State* /*goal*/,
                                       const Cell* /*goal_cell*/) const {
    return std::nullopt;
  }

  virtual std::string format(State state) const { return std::to_string(state); }
  // For people: the same, but a square of a chess board is "e2".
  std::string name(State state) const;
  // A few lines that draw the state; empty when the rule draws none.
  virtual std::string picture(State /*state*/) const { return {}; }
  virtual bool is_goal(State /*state*/) const { return false; }
  // Where a state stands. It may be off the map, as one that has escaped is.
  virtual std::optional<Cell> cell_of(State /*state*/) const { return std::nullopt; }
  // The state of one who begins on an open cell.
  virtual std::optional<State> state_at(Cell /*cell*/) const { return std::nullopt; }
  // With no map: the ids below this are the places that a table lists.
  virtual std::uint64_t listed_states() const { return facts_.id_bound.value_or(0); }

  // For the views: a cell's symbol after some moves. Nothing, if the rule's map never changes.
  virtual std::optional<char> symbol_at(Cell /*cell*/, Cost /*time*/) const { return std::nullopt; }

  const Facts& facts() const { return facts_; }
  const Board& board() const { return board_; }
  // The id bound, when an array that long is cheap enough to set up for every query.
  std::optional<std::uint64_t> array_size() const;
  // No two spaces share one, so that an engine can tell whether its tables still apply.
  std::uint64_t serial() const { return serial_; }

 protected:
  explicit StateSpace(Board board = {}, Facts facts = {});
  void declare(Facts facts) { facts_ = std::move(facts); }

 private:
  Board board_;
  Facts facts_;
  std::uint64_t serial_;
};

// Throws CostError when the cost of a route to the state is past kMostCost.
void check_total(const StateSpace& space, State state, Cost total);

// Where several moves lead the same way, these two take the cheapest.
// The cost of a legal path.
Cost cost_along(const StateSpace& space, std::span<const State> path);
// The label of each step of a legal path. A move that has none is named by where it leads.
std::vector<std::string> labels_along(const StateSpace& space, std::span<const State> path);

}  // namespace lab
