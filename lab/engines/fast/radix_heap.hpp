// A priority queue for keys that never fall below the last one taken out, as in Dijkstra's search.
//
// A key is a number in base 64. An entry waits in the bucket of the highest digit in which it
// differs from the last key, so putting it in compares nothing. When a bucket's turn comes, its
// entries are dealt out by their lower digits. An entry is moved about three times in all, where a
// binary heap would make some twenty comparisons that the processor cannot guess.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

namespace lab::fast {

class RadixHeap {
 public:
  struct Entry {
    std::uint64_t key;
    std::uint32_t id;
  };

  // Empties it. Entries of one key are to come out by their ids, or else in any order.
  void begin(bool ties_by_id) {
    for (; levels_ != 0; levels_ &= levels_ - 1) {
      const int level = std::countr_zero(levels_);
      for (std::uint64_t& digits = digits_[level]; digits != 0; digits &= digits - 1) {
        buckets_[level][std::countr_zero(digits)].clear();
      }
    }
    least_.clear();
    only_.reset();
    last_key_ = 0;
    ties_by_id_ = ties_by_id;
  }

  bool empty() const { return !only_ && least_.empty() && levels_ == 0; }

  void push(Entry entry) {
    if (empty()) {
      only_ = entry;
      return;
    }
    if (only_) deal(*std::exchange(only_, std::nullopt));
    deal(entry);
  }

  // `expect` is told the ids whose turn is near, so that it can fetch what they will need.
  Entry pop(auto expect) {
    if (only_) {
      last_key_ = only_->key;
      return *std::exchange(only_, std::nullopt);
    }
    if (least_.empty()) {
      const int level = std::countr_zero(levels_);
      std::vector<Entry>& bucket = buckets_[level][std::countr_zero(digits_[level])];
      digits_[level] &= digits_[level] - 1;
      levels_ &= digits_[level] == 0 ? levels_ - 1 : levels_;
      last_key_ = UINT64_MAX;
      for (const Entry& entry : bucket) last_key_ = std::min(last_key_, entry.key);
      if (bucket.size() == 1) {
        const Entry last = bucket.back();
        bucket.clear();
        return last;
      }
      for (const Entry& entry : bucket) {
        if (bucket.size() <= kBase) expect(entry.id);
        deal(entry);
      }
      bucket.clear();
    }
    if (ties_by_id_) std::pop_heap(least_.begin(), least_.end(), std::greater());
    const std::uint32_t id = least_.back();
    least_.pop_back();
    return {last_key_, id};
  }

 private:
  void deal(Entry entry) {
    if (entry.key == last_key_) {
      least_.push_back(entry.id);
      if (ties_by_id_) std::push_heap(least_.begin(), least_.end(), std::greater());
      return;
    }
    const auto level = static_cast<unsigned>(std::bit_width(entry.key ^ last_key_) - 1) / kBits;
    const std::uint64_t digit = (entry.key >> level * kBits) % kBase;
    buckets_[level][digit].push_back(entry);
    digits_[level] |= std::uint64_t{1} << digit;
    levels_ |= 1U << level;
  }

  static constexpr unsigned kBits = 6, kBase = 1 << kBits, kLevels = 64 / kBits + 1;

  std::array<std::array<std::vector<Entry>, kBase>, kLevels> buckets_;
  std::array<std::uint64_t, kLevels> digits_{};  // a bit for each bucket that holds anything
  unsigned levels_ = 0;                          // a bit for each level that does
  std::vector<std::uint32_t> least_;             // the ids whose key is the last one
  std::optional<Entry> only_;  // an entry on its own, as along a chain, needs no bucket
  std::uint64_t last_key_ = 0;
  bool ties_by_id_ = false;
};

}  // namespace lab::fast
