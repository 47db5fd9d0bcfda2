// Scratch memory that outlives a query. The first touch of a page costs more than searching the
// cells on it, so a buffer only ever grows, and is never cleared behind its owner's back.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>

namespace lab::fast {

inline constexpr std::int64_t kCacheLine = 64;  // in bytes

struct Block {
  struct Free {
    void operator()(void* allocated) const { std::free(allocated); }
  };
  using Memory = std::unique_ptr<void, Free>;

  Memory memory;
  void* first = nullptr;  // of the bytes asked for; at the start of a cache line
};

// Throws std::bad_alloc.
Block allocate_block(std::size_t bytes);

template <class Item>
class Buffer {
 public:
  Item* data() const { return static_cast<Item*>(block_.first); }
  Item& operator[](std::size_t i) const { return data()[i]; }
  std::size_t capacity() const { return capacity_; }

  // Makes room for `count` items. The first `kept` keep their values, and the rest have none.
  void reserve(std::size_t count, std::size_t kept = 0) {
    if (count <= capacity_) return;
    if (kept == 0) {
      *this = {};  // so that the old and the new are never held at once
    } else {
      count = std::max(count, 2 * capacity_);
    }
    Block larger = allocate_block(count * sizeof(Item));
    std::copy_n(data(), kept, static_cast<Item*>(larger.first));
    block_ = std::move(larger);
    capacity_ = count;
  }

  void assign(std::size_t count, Item value) {
    reserve(count);
    std::fill_n(data(), count, value);
  }

 private:
  Block block_;
  std::size_t capacity_ = 0;
};

}  // namespace lab::fast
