#include "engines/fast/row_search.hpp"

#include <algorithm>
#include <utility>

#include "engines/fast/layer_table.hpp"

namespace lab::fast {

void RowSearch::Side::begin(std::size_t states, std::span<const State> ends) {
  // After a short search, clearing what it marked is quicker than clearing everything.
  if (const std::size_t marked = std::exchange(size, 0); marked < marks.capacity() / 16) {
    for (std::size_t i = 0; i < marked; ++i) marks[queue[i]] = kUnseen;
  } else {
    marks.assign(marks.capacity(), kUnseen);
  }
  if (marks.capacity() < states) marks.assign(states, kUnseen);
  queue.reserve(states + 1);
  for (const State end : ends) {
    if (marks[end] == kUnseen) queue[size++] = static_cast<std::uint32_t>(end);
    marks[end] = 0;
  }
  width = size;
  layers = {width};
}

// Whether a state is new is a coin toss where the layers grow or shrink quickly, as in a random
// graph, and there the loop does not ask. Elsewhere the processor guesses well, and asking is
// quicker.
template <bool kMarksDepths>
void RowSearch::Side::add_layers(const EdgeRows rows, std::uint64_t count) {
  constexpr std::size_t kAhead = 8, kDense = 16;
  const bool is_sparse = rows.to.size() < kDense * rows.states();
  std::uint32_t* const states = queue.data();
  std::uint32_t* const mark_of = marks.data();
  std::size_t place = size - width, end = size;
  size = marks.capacity();  // so that all is cleared, should memory run out below
  std::size_t last_width = layers.size() > 1 ? layers[layers.size() - 2] : 0;
  for (auto depth = static_cast<std::uint32_t>(layers.size()); count > 0 && place < end; --count) {
    const std::size_t layer_end = end, this_width = end - place;
    const auto expand_each = [&](auto enter) {
      for (; place < layer_end; ++place) {
        // A state's edges take two trips to memory, and each is begun well before it is needed.
        if (place + 2 * kAhead < end) {
          __builtin_prefetch(&rows.first[states[place + 2 * kAhead]]);
          __builtin_prefetch(rows.to.data() + rows.first[states[place + kAhead]]);
        }
        const auto mark = static_cast<std::uint32_t>(kMarksDepths ? depth : place + 1);
        for (const std::uint32_t to : rows.from(states[place])) enter(to, mark);
      }
    };
    const auto [narrower, wider] = std::minmax(this_width, last_width);
    if (is_sparse && wider > narrower + narrower / 16 + kAhead) {
      expand_each([&](std::uint32_t to, std::uint32_t mark) {
        const std::uint32_t old = mark_of[to];
        mark_of[to] = std::min(old, mark);
        states[end] = to;
        end += old == kUnseen ? 1 : 0;
      });
    } else {
      expand_each([&](std::uint32_t to, std::uint32_t mark) {
        if (mark_of[to] != kUnseen) return;
        mark_of[to] = mark;
        states[end++] = to;
      });
    }
    if (end > layer_end) layers.push_back(end - layer_end);
    last_width = this_width;
    ++depth;
  }
  width = end - place;
  size = end;
}

Result RowSearch::explore(const StateSpace& space, const Query& query) {
  forward_.add_layers</*kMarksDepths=*/true>(*space.facts().edges, query.max_depth);
  Result result{
      .status = Status::kExplored, .layers = std::move(forward_.layers), .visited = forward_.size};
  if (!query.wants_table()) return result;
  const Places places(space);
  if (!places.are_ids() || places.size() > space.facts().edges->states()) {
    result.table = table_of_layers(space, forward_.queue.data(), result.layers);
    return result;
  }
  // With its sign extended, kUnseen becomes kNotReached.
  const auto* const depths = reinterpret_cast<const std::int32_t*>(forward_.marks.data());
  result.table.assign(depths, depths + places.size());
  return result;
}

std::optional<Result> RowSearch::run(const StateSpace& space, const Query& query) {
  const std::optional<EdgeRows>& listed = space.facts().edges;
  if (!listed || listed->states() > query.max_states) return std::nullopt;
  if (query.goal && !query.goal->is_listed()) return std::nullopt;
  const EdgeRows rows = *listed;
  forward_.begin(rows.states(), query.starts);
  if (!query.goal) return explore(space, query);
  backward_.begin(rows.states(), query.goal->states);
  const bool from_both_ends = space.facts().reversible;

  Result result{.status = Status::kUnreachable};
  const auto first_met = [](const Side& side, const Side& other) -> const std::uint32_t* {
    for (const std::uint32_t& state : side.frontier()) {
      if (other.marks[state] != Side::kUnseen) return &state;
    }
    return nullptr;
  };
  for (std::uint64_t steps = 0; steps < query.max_depth && !result.steps; ++steps) {
    const bool backwards = from_both_ends && backward_.width < forward_.width;
    Side& side = backwards ? backward_ : forward_;
    side.add_layers</*kMarksDepths=*/false>(rows, 1);
    if (side.width == 0) break;
    if (first_met(side, backwards ? forward_ : backward_) != nullptr) {
      result.status = Status::kFound;
      result.steps = steps + 1;
    }
  }

  result.visited = forward_.size;
  for (std::size_t i = 0; from_both_ends && i < backward_.size; ++i) {
    result.visited += forward_.marks[backward_.queue[i]] == Side::kUnseen ? 1 : 0;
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
  while (const std::uint32_t place = forward_.marks[route.back()]) {
    route.push_back(forward_.queue[place - 1]);
  }
  std::reverse(route.begin(), route.end());

  std::size_t layer_begin = backward_.size - backward_.width;
  for (std::size_t depth = backward_.layers.size() - 1; depth-- > 0;) {
    layer_begin -= backward_.layers[depth];
    const std::span<const std::uint32_t> moves = rows.from(route.back());
    const auto nearer = std::find_if(moves.begin(), moves.end(), [&](std::uint32_t to) {
      return backward_.marks[to] <= layer_begin;
    });
    if (nearer == moves.end()) return std::nullopt;
    route.push_back(*nearer);
  }
  return route;
}

}  // namespace lab::fast
