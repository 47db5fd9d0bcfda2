// The states that a search has seen, in the order in which it saw them.
//
// The list doubles as the queue. Beside it, an index says whether a state is on the list: a bit an
// id where the rule bounds its ids, else an open-addressed table of the states themselves. Both are
// flat arrays, so the place for a state can be fetched from memory well before it is needed.
#pragma once

#include <cstdint>
#include <span>

#include "core/state_space.hpp"
#include "engines/fast/buffer.hpp"

namespace lab::fast {

class StateSet {
 public:
  // Empties the set, at a cost in proportion to what it held.
  void begin(const StateSpace& space);
  // Must come before the inserts that it makes room for.
  void make_room(std::size_t more);

  std::size_t size() const { return size_; }
  std::span<const State> states() const { return {list_.data(), size_}; }

  // Unless it is inlined first, GCC takes this for a function without effect, and drops the call.
  [[gnu::always_inline]] void prefetch(State state) const {
    if (!is_dense_) __builtin_prefetch(&slots_[home_of(state)]);
  }

  bool contains(State state) const {
    if (is_dense_) return (bits_[state / 64] >> state % 64 & 1) != 0;
    return state == kFree ? holds_free_ : slots_[slot_of(state)] == state;
  }

  // Returns whether the state is new. That is a coin toss, so nothing here branches on it.
  bool insert(State state) {
    bool is_new = false;
    if (is_dense_) {
      is_new = !contains(state);
      bits_[state / 64] |= std::uint64_t{1} << state % 64;
    } else if (state == kFree) {
      is_new = !holds_free_;
      holds_free_ = true;
    } else {
      State& slot = slots_[slot_of(state)];
      is_new = slot == kFree;
      slot = state;
    }
    list_[size_] = state;
    size_ += is_new ? 1 : 0;
    return is_new;
  }

 private:
  // Marks a free slot. It is a legal id as well, which `holds_free_` stands in for.
  static constexpr State kFree = 0;

  // The top bits of a product depend on every bit of the state.
  std::size_t home_of(State state) const {
    constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
    return (state ^ state >> 29) * kGoldenRatio >> (64 - slot_bits_);
  }

  // The state's slot, or the free one where it belongs.
  std::size_t slot_of(State state) const {
    const std::size_t last = (std::size_t{1} << slot_bits_) - 1;
    std::size_t slot = home_of(state);
    // Zero for either: one test, which nearly always passes, in place of two that are hard to
    // guess.
    while (std::min(slots_[slot], slots_[slot] ^ state) != 0) slot = (slot + 1) & last;
    return slot;
  }

  void rebuild_table(int slot_bits);

  Buffer<State> list_;
  std::size_t size_ = 0;
  bool is_dense_ = false;
  Buffer<std::uint64_t> bits_;
  Buffer<State> slots_;
  int slot_bits_ = 0;  // the table has 2 to this power
  bool holds_free_ = false;
};

}  // namespace lab::fast
