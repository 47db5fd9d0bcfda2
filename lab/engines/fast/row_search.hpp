// Breadth-first search for a rule that lists its edges, without calling the rule.
//
// As in the table search, a second side starts from the goals where moves can be undone. Each side
// has a mark for each state: its depth, or for a route the place in the queue of the state that
// found it. Both only grow, so the lesser of the old mark and the new is always the right one.
#pragma once

#include <optional>
#include <vector>

#include "core/query.hpp"
#include "engines/fast/buffer.hpp"

namespace lab::fast {

class RowSearch {
 public:
  // No start may be a goal. Gives nothing for a question that needs the table search.
  std::optional<Result> run(const StateSpace& space, const Query& query);

 private:
  struct Side {
    static constexpr std::uint32_t kUnseen = UINT32_MAX;

    void begin(std::size_t states, std::span<const State> ends);
    // Adds up to `count` layers.
    template <bool kMarksDepths>
    void add_layers(EdgeRows rows, std::uint64_t count);
    std::span<const std::uint32_t> frontier() const { return {&queue[size - width], width}; }

    Buffer<std::uint32_t> queue;
    Buffer<std::uint32_t> marks;  // places count from 1; an end has 0
    std::size_t size = 0, width = 0;
    std::vector<std::uint64_t> layers;
  };

  Result explore(const StateSpace& space, const Query& query);
  std::optional<std::vector<State>> route_through(State meeting, const EdgeRows& rows) const;

  Side forward_, backward_;
};

}  // namespace lab::fast
