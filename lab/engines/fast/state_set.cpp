#include "engines/fast/state_set.hpp"

#include <bit>

namespace lab::fast {

void StateSet::begin(const StateSpace& space) {
  if (is_dense_) {
    for (const State state : states()) bits_[state / 64] = 0;
  }
  size_ = 0;
  holds_free_ = false;
  slot_bits_ = 0;
  const std::optional<std::uint64_t> ids = space.array_size();
  is_dense_ = ids.has_value();
  if (is_dense_ && bits_.capacity() <= *ids / 64) bits_.assign(*ids / 64 + 1, 0);
}

void StateSet::make_room(std::size_t more) {
  const std::size_t most = size_ + more;
  list_.reserve(most + 1, size_);
  if (is_dense_ || 2 * (most + 1) <= std::size_t{1} << slot_bits_) return;
  // A small table grows eightfold, which saves moving states; a large one doubles, to save memory.
  constexpr std::size_t kSmall = 1 << 17;
  rebuild_table(static_cast<int>(std::bit_width((most < kSmall ? 8 : 2) * (most + 1))));
}

void StateSet::rebuild_table(int slot_bits) {
  constexpr std::size_t kAhead = 16;
  slots_.assign(std::size_t{1} << slot_bits, kFree);
  slot_bits_ = slot_bits;
  for (std::size_t i = 0; i < size_; ++i) {
    if (i + kAhead < size_) prefetch(list_[i + kAhead]);
    slots_[slot_of(list_[i])] = list_[i];
  }
}

}  // namespace lab::fast
