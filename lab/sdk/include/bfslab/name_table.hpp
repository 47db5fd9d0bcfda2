// Numbers names from 0, in the order in which each is first added; for lists of up to millions.
//
// A large hash table makes each look-up wait for memory. So names are looked up in batches, and
// the places that a batch needs are all fetched first.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace bfslab {

class NameTable {
 public:
  void add(std::string_view name) {
    batch_text_ += name;
    batch_.push_back({hash_of(name), static_cast<std::uint32_t>(name.size())});
    if (batch_.size() == kBatch) look_up_batch();
  }
  // The number of each name added since the last call. Only then do the members below know them.
  std::vector<std::uint32_t> take_numbers() {
    look_up_batch();
    return std::exchange(numbers_, {});
  }

  std::size_t size() const { return begins_.size() - 1; }
  std::string_view name(std::size_t number) const {
    return {text_.data() + begins_[number], begins_[number + 1] - begins_[number]};
  }
  std::optional<std::uint32_t> find(std::string_view wanted) const {
    const std::uint32_t number = slots_[slot_of(wanted, hash_of(wanted))].number;
    return number != kFree ? std::optional(number) : std::nullopt;
  }

 private:
  static constexpr std::size_t kBatch = 64;
  static constexpr std::uint32_t kFree = UINT32_MAX;
  struct Slot {
    std::uint32_t hash = 0, number = kFree;
  };
  struct Waiting {
    std::uint32_t hash, size;
  };

  static std::uint32_t hash_of(std::string_view text) {
    return static_cast<std::uint32_t>(std::hash<std::string_view>()(text));
  }
  std::size_t home_of(std::uint32_t hash) const { return hash & (slots_.size() - 1); }

  // The name's slot, or the free one where it belongs.
  std::size_t slot_of(std::string_view wanted, std::uint32_t hash) const {
    for (std::size_t at = home_of(hash);; at = (at + 1) & (slots_.size() - 1)) {
      const Slot slot = slots_[at];
      if (slot.number == kFree || (slot.hash == hash && name(slot.number) == wanted)) return at;
    }
  }

  void look_up_batch() {
    if (2 * (size() + kBatch) > slots_.size()) grow();
    for (const Waiting one : batch_) __builtin_prefetch(&slots_[home_of(one.hash)]);
    for (const Waiting one : batch_) __builtin_prefetch(&begins_[likely_number(one)]);
    for (const Waiting one : batch_) __builtin_prefetch(text_.data() + begins_[likely_number(one)]);
    std::string_view rest = batch_text_;
    for (const Waiting one : batch_) {
      const std::string_view text = rest.substr(0, one.size);
      rest.remove_prefix(one.size);
      Slot& slot = slots_[slot_of(text, one.hash)];
      if (slot.number == kFree) {
        slot = {one.hash, static_cast<std::uint32_t>(size())};
        if ((text_ += text).size() > UINT32_MAX) throw std::length_error("its names pass 4 GB");
        begins_.push_back(static_cast<std::uint32_t>(text_.size()));
      }
      numbers_.push_back(slot.number);
    }
    batch_.clear();
    batch_text_.clear();
  }

  std::size_t likely_number(Waiting one) const {
    const Slot slot = slots_[home_of(one.hash)];
    return slot.hash == one.hash ? std::min<std::size_t>(slot.number, size()) : 0;
  }

  void grow() {
    for (const Slot slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
      if (slot.number == kFree) continue;
      std::size_t at = home_of(slot.hash);
      while (slots_[at].number != kFree) at = (at + 1) & (slots_.size() - 1);
      slots_[at] = slot;
    }
  }

  std::string text_;  // every name once, end to end
  std::vector<std::uint32_t> begins_ = {0}, numbers_;
  std::vector<Slot> slots_ = std::vector<Slot>(4 * kBatch);
  std::string batch_text_;
  std::vector<Waiting> batch_;
};

}  // namespace bfslab
