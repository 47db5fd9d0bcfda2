#include "runner/recording.hpp"

#include <algorithm>

#include "engines/engine.hpp"

namespace lab {

void Recording::Log::on_discover(State state, State from) {
  SearchLog::on_discover(state, from);
  ++last_turns_moves;
}

void Recording::Log::on_dequeue(State state) {
  SearchLog::on_dequeue(state);
  last_turns_moves = 0;
}

Recording::Recording(const StateSpace& space, const Query& query)
    : space_(space), query_(query), result_(make_queue_engine()->search(space, query, &log_)) {
  find_waves();
  if (!result_.path.empty()) find_path();
}

// A wave ends where the states begin whose parents are in it.
void Recording::find_waves() {
  wave_starts_ = {0};
  for (std::size_t position = 0; position < size(); ++position) {
    if (parent(position) < position && parent(position) >= wave_starts_.back())
      wave_starts_.push_back(position);
  }
  wave_starts_.push_back(size());
}

void Recording::find_path() {
  const auto goal = std::find(log_.states.begin(), log_.states.end(), result_.path.back());
  path_ = {static_cast<std::size_t>(goal - log_.states.begin())};
  while (parent(path_.back()) != path_.back()) path_.push_back(parent(path_.back()));
  std::reverse(path_.begin(), path_.end());
}

// After the starts, parents never decrease.
std::size_t Recording::discovered_after(std::size_t turn) const {
  const auto first = log_.parents.begin();
  return std::lower_bound(first + wave_start(1), log_.parents.end(), turn) - first;
}

std::size_t Recording::distance(std::size_t position) const {
  return std::upper_bound(wave_starts_.begin(), wave_starts_.end(), position) -
         wave_starts_.begin() - 1;
}

// The rule gives the labels; what became of each move is read from the log.
std::vector<TriedMove> Recording::moves_in(std::size_t turn) const {
  using Outcome = TriedMove::Outcome;
  std::size_t next = discovered_after(turn - 1);
  const std::size_t end = discovered_after(turn);
  std::vector<TriedMove> tried;
  for (Move& move : space_.moves(state(turn - 1))) {
    Outcome outcome = Outcome::kSeenBefore;
    if (turn == turns() && tried.size() >= log_.last_turns_moves) {
      outcome = Outcome::kNotTried;
    } else if (next < end && state(next) == move.to) {
      outcome = Outcome::kEnqueued;
      ++next;
    }
    tried.push_back({std::move(move), outcome});
  }
  return tried;
}

}  // namespace lab
