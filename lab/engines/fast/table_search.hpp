// Searches any state space, asking the rule for moves.
//
// Looking a state up in a large table means waiting for memory. So states are expanded in batches:
// first all their moves are gathered and the table is told what is coming, then all are looked up.
//
// Where moves can be undone and the goals are listed, a second search starts from the goals, and
// the side with the smaller frontier adds the next layer. If each layer is b times the one before,
// that visits about 2 b^(d/2) states in place of b^d.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/query.hpp"
#include "engines/fast/state_set.hpp"

namespace lab::fast {

class TableSearch {
 public:
  // No start may be a goal.
  Result run(const StateSpace& space, const Query& query);

 private:
  struct Side {
    StateSet seen;
    Buffer<std::uint32_t> parents;  // for a path: positions in `seen`; an end is its own parent
    std::size_t frontier = 0;       // the position at which the last layer begins
    std::vector<std::size_t> layer_begins;  // of the backward side, for a path
    std::size_t width() const { return seen.size() - frontier; }
  };
  struct Arrival {
    State state;
    std::uint32_t parent;
  };
  enum class Outcome { kGoOn, kMet, kLimit };

  bool suits_both_ends();
  Result search(bool from_both_ends);
  void begin(Side& side, std::span<const State> ends);
  Outcome add_layer(Side& side, const Side* other);
  std::size_t gather_moves(const Side& side, std::size_t first, std::size_t end, const Side* other);
  Outcome admit_moves(Side& side, const Side* other, bool must_finish);
  void trace(State from, std::vector<State>& path) const;
  bool finish_route(Result& result);

  const StateSpace* space_ = nullptr;
  const Query* query_ = nullptr;
  bool keeps_parents_ = false;
  Side forward_, backward_;
  std::vector<State> successors_;
  Buffer<Arrival> batch_;
  std::size_t batch_size_ = 0;
  State meeting_ = 0;
};

}  // namespace lab::fast
