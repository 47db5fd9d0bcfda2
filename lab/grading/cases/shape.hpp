// Facts about the states around a case's start, from which the models of mistakes reason.
#pragma once

#include <cstdint>

#include "core/query.hpp"

namespace lab::grading {

// A search that needs more states than this is not followed by the models.
inline constexpr std::uint64_t kNearStates = 3000;

// The pushes that a faulty queue would make.
struct Pushes {
  double least = 0;  // before the goal can be seen
  double most = 0;   // before the search must end
};

struct Shape {
  bool near = false;              // the search ends within kNearStates; else little below is known
  bool whole = false;             // every state that can be reached was seen
  bool tree = false;              // there is just one route to each
  bool bipartite = true;          // all the routes to a state are odd, or all are even
  bool touches_edge = false;      // a state is within a move of leaving the board
  std::uint64_t depth = 0;        // of the furthest state seen
  std::uint64_t cross_moves = 0;  // to a state seen already, other than straight back
  std::uint64_t pops_least = 0, pops_most = 0;  // to find the goal, in any order of moves
  Pushes marking_late, not_marking;
};

Shape measure_shape(const StateSpace& space, const Query& query, const Result& result);

}  // namespace lab::grading
