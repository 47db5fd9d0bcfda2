#include "runner/queue_audit.hpp"

namespace lab {

QueueAudit::QueueAudit(const StateSpace& space, const Query& query)
    : space_(space), query_(query), positions_(space) {
  for (const State start : query.starts) discover(start, 0, 0);
  take_next_batch();
}

const QueueAudit::Arrival* QueueAudit::find(State state) const {
  return positions_.contains(state) ? &arrivals_[positions_.at(state)] : nullptr;
}

bool QueueAudit::can_leave(State state) const {
  const Arrival* arrival = find(state);
  return arrival != nullptr && arrival->left == 0 && positions_.at(state) < front_end_;
}

void QueueAudit::dequeue(State state, int stamp) {
  Arrival& leaving = arrivals_[positions_.at(state)];
  leaving.left = stamp;
  const std::uint32_t distance = leaving.distance + 1;
  for (const State next : space_.successors(state, buffer_)) discover(next, distance, stamp);
  if (++dequeued_ == front_end_) take_next_batch();
}

bool QueueAudit::may_stop() const {
  return goal_discovered_ || front().empty() || front().front().distance >= query_.max_depth;
}

std::span<const QueueAudit::Arrival> QueueAudit::front() const {
  return std::span(arrivals_).subspan(front_begin_, front_end_ - front_begin_);
}

void QueueAudit::discover(State state, std::uint32_t distance, int stamp) {
  if (positions_.contains(state)) return;
  positions_.insert(state, static_cast<std::uint32_t>(arrivals_.size()));
  arrivals_.push_back({state, distance, stamp});
  goal_discovered_ = goal_discovered_ || query_.is_goal(space_, state);
}

void QueueAudit::take_next_batch() {
  front_begin_ = front_end_;
  while (front_end_ < arrivals_.size() &&
         arrivals_[front_end_].came == arrivals_[front_begin_].came) {
    ++front_end_;
  }
}

}  // namespace lab
