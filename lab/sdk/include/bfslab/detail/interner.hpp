// Numbers the states that do not fit 64 bits: 0, 1, 2, ... in the order first met.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "fields.hpp"

namespace bfslab::detail {

template <class State>
class Interner {
 public:
  std::uint64_t id_of(const State& state) {
    if (2 * states_.size() >= slots_.size()) grow();
    const auto hash =
        static_cast<std::uint32_t>(std::hash<std::string_view>{}(bytes_of(state, wanted_)));
    std::size_t at = hash & (slots_.size() - 1);
    for (; slots_[at].id != kFree; at = (at + 1) & (slots_.size() - 1)) {
      const Slot slot = slots_[at];
      if (slot.hash == hash && bytes_of(states_[slot.id], candidate_) == wanted_) return slot.id;
    }
    states_.push_back(state);
    slots_[at] = {hash, static_cast<std::uint32_t>(states_.size() - 1)};
    return slots_[at].id;
  }

  const State& state_of(std::uint64_t id) const { return states_.at(id); }

 private:
  static constexpr std::uint32_t kFree = UINT32_MAX;
  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t id = kFree;
  };

  static const std::string& bytes_of(const State& state, std::string& buffer) {
    buffer.clear();
    append_bytes(state, buffer);
    return buffer;
  }

  void grow() {
    std::vector<Slot> larger(slots_.empty() ? 64 : 2 * slots_.size());
    for (const Slot& slot : slots_) {
      if (slot.id == kFree) continue;
      std::size_t at = slot.hash & (larger.size() - 1);
      while (larger[at].id != kFree) at = (at + 1) & (larger.size() - 1);
      larger[at] = slot;
    }
    slots_.swap(larger);
  }

  std::vector<State> states_;
  std::vector<Slot> slots_;  // open addressing, at most half full
  std::string wanted_, candidate_;
};

}  // namespace bfslab::detail
