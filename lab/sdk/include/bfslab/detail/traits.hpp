// What an author's struct declares, found by looking at its members.
#pragma once

#include <concepts>
#include <cstdint>
#include <type_traits>

#include "../edges.hpp"
#include "../map.hpp"
#include "../moves.hpp"

namespace bfslab::detail {

// clang-format off
template <class R, class Out>
concept MovesInto = requires(R rule, typename R::State state, Out out) { rule.moves(state, out); };
template <class R>
concept HasCosts = !MovesInto<R, Moves<typename R::State>> && MovesInto<R, CostedMoves<typename R::State>>;
template <class R> concept HasMoves = MovesInto<R, Moves<typename R::State>> || HasCosts<R>;
template <class R, class... Goal>
concept Estimates = requires(R rule, typename R::State state, Goal... goal) {
  { rule.estimate(state, goal...) } -> std::integral;
};
template <class R> concept HasOffsets = requires(R rule) { rule.offsets(); };
template <class R>
concept OffsetsInOrder = !HasMoves<R> || requires { requires R::offsets_replace_moves; };
template <class R>
concept OffsetsNameMoves = !HasMoves<R> || requires { requires R::offsets_name_moves; };
template <class R>
concept HasOffsetCosts = HasOffsets<R> && HasCosts<R> && requires(R rule) {
  { rule.cost_of_offset(std::size_t{}, char{}) } -> std::integral;
};
template <class R>
concept HasEdges = requires(R rule) { { rule.edges() } -> std::same_as<const EdgeTable&>; };
template <class R> concept HasOwnIds = requires(R rule, typename R::State s) { rule.id(s); };
template <class R> concept HasGoal = requires(R rule, typename R::State s) { rule.is_goal(s); };
template <class R> concept HasCell = requires(R rule, typename R::State s) { rule.cell(s); };
template <class R> concept HasAt = requires(R rule, Cell cell) { rule.at(cell); };
template <class R> concept OnCells = std::is_same_v<typename R::State, Cell>;

template <class State>
concept FitsAnId = sizeof(State) <= 8 && std::has_unique_object_representations_v<State>;

// Names that a rule also has are ambiguous in Probe, which shows even its private members.
struct Decoy { int is_goal, isGoal, IsGoal, isgoal; };
template <class R> struct Probe : R, Decoy {};
template <class R>
concept MentionsGoal = !std::is_final_v<R> && !requires(Probe<R>& probe) {
  probe.is_goal, probe.isGoal, probe.IsGoal, probe.isgoal;
};

// A member that is private, misspelt or of the wrong arguments would otherwise be ignored.
template <class R>
void refuse_near_misses() {
  static_assert(HasMoves<R> || !requires { &R::moves; },
                "bfslab: write `moves` as `void moves(State from, Moves& out) const`");
  static_assert(HasGoal<R> || !MentionsGoal<R>,
                "bfslab: write `is_goal` as a public `bool is_goal(State state) const`");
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
