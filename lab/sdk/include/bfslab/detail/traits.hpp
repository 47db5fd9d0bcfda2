// What an author's struct declares, found by looking at its members.
#pragma once

#include <cstdint>
#include <type_traits>

#include "../map.hpp"
#include "../moves.hpp"

namespace bfslab::detail {

// clang-format off
template <class R>
concept HasMoves = requires(R rule, typename R::State state, Moves<typename R::State> out) {
  rule.moves(state, out);
};
template <class R> concept HasOffsets = requires(R rule) { rule.offsets(); };
template <class R> concept HasOwnIds = requires(R rule, typename R::State s) { rule.id(s); };
template <class R> concept HasGoal = requires(R rule, typename R::State s) { rule.is_goal(s); };
template <class R> concept HasCell = requires(R rule, typename R::State s) { rule.cell(s); };
template <class R> concept HasAt = requires(R rule, Cell cell) { rule.at(cell); };
template <class R> concept OnCells = std::is_same_v<typename R::State, Cell>;

template <class State>
concept FitsAnId = sizeof(State) <= 8 && std::has_unique_object_representations_v<State>;

// A member with the right name but the wrong arguments would otherwise be ignored in silence.
template <class R>
void refuse_near_misses() {
  static_assert(HasMoves<R> || !requires { &R::moves; },
                "bfslab: write `moves` as `void moves(State from, Moves& out) const`");
  static_assert(HasGoal<R> || !requires { &R::is_goal; },
                "bfslab: write `is_goal` as `bool is_goal(State state) const`");
  static_assert(!HasOwnIds<R> || requires(R rule) { rule.state(std::uint64_t{}); },
                "bfslab: a rule with `id` also needs `State state(std::uint64_t id) const`");
}
// clang-format on

template <class R>
constexpr int dimensions_of() {
  if constexpr (requires { R::dimensions; }) return R::dimensions;
  return OnCells<R> || HasCell<R> || HasAt<R> || requires { R::symbols; }
  ? 2 : 0;
}

}  // namespace bfslab::detail
