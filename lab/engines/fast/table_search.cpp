#include "engines/fast/table_search.hpp"

#include <algorithm>

#include "engines/fast/layer_table.hpp"

namespace lab::fast {

Result TableSearch::run(const StateSpace& space, const Query& query) {
  space_ = &space;
  query_ = &query;
  keeps_parents_ = query.wants_path && query.goal;
  if (suits_both_ends()) {
    Result result = search(/*from_both_ends=*/true);
    // The second side may have used up states that one side alone would not have needed.
    if (result.status != Status::kLimit &&
        (!keeps_parents_ || !result.steps || finish_route(result)))
      return result;
  }
  return search(/*from_both_ends=*/false);
}

bool TableSearch::suits_both_ends() {
  const std::optional<Goal>& goal = query_->goal;
  if (!space_->facts().reversible || !goal || !goal->is_listed()) return false;
  if (query_->starts.size() + goal->states.size() > query_->max_states) return false;
  // A goal that no play can reach, such as a cell inside a wall, may have ways out but none in.
  return std::all_of(goal->states.begin(), goal->states.end(), [&](State state) {
    const std::span<const State> out = space_->successors(state, successors_);
    if (out.empty()) return true;
    const std::span<const State> back = space_->successors(out.front(), successors_);
    return std::find(back.begin(), back.end(), state) != back.end();
  });
}

Result TableSearch::search(bool from_both_ends) {
  begin(forward_, query_->starts);
  if (from_both_ends) begin(backward_, query_->goal->states);
  Result result{.status = query_->goal ? Status::kUnreachable : Status::kExplored,
                .layers = {forward_.width()}};

  for (std::uint64_t steps = 0; steps < query_->max_depth; ++steps) {
    // The first step is forwards, since a start too may have no way back in.
    const bool backwards = from_both_ends && steps > 0 && backward_.width() < forward_.width();
    Side& side = backwards ? backward_ : forward_;
    const Side& other = backwards ? forward_ : backward_;
    const Outcome outcome = add_layer(side, from_both_ends ? &other : nullptr);
    if (outcome == Outcome::kLimit) result.status = Status::kLimit;
    if (outcome == Outcome::kMet) {
      result.status = Status::kFound;
      result.steps = steps + 1;
    }
    if (outcome != Outcome::kGoOn || side.width() == 0) break;
    if (!backwards) result.layers.push_back(side.width());
  }

  result.visited = forward_.seen.size();
  if (from_both_ends) result.visited += backward_.seen.size() - (result.steps ? 1 : 0);
  if (query_->wants_table() && result.status != Status::kLimit)
    result.table = table_of_layers(*space_, forward_.seen.states().data(), result.layers);
  if (result.steps && keeps_parents_) {
    result.path = {meeting_};
    trace(meeting_, result.path);
    std::reverse(result.path.begin(), result.path.end());
  }
  return result;
}

// Up to the meeting, the forward side was a queue. From there a queue's route takes the first move
// that leads a layer nearer to a goal. False if the rule is not reversible after all.
bool TableSearch::finish_route(Result& result) {
  StateSet& layer = forward_.seen;  // it has served
  for (std::size_t depth = *result.steps + 1 - result.path.size(); depth-- > 0;) {
    const std::size_t first = backward_.layer_begins[depth];
    const std::size_t width = backward_.layer_begins[depth + 1] - first;
    layer.begin(*space_);
    layer.make_room(width);
    for (const State state : backward_.seen.states().subspan(first, width)) layer.insert(state);
    const std::span<const State> moves = space_->successors(result.path.back(), successors_);
    const auto nearer =
        std::find_if(moves.begin(), moves.end(), [&](State to) { return layer.contains(to); });
    if (nearer == moves.end()) return false;
    result.path.push_back(*nearer);
  }
  return true;
}

void TableSearch::begin(Side& side, std::span<const State> ends) {
  side.seen.begin(*space_);
  side.seen.make_room(ends.size());
  for (const State end : ends) side.seen.insert(end);
  side.frontier = 0;
  side.layer_begins = {0};
  side.parents.reserve(side.seen.size());
  for (std::uint32_t i = 0; i < side.seen.size(); ++i) side.parents[i] = i;
}

TableSearch::Outcome TableSearch::add_layer(Side& side, const Side* other) {
  // A route goes through the first meeting in the forward side's order, which only a whole layer
  // of the backward side can tell.
  const bool must_finish = &side == &backward_ && keeps_parents_;
  const std::size_t end = side.seen.size();
  if (must_finish) side.layer_begins.push_back(end);
  bool met = false;
  for (std::size_t next = side.frontier; next < end;) {
    next = gather_moves(side, next, end, other);
    const Outcome outcome = admit_moves(side, other, must_finish);
    if (outcome == Outcome::kLimit || (outcome == Outcome::kMet && !must_finish)) return outcome;
    met = met || outcome == Outcome::kMet;
  }
  side.frontier = end;
  if (!met) return Outcome::kGoOn;
  const std::span<const State> waiting = forward_.seen.states().subspan(forward_.frontier);
  const auto first = std::find_if(waiting.begin(), waiting.end(),
                                  [&](State state) { return side.seen.contains(state); });
  if (first == waiting.end()) return Outcome::kLimit;  // a move cannot be undone; try one side
  meeting_ = *first;
  return Outcome::kMet;
}

// Fills the batch from the states at `first` onwards, and returns where it stopped.
std::size_t TableSearch::gather_moves(const Side& side, std::size_t first, std::size_t end,
                                      const Side* other) {
  constexpr std::size_t kBatch = 128;
  std::size_t size = 0;
  for (; first < end && size < kBatch; ++first) {
    const auto moves = space_->successors(side.seen.states()[first], successors_);
    batch_.reserve(size + moves.size(), size);
    for (const State state : moves) {
      side.seen.prefetch(state);
      if (other != nullptr) other->seen.prefetch(state);
      batch_[size++] = {state, static_cast<std::uint32_t>(first)};
    }
  }
  batch_size_ = size;
  return first;
}

TableSearch::Outcome TableSearch::admit_moves(Side& side, const Side* other, bool must_finish) {
  const std::size_t first_new = side.seen.size();
  const std::uint64_t room = query_->max_states - (other != nullptr ? other->seen.size() : 0);
  side.seen.make_room(batch_size_);
  if (keeps_parents_) side.parents.reserve(first_new + batch_size_, first_new);

  Outcome outcome = Outcome::kGoOn;
  for (const Arrival arrival : std::span(batch_.data(), batch_size_)) {
    if (side.seen.size() >= room && !side.seen.contains(arrival.state)) {
      outcome = Outcome::kLimit;
      break;
    }
    if (keeps_parents_) side.parents[side.seen.size()] = arrival.parent;
    side.seen.insert(arrival.state);
  }
  if (!query_->goal || (must_finish && outcome == Outcome::kLimit)) return outcome;

  for (const State state : side.seen.states().subspan(first_new)) {
    if (other != nullptr ? other->seen.contains(state) : query_->is_goal(*space_, state)) {
      meeting_ = state;
      return Outcome::kMet;
    }
  }
  return outcome;
}

// Appends the states that lead from `from`, itself left out, back to a start.
void TableSearch::trace(State from, std::vector<State>& path) const {
  const Side& side = forward_;
  const std::span<const State> states = side.seen.states();
  std::size_t position = states.size() - 1;
  while (states[position] != from) --position;
  while (side.parents[position] != position) {
    position = side.parents[position];
    path.push_back(states[position]);
  }
}

}  // namespace lab::fast
