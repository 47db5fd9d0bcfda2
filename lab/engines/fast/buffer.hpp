// Scratch memory that outlives a query. The first touch of a page costs more than searching the
// cells on it, so a buffer only ever grows, and is never cleared behind its owner's back.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <memory>

namespace lab::fast {

// Starts on a cache line. Release it with std::free. Throws std::bad_alloc.
void* allocate_aligned(std::size_t bytes);

template <class Item>
class Buffer {
 public:
  Item* data() const { return items_.get(); }
  Item& operator[](std::size_t i) const { return items_.get()[i]; }
  std::size_t capacity() const { return capacity_; }

  // Makes room for `count` items. The first `kept` keep their values, and the rest have none.
  void reserve(std::size_t count, std::size_t kept = 0) {
    if (count <= capacity_) return;
    if (kept == 0) {
      *this = {};  // so that the old and the new are never held at once
    } else {
      count = std::max(count, 2 * capacity_);
    }
    Items larger(static_cast<Item*>(allocate_aligned(count * sizeof(Item))));
    std::copy_n(data(), kept, larger.get());
    items_ = std::move(larger);
    capacity_ = count;
  }

  void assign(std::size_t count, Item value) {
    reserve(count);
    std::fill_n(data(), count, value);
  }

 private:
  struct Free {
    void operator()(Item* items) const { std::free(items); }
  };
  using Items = std::unique_ptr<Item, Free>;

  Items items_;
  std::size_t capacity_ = 0;
};

}  // namespace lab::fast
