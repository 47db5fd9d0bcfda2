#include "runner/recording.hpp"

#include <tuple>

#include "core/estimate.hpp"
#include "engines/engine.hpp"

namespace lab {

void Recording::on_reach(State state, State from, Cost cost) {
  if (query_.uses_costs())
    replaced_.push_back(positions.contains(state) ? positions.at(state) : size());
  SearchLog::on_reach(state, from, cost);
}

void Recording::on_settle(State state, Cost /*cost*/) {
  order_.push_back(positions.at(state));
  found_after_.push_back(size());
}

Recording::Recording(const StateSpace& space, const Query& query)
    : SearchLog(space), space_(space), query_(query) {
  result_ = make_queue_engine()->search(space, query, this);
  found_after_.push_back(size());
  if (query.uses_estimate()) {
    const Estimate estimate(space, query);
    for (const State state : states) estimates_.push_back(estimate(state));
  }
  left_in_.assign(size(), UINT32_MAX);
  for (std::size_t turn = 1; turn <= turns(); ++turn) {
    left_in_[current(turn)] = turn;
    for (std::size_t i = discovered_after(turn - 1); i < discovered_after(turn); ++i) {
      if (replaced(i) != i)
        left_in_[replaced(i)] = std::min<std::size_t>(left_in_[replaced(i)], turn);
    }
  }
  if (query.algorithm == Algorithm::kBfs) {
    for (const std::size_t position : waiting_after(turns())) order_.push_back(position);
  }
  for (std::size_t i = 0; i < order_.size(); ++i) {
    if (i == 0 || priority(order_[i]) != priority(order_[i - 1]) || begins_region(order_[i]))
      wave_starts_.push_back(i);
  }
  wave_starts_.push_back(order_.size());
  if (result_.path.empty()) return;
  path_ = {positions.at(result_.path.back())};
  while (parent(path_.back()) != path_.back()) path_.push_back(parent(path_.back()));
  std::reverse(path_.begin(), path_.end());
}

bool Recording::is_final(std::size_t position) const {
  return !query_.uses_costs() ||
         (left_in_[position] <= turns() && positions.at(state(position)) == position);
}

bool Recording::is_whole(std::size_t wave) const {
  if (!query_.uses_costs() && query_.ask != Ask::kRegions) return wave < result_.layers.size();
  return wave + 1 < waves() || (!result_.steps && result_.status != Status::kLimit);
}

// In a deque, a free move goes in front of its equals. In a heap, equals leave in no set order, so
// they are shown in the order in which they did.
bool Recording::is_ahead(std::size_t first, std::size_t second) const {
  const auto key = [&](std::size_t i) {
    const bool at_front = parent(i) != i && costs[parent(i)] == costs[i];
    const auto place = static_cast<std::int64_t>(i);
    if (query_.algorithm == Algorithm::kDepthFirst) return std::tuple(Cost{0}, -place, i);
    const std::int64_t tie = query_.algorithm != Algorithm::kZeroOne ? left_in_[i]
                             : at_front                              ? -place
                                                                     : place;
    return std::tuple(priority(i), tie, i);
  };
  return key(first) < key(second);
}

std::vector<std::size_t> Recording::waiting_after(std::size_t turn) const {
  std::vector<std::size_t> waiting;
  for (std::size_t position = 0; position < discovered_after(turn); ++position) {
    if (left_in_[position] > turn) waiting.push_back(position);
  }
  if (query_.algorithm != Algorithm::kBfs) {
    std::sort(waiting.begin(), waiting.end(),
              [&](std::size_t a, std::size_t b) { return is_ahead(a, b); });
  }
  return waiting;
}

std::size_t Recording::wave_of(std::size_t turn) const {
  const auto next = std::lower_bound(wave_starts_.begin() + 1, wave_starts_.end(), turn);
  return next - wave_starts_.begin() - 1;
}

// The rule gives the labels; what became of each move is read from the log.
std::vector<TriedMove> Recording::moves_in(std::size_t turn) const {
  using Outcome = TriedMove::Outcome;
  const std::size_t from = current(turn);
  std::vector<CostedMove> costed;
  if (query_.uses_costs()) costed.resize(space_.costed_moves(state(from), costed).size());
  // Breadth-first search stops as it reaches the goal, and the others as they settle it.
  const bool finds_goal = turn == turns() && !path_.empty();
  std::size_t next = discovered_after(turn - 1);
  bool stopped = false;
  std::vector<TriedMove> tried;
  for (Move& move : space_.moves(state(from))) {
    const Cost total = costs[from] + (tried.size() < costed.size() ? costed[tried.size()].cost : 1);
    TriedMove& one = tried.emplace_back(TriedMove{std::move(move), Outcome::kNotTried, 0, total});
    stopped = stopped || !positions.contains(one.to) || (finds_goal && next > path_.back());
    if (stopped) continue;
    if (next < discovered_after(turn) && state(next) == one.to && costs[next] == total) {
      one.outcome = replaced(next) == next ? Outcome::kEnqueued : Outcome::kImproved;
      one.position = next++;
      continue;
    }
    one.position = positions.at(one.to);
    while (one.position >= next && replaced(one.position) != one.position)
      one.position = replaced(one.position);
    if (one.position < next) one.outcome = Outcome::kSeenBefore;
  }
  return tried;
}

}  // namespace lab
