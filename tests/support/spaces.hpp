// State spaces that need no plugin, and a brute force that shares nothing with the engines.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/state_space.hpp"

namespace lab::test {

// A directed graph, given as each state's successors in order.
class GraphSpace : public StateSpace {
 public:
  explicit GraphSpace(std::map<State, std::vector<State>> edges, Facts facts = {})
      : StateSpace({}, std::move(facts)), edges_(std::move(edges)) {}
  std::span<const State> successors(State from, std::vector<State>& buffer) const override;

 private:
  std::map<State, std::vector<State>> edges_;
};

// Jumps on a grid whose walls are '#'. A state is its cell's index.
class OffsetSpace : public StateSpace {
 public:
  OffsetSpace(Grid grid, const std::vector<Cell>& offsets);
  std::span<const State> successors(State from, std::vector<State>& buffer) const override;
  std::string format(State state) const override { return board().text(*cell_of(state)); }
  std::optional<Cell> cell_of(State state) const override { return board().grid->cell(state); }
  std::optional<State> state_at(Cell cell) const override { return board().grid->index(cell); }
};

Grid grid_of(const std::vector<std::string>& rows);

inline const std::vector<Cell> kFourSteps = {{0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};

// The distance of every reachable state, by relaxing all moves until nothing changes.
std::map<State, std::uint64_t> brute_force_distances(const StateSpace& space,
                                                     const std::vector<State>& starts);

}  // namespace lab::test
