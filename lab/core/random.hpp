// Random numbers that are the same for one seed on every machine. The standard fixes its engines'
// output, but not that of its distributions or of std::shuffle.
#pragma once

#include <cstdint>
#include <random>
#include <utility>

namespace lab {

class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  std::uint64_t next() { return engine_(); }
  // From 0 to end - 1. The bias of a remainder is negligible for ends far below 2^64.
  std::uint64_t below(std::uint64_t end) { return next() % end; }
  // Both ends included.
  std::int64_t between(std::int64_t low, std::int64_t high) {
    return low + static_cast<std::int64_t>(below(high - low + 1));
  }
  bool percent(int chance) { return static_cast<int>(below(100)) < chance; }

  template <class Items>
  const auto& pick(const Items& items) {
    return items[below(items.size())];
  }
  template <class Items>
  void shuffle(Items& items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace lab
