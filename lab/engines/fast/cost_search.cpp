#include "engines/fast/cost_search.hpp"

#include <algorithm>
#include <array>

#include "core/places.hpp"

namespace lab::fast {
namespace {

// Three sources of moves. Each calls `visit(to, price)` for every move of a state.

struct ListedMoves {
  void expect(std::uint32_t state) const {
    __builtin_prefetch(rows.to.data() + rows.first[state]);
    __builtin_prefetch(rows.costs.data() + rows.first[state]);
  }
  void each(std::uint32_t from, auto visit) const {
    const Cost* price = rows.costs.data() + rows.first[from];
    for (const std::uint32_t to : rows.from(from)) visit(to, *price++);
  }

  EdgeRows rows;
};

struct AskedMoves {
  void expect(std::uint32_t /*state*/) const {}
  void each(std::uint32_t from, auto visit) {
    for (const auto [to, price] : space.costed_moves(from, buffer)) {
      visit(static_cast<std::uint32_t>(to), price);
    }
  }

  const StateSpace& space;
  std::vector<CostedMove> buffer;
};

class OffsetMoves {
 public:
  explicit OffsetMoves(const StateSpace& space) : asked_{space}, board_(space.board()) {}

  void expect(std::uint32_t /*state*/) const {}
  void each(std::uint32_t from, auto visit) {
    const Grid& grid = *board_.grid;
    const std::uint8_t code = grid.code(from);
    std::optional<std::vector<Cost>>& prices = prices_[code];
    if (!prices && board_.is_wall[code] == 0) prices = asked_.space.offset_costs(code);
    if (!prices || prices->empty()) return asked_.each(from, visit);

    const std::uint32_t line = from / static_cast<std::uint32_t>(grid.cols);
    const Cell here = grid.levels > 1 ? grid.cell(from)
                                      : Cell{0, static_cast<int>(line),
                                             static_cast<int>(from - line * grid.cols)};
    const Cost* next_price = prices->data();
    for (const Cell offset : asked_.space.facts().offsets) {
      Cost price = *next_price++;
      if (!grid.contains(here + offset)) continue;
      const auto to = static_cast<std::uint32_t>(grid.index(here + offset));
      if (board_.is_wall[grid.code(to)] != 0) continue;
      if (board_.costs && to != from &&
          __builtin_mul_overflow(price, board_.costs->at(grid, to), &price))
        price = kNotReached;
      visit(to, price);
    }
  }

 private:
  AskedMoves asked_;
  const Board& board_;
  std::array<std::optional<std::vector<Cost>>, 256> prices_;  // by code, once it has been met
};

std::vector<Cost> by_place(const StateSpace& space, std::vector<Cost> by_id) {
  const Places places(space);
  if (places.are_ids()) {
    by_id.resize(places.size(), kNotReached);
    return by_id;
  }
  std::vector<Cost> table(places.size(), kNotReached);
  for (State state = 0; state < by_id.size(); ++state) {
    if (by_id[state] == kNotReached) continue;
    if (const auto place = places.of(state)) table[*place] = std::min(table[*place], by_id[state]);
  }
  return table;
}

}  // namespace

std::optional<Result> CostSearch::run(const StateSpace& space, const Query& query, bool wants_route,
                                      Observer* observer) {
  wants_route_ = wants_route;
  observer_ = observer;
  const Facts& facts = space.facts();
  const std::optional<std::uint64_t> ids = space.array_size();
  if (!ids || *ids > query.max_states || query.max_depth != kNoDepthLimit) return std::nullopt;
  costs_.assign(*ids, kNotReached);
  if (wants_route) parents_.reserve(*ids);
  if (facts.edges && !facts.edges->costs.empty())
    return search(ListedMoves{*facts.edges}, space, query);
  if (facts.ids_are_indices && !facts.offsets.empty())
    return search(OffsetMoves(space), space, query);
  return search(AskedMoves{space}, space, query);
}

template <class Moves>
std::optional<Result> CostSearch::search(Moves moves, const StateSpace& space, const Query& query) {
  const bool keeps_route = wants_route_;
  const Cost highest_price = query.algorithm == Algorithm::kZeroOne ? 1 : kMostCost;
  Cost* const costs = costs_.data();
  std::uint64_t visited = 0;
  const auto improve = [&](std::uint32_t state, std::uint32_t from, Cost cost) {
    visited += costs[state] == kNotReached ? 1 : 0;
    costs[state] = cost;
    if (keeps_route) parents_[state] = from;
    heap_.push({cost, state});
    if (observer_ != nullptr) observer_->on_reach(state, from, cost);
  };
  heap_.begin(/*ties_by_id=*/keeps_route);
  for (const State start : query.starts) {
    if (costs[start] != 0) improve(start, start, 0);
  }

  Result result{.status = query.goal ? Status::kUnreachable : Status::kExplored};
  while (!heap_.empty()) {
    const RadixHeap::Entry next = heap_.pop([&](std::uint32_t state) { moves.expect(state); });
    if (next.key > costs[next.id]) continue;
    if (next.key > kMostCost) return std::nullopt;
    ++result.settled;
    result.last_settled = next.key;
    if (observer_ != nullptr) observer_->on_settle(next.id, next.key);
    if (query.is_goal(space, next.id)) {
      result.status = Status::kFound;
      result.cost = next.key;
      if (keeps_route) result.path = {next.id};
      break;
    }
    Cost price_bits = 0;
    moves.each(next.id, [&, costs, next](std::uint32_t to, Cost price) {
      price_bits |= price;
      if (next.key + price < costs[to]) improve(to, next.id, next.key + price);
    });
    if (price_bits > highest_price) return std::nullopt;
  }

  result.visited = visited;
  if (query.wants_table()) result.table = by_place(space, std::move(costs_));
  if (result.path.empty()) return result;
  std::vector<State>& path = result.path;
  while (parents_[path.back()] != path.back()) path.push_back(parents_[path.back()]);
  std::reverse(path.begin(), path.end());
  result.steps = path.size() - 1;
  return result;
}

}  // namespace lab::fast
