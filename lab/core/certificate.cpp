#include "core/certificate.hpp"

#include <algorithm>
#include <vector>

#include "core/state_map.hpp"

namespace lab {
namespace {

using Fault = std::optional<std::string>;

class Certificate {
 public:
  Certificate(const StateSpace& space, const Query& query, const Result& result,
              const SearchLog& log)
      : space_(space),
        query_(query),
        result_(result),
        log_(log),
        distances_(log.distances()),
        positions_(space),
        reached_(log.states.size()) {}

  Fault find_fault() {
    if (Fault fault = index_states()) return fault;
    if (Fault fault = check_starts()) return fault;
    if (Fault fault = check_moves()) return fault;
    return check_states();
  }

 private:
  // The states up to this distance are claimed to be all that there are.
  std::uint64_t horizon() const {
    if (result_.status != Status::kFound) return query_.max_depth;
    return std::max<std::uint64_t>(*result_.steps, 1) - 1;
  }

  Fault index_states() {
    for (const State state : log_.states) {
      if (positions_.contains(state)) return space_.format(state) + " was discovered twice";
      positions_.insert(state, static_cast<std::uint32_t>(positions_.size()));
    }
    return std::nullopt;
  }

  Fault check_starts() {
    for (const State start : query_.starts) {
      if (!positions_.contains(start) || distances_[positions_.at(start)] != 0) {
        return "the start " + space_.format(start) + " is not at distance 0";
      }
      reached_[positions_.at(start)] = true;
    }
    return std::nullopt;
  }

  Fault check_moves() {
    std::vector<State> buffer;
    const std::uint64_t last = horizon();
    for (std::size_t i = 0; i < log_.states.size(); ++i) {
      if (distances_[i] >= last) continue;
      for (const State next : space_.successors(log_.states[i], buffer)) {
        if (!positions_.contains(next)) {
          return describe(i) + " has a move to " + space_.format(next) +
                 ", which the search missed";
        }
        const std::uint32_t j = positions_.at(next);
        if (distances_[j] > distances_[i] + 1) return describe(i) + " has a move to " + describe(j);
        if (distances_[j] == distances_[i] + 1) reached_[j] = true;
      }
    }
    return std::nullopt;
  }

  Fault check_states() const {
    std::vector<std::uint64_t> layers;
    const std::uint64_t last = horizon();
    for (std::size_t i = 0; i < log_.states.size(); ++i) {
      if (distances_[i] > last) continue;
      if (!reached_[i]) return "no move from the layer before leads to " + describe(i);
      if (result_.steps != 0U && query_.is_goal(space_, log_.states[i])) {
        return "the search passed the goal " + describe(i);
      }
      if (layers.size() <= distances_[i]) layers.resize(distances_[i] + 1);
      ++layers[distances_[i]];
    }
    if (layers != result_.layers) return "the layer sizes are not those of the states discovered";
    return std::nullopt;
  }

  std::string describe(std::size_t position) const {
    return space_.format(log_.states[position]) + " at distance " +
           std::to_string(distances_[position]);
  }

  const StateSpace& space_;
  const Query& query_;
  const Result& result_;
  const SearchLog& log_;
  std::vector<std::uint32_t> distances_;
  StateMap<std::uint32_t> positions_;
  std::vector<bool> reached_;  // by a move from one layer nearer, so the distance is not too low
};

template <class States>
bool holds(const States& states, State state) {
  return std::find(states.begin(), states.end(), state) != states.end();
}

}  // namespace

Fault find_path_fault(const StateSpace& space, const Query& query, std::span<const State> path) {
  if (path.empty()) return "the path is empty";
  if (!holds(query.starts, path.front())) {
    return "the path begins at " + space.format(path.front()) + ", which is not a start";
  }
  std::vector<State> buffer;
  for (std::size_t i = 1; i < path.size(); ++i) {
    if (!holds(space.successors(path[i - 1], buffer), path[i])) {
      return "no move leads from " + space.format(path[i - 1]) + " to " + space.format(path[i]);
    }
  }
  if (!query.is_goal(space, path.back())) {
    return "the path ends at " + space.format(path.back()) + ", which is not a goal";
  }
  return std::nullopt;
}

Fault find_replay_fault(const StateSpace& space, const Query& query, const Result& result) {
  if (result.status != Status::kFound) return std::nullopt;
  if (Fault fault = find_path_fault(space, query, result.path)) return fault;
  if (result.steps != result.path.size() - 1) return "the path's length is not the steps reported";
  if (result.steps > query.max_depth) return "the path is longer than the depth limit";
  return std::nullopt;
}

Fault find_certificate_fault(const StateSpace& space, const Query& query, const Result& result,
                             const SearchLog& log) {
  if (result.status == Status::kLimit) return std::nullopt;  // it claims nothing
  if ((result.status == Status::kExplored) == query.goal.has_value()) {
    return "the status '" + std::string(name_of(result.status)) + "' does not fit the question";
  }
  if (Fault fault = find_replay_fault(space, query, result)) return fault;
  return Certificate(space, query, result, log).find_fault();
}

}  // namespace lab
