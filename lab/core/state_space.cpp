#include "core/state_space.hpp"

#include <algorithm>
#include <atomic>

#include "core/limits.hpp"
#include "core/message.hpp"

namespace lab {
namespace {

// Its place among the moves of `from`, which are left in `moves`.
std::size_t cheapest_move(const StateSpace& space, State from, State to,
                          std::vector<CostedMove>& moves) {
  moves.resize(space.costed_moves(from, moves).size());
  const auto rank = [&](CostedMove move) { return move.to == to ? move.cost : UINT64_MAX; };
  return std::min_element(moves.begin(), moves.end(),
                          [&](CostedMove a, CostedMove b) { return rank(a) < rank(b); }) -
         moves.begin();
}

}  // namespace

StateSpace::StateSpace(Board board, Facts facts)
    : board_(std::move(board)), facts_(std::move(facts)) {
  static std::atomic<std::uint64_t> spaces_made = 0;
  serial_ = ++spaces_made;
}

std::vector<Move> StateSpace::moves(State from) const {
  std::vector<State> buffer;
  std::vector<Move> unlabelled;
  for (const State to : successors(from, buffer)) unlabelled.push_back({to, ""});
  return unlabelled;
}

std::span<const CostedMove> StateSpace::costed_moves(State from,
                                                     std::vector<CostedMove>& buffer) const {
  std::vector<State> states;
  buffer.clear();
  for (const State to : successors(from, states)) buffer.push_back({to, 1});
  return buffer;
}

std::string StateSpace::name(State state) const {
  return board_.chess && facts_.states_are_cells ? board_.name(*cell_of(state)) : format(state);
}

std::optional<std::uint64_t> StateSpace::array_size() const {
  constexpr std::uint64_t kAlwaysCheap = 1 << 22;
  constexpr std::uint64_t kStatesACell = 16;
  const std::uint64_t cells = board_.grid ? board_.grid->size() : 0;
  const auto longest =
      std::clamp<std::uint64_t>(kStatesACell * cells, kAlwaysCheap, limits::kCells);
  if (facts_.id_bound && *facts_.id_bound <= longest) return facts_.id_bound;
  return std::nullopt;
}

void check_total(const StateSpace& space, State state, Cost total) {
  if (total <= kMostCost) return;
  throw CostError(
      tr("the total cost overflows: the route to {state} costs more than {most}, which is the most "
         "that 64 bits hold",
         {{"state", space.name(state)}, {"most", kMostCost}}));
}

Cost cost_along(const StateSpace& space, std::span<const State> path) {
  if (!space.facts().has_costs) return path.size() - 1;
  Cost total = 0;
  std::vector<CostedMove> moves;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const std::size_t taken = cheapest_move(space, path[i - 1], path[i], moves);
    check_total(space, path[i], total += taken < moves.size() ? moves[taken].cost : 0);
  }
  return total;
}

std::vector<std::string> labels_along(const StateSpace& space, std::span<const State> path) {
  std::vector<std::string> labels;
  std::vector<CostedMove> costed;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const std::vector<Move> moves = space.moves(path[i - 1]);
    const std::size_t first =
        space.facts().has_costs ? cheapest_move(space, path[i - 1], path[i], costed) : 0;
    const auto taken = std::find_if(moves.begin() + std::min(first, moves.size()), moves.end(),
                                    [&](const Move& m) { return m.to == path[i]; });
    const bool labelled = taken != moves.end() && !taken->label.empty();
    labels.push_back(labelled ? taken->label : space.format(path[i]));
  }
  return labels;
}

}  // namespace lab
