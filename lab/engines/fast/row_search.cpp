#include "engines/fast/row_search.hpp"

#include <algorithm>

namespace lab::fast {

void RowSearch::Side::begin(std::size_t states, std::span<const State> ends) {
  for (std::size_t i = 0; i < size; ++i) finder[queue[i]] = kUnseen;
  size = 0;
  if (finder.capacity() < states) finder.assign(states, kUnseen);
  queue.reserve(states + 1);
  for (const State end : ends) {
    if (finder[end] == kUnseen) queue[size++] = static_cast<std::uint32_t>(end);
    finder[end] = 0;
  }
  width = size;
  layers = {width};
}

inline void RowSearch::Side::add_layer(const EdgeRows& rows) {
  constexpr std::size_t kAhead = 8;
  std::uint32_t* const states = queue.data();
  std::uint32_t* const finders = finder.data();
  const std::size_t layer_end = size;
  std::size_t end = size;
  for (std::size_t place = size - width; place < layer_end; ++place) {
    // A state's edges take two trips to memory, and each is begun well before it is needed.
    if (place + 2 * kAhead < end) {
      __builtin_prefetch(&rows.first[states[place + 2 * kAhead]]);
      __builtin_prefetch(rows.to.data() + rows.first[states[place + kAhead]]);
    }
    for (const std::uint32_t to : rows.from(states[place])) {
      const std::uint32_t old = finders[to];
      finders[to] = std::min(old, static_cast<std::uint32_t>(place + 1));
      states[end] = to;
      end += old == kUnseen ? 1 : 0;
    }
  }
  width = end - layer_end;
  size = end;
  if (width > 0) layers.push_back(width);
}

std::optional<Result> RowSearch::run(const StateSpace& space, const Query& query) {
  const std::optional<EdgeRows>& listed = space.facts().edges;
  if (!listed || listed->states() > query.max_states) return std::nullopt;
  if (query.goal && !query.goal->is_listed()) return std::nullopt;
  const EdgeRows rows = *listed;
  forward_.begin(rows.states(), query.starts);
  if (query.goal) backward_.begin(rows.states(), query.goal->states);
  const bool from_both_ends = query.goal && space.facts().reversible;

  Result result{.status = query.goal ? Status::kUnreachable : Status::kExplored};
  const auto first_met = [](const Side& side, const Side& other) -> const std::uint32_t* {
    for (const std::uint32_t& state : side.frontier()) {
      if (other.finder[state] != Side::kUnseen) return &state;
    }
    return nullptr;
  };
  for (std::uint64_t steps = 0; steps < query.max_depth && !result.steps; ++steps) {
    const bool backwards = from_both_ends && backward_.width < forward_.width;
    Side& side = backwards ? backward_ : forward_;
    side.add_layer(rows);
    if (side.width == 0) break;
    if (query.goal && first_met(side, backwards ? forward_ : backward_) != nullptr) {
      result.status = Status::kFound;
      result.steps = steps + 1;
    }
  }

  result.visited = forward_.size;
  for (std::size_t i = 0; from_both_ends && i < backward_.size; ++i) {
    result.visited += forward_.finder[backward_.queue[i]] == Side::kUnseen ? 1 : 0;
  }
  if (result.steps && query.wants_path) {
    const std::uint32_t* const meeting = first_met(forward_, backward_);
    auto route = meeting != nullptr ? route_through(*meeting, rows) : std::nullopt;
    if (!route) return std::nullopt;
    result.path = std::move(*route);
  }
  result.layers = std::move(forward_.layers);
  if (result.steps && result.layers.size() > *result.steps) result.layers.pop_back();
  return result;
}

// Up to the meeting, the forward side was a queue. From there a queue's route takes the first move
// that leads a layer nearer to a goal. Gives nothing if the rule is not reversible after all.
std::optional<std::vector<State>> RowSearch::route_through(State meeting,
                                                           const EdgeRows& rows) const {
  std::vector<State> route = {meeting};
  route.reserve(forward_.layers.size() + backward_.layers.size());
  while (const std::uint32_t place = forward_.finder[route.back()]) {
    route.push_back(forward_.queue[place - 1]);
  }
  std::reverse(route.begin(), route.end());

  std::size_t layer_begin = backward_.size - backward_.width;
  for (std::size_t depth = backward_.layers.size() - 1; depth-- > 0;) {
    layer_begin -= backward_.layers[depth];
    const std::span<const std::uint32_t> moves = rows.from(route.back());
    const auto nearer = std::find_if(moves.begin(), moves.end(), [&](std::uint32_t to) {
      return backward_.finder[to] <= layer_begin;
    });
    if (nearer == moves.end()) return std::nullopt;
    route.push_back(*nearer);
  }
  return route;
}

}  // namespace lab::fast
