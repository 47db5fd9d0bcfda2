#include "system/memory.hpp"

#include <malloc.h>
#include <sys/mman.h>

#include <cstdint>
#include <cstdlib>

namespace lab {

// All of this is only advice, so a refusal does no harm.
void prefer_huge_pages() {
  constexpr int kHugePage = 2 << 20;
  constexpr int kLargestInHeap = 32 << 20;  // the most that malloc allows
  mallopt(M_MMAP_THRESHOLD, kLargestInHeap);
  mallopt(M_TRIM_THRESHOLD, 2 * kLargestInHeap);

  // Grow the heap, which costs nothing until it is touched. Then give the new part back to malloc,
  // but for the small pages before its first huge one.
  constexpr std::size_t kGrowth = kLargestInHeap - kHugePage;
  static void* small_pages = nullptr;
  void* const block = small_pages == nullptr ? std::malloc(kGrowth) : nullptr;
  if (block == nullptr) return;
  const std::size_t skipped = kHugePage - reinterpret_cast<std::uintptr_t>(block) % kHugePage;
  madvise(static_cast<char*>(block) + skipped, kGrowth - skipped, MADV_HUGEPAGE);
  small_pages = std::realloc(block, skipped);
}

}  // namespace lab
