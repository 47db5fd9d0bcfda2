#include "engines/fast/buffer.hpp"

#include <sys/mman.h>

#include <new>

namespace lab::fast {

Block allocate_block(std::size_t bytes) {
  constexpr std::size_t kPage = 4096, kHugePage = std::size_t{2} << 20;
  // A processor matches loads to stores, and lines to cache sets, by their place within a page.
  // Arrays that are walked side by side are a fifth quicker if each begins at a different place.
  constexpr std::size_t kStagger = 21 * kCacheLine;
  thread_local std::size_t blocks = 0;
  const bool is_large = bytes >= kPage, is_huge = bytes >= kHugePage;
  const std::size_t offset = is_large ? ++blocks * kStagger % kPage : 0;

  void* memory = nullptr;
  const std::size_t alignment = is_huge ? kHugePage : is_large ? kPage : kCacheLine;
  if (posix_memalign(&memory, alignment, offset + bytes) != 0) throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
  // One page fault in place of 512. It is only advice, so a refusal does no harm.
  if (is_huge) madvise(memory, offset + bytes, MADV_HUGEPAGE);
#endif
  return {Block::Memory(memory), static_cast<char*>(memory) + offset};
}

}  // namespace lab::fast
