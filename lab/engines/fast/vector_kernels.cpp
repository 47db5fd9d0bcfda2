// Highway includes this file once for each instruction set, each time in a namespace of its own.
// A vector holds as many rows of a tile as fit: all 16 with AVX-512, 8 with AVX2, 4 with NEON.
//
// Only Highway's headers are used. Its shared library would choose the set for us, but it also
// calibrates a timer when it is loaded, which takes longer than searching a million cells.
#include "engines/fast/vector_kernels.hpp"

#include <algorithm>

#ifndef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engines/fast/vector_kernels.cpp"
#define HWY_IS_DEBUG_BUILD 0  // its assertions would call into the shared library
#ifdef __x86_64__
#define HWY_DISABLED_TARGETS HWY_SSSE3
#else
#define HWY_COMPILE_ONLY_STATIC  // every 64-bit Arm has NEON
#endif
#endif
#include <hwy/foreach_target.h>  // must come first

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lab::fast::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<std::uint8_t, kTileCols> kBytes;
constexpr hn::CappedTag<Word, kTileRows> kWords;
constexpr std::size_t kByteLanes = hn::MaxLanes(kBytes);
constexpr std::size_t kWordLanes = hn::MaxLanes(kWords);
using Rows = hn::Vec<decltype(kWords)>;

HWY_INLINE auto is_one_of(const std::uint8_t* bytes, Bytes wanted) {
  const auto loaded = hn::LoadU(kBytes, bytes);
  auto found = hn::FirstN(kBytes, 0);
  for (const std::uint8_t one : wanted) found = hn::Or(found, hn::Eq(loaded, hn::Set(kBytes, one)));
  return found;
}

void mark_open(Bytes codes, Bytes walls, std::uint8_t open, std::uint8_t* cells) {
  for (std::size_t next = 0; next < codes.size(); next += kByteLanes) {
    const std::size_t at = std::min(next, codes.size() - kByteLanes);  // the last one overlaps
    const auto is_wall = is_one_of(&codes[at], walls);
    hn::StoreU(hn::IfThenZeroElse(is_wall, hn::Set(kBytes, open)), kBytes, cells + at);
  }
}

HWY_INLINE Word pack_word(const std::uint8_t* bytes, Bytes excluded) {
  Word word = 0;
  for (std::size_t i = 0; i < kTileCols; i += kByteLanes) {
    std::uint64_t bits = 0;
    hn::StoreMaskBits(kBytes, is_one_of(bytes + i, excluded),
                      reinterpret_cast<std::uint8_t*>(&bits));
    word |= static_cast<Word>(bits) << i;
  }
  return ~word;
}

void pack_row(Bytes row, Bytes excluded, Word* word, std::ptrdiff_t strip) {
  std::size_t col = 0;
  for (; col + kTileCols <= row.size(); col += kTileCols, word += strip) {
    *word = pack_word(&row[col], excluded);
  }
  if (col == row.size()) return;
  // The row's last cells, without those that the word before has taken.
  *word = pack_word(&row[row.size() - kTileCols], excluded) >> (col + kTileCols - row.size());
}

void unpack_row(const Word* word, std::ptrdiff_t strip, std::span<std::uint8_t> row) {
  const auto bits_from = [&](std::size_t col) -> std::uint64_t {
    return word[col / kTileCols * strip] >> col % kTileCols;
  };
  std::size_t col = 0;
  for (; col + kByteLanes <= row.size(); col += kByteLanes) {
    const std::uint64_t bits = bits_from(col);
    const auto is_set = hn::LoadMaskBits(kBytes, reinterpret_cast<const std::uint8_t*>(&bits));
    const auto bytes = hn::LoadU(kBytes, &row[col]);
    hn::StoreU(hn::IfThenZeroElse(is_set, bytes), kBytes, &row[col]);
  }
  for (; col < row.size(); ++col) {
    if (bits_from(col) % 2 == 1) row[col] = 0;
  }
}

HWY_INLINE bool any(Rows rows) { return !hn::AllTrue(kWords, hn::Eq(rows, hn::Zero(kWords))); }

// A jump up or down needs no shift: it is a load from a few words further on.
template <int... kDown>
HWY_INLINE Rows moved_down(const Word* at) {
  return (hn::LoadU(kWords, at - kDown) | ...);
}

// Jumps of kAcross to either side, each with every kDown. Rows are merged before they are shifted.
// What a shift pushes out of one tile enters the tile beside it, from the other end of the word.
template <int kAcross, int... kDown>
HWY_INLINE Rows moved_across(const Word* at, std::ptrdiff_t strip) {
  const Rows here = moved_down<kDown...>(at);
  return hn::ShiftLeft<kAcross>(here) | hn::ShiftRight<kAcross>(here) |
         hn::ShiftRight<kTileCols - kAcross>(moved_down<kDown...>(at - strip)) |
         hn::ShiftLeft<kTileCols - kAcross>(moved_down<kDown...>(at + strip));
}

// The same for offsets that are known only at run time.
HWY_INLINE Rows moved_by(std::span<const Cell> offsets, const Word* at, std::ptrdiff_t strip) {
  Rows all = hn::Zero(kWords);
  for (auto jump = offsets.begin(); jump != offsets.end();) {
    const int across = jump->col;
    const Word* side = across > 0 ? at - strip : at + strip;
    Rows here = hn::Zero(kWords), beside = hn::Zero(kWords);
    for (; jump != offsets.end() && jump->col == across; ++jump) {
      here = here | hn::LoadU(kWords, at - jump->row);
      beside = beside | hn::LoadU(kWords, side - jump->row);
    }
    if (across > 0) {
      here = hn::ShiftLeftSame(here, across) | hn::ShiftRightSame(beside, kTileCols - across);
    } else if (across < 0) {
      here = hn::ShiftRightSame(here, -across) | hn::ShiftLeftSame(beside, kTileCols + across);
    }
    all = all | here;
  }
  return all;
}

template <Pattern kPattern>
HWY_INLINE Rows landings(std::span<const Cell> offsets, const Word* at, std::ptrdiff_t strip) {
  if constexpr (kPattern == Pattern::kFourSteps) {
    return moved_down<-1, 1>(at) | moved_across<1, 0>(at, strip);
  } else if constexpr (kPattern == Pattern::kEightSteps) {
    return moved_down<-1, 1>(at) | moved_across<1, -1, 0, 1>(at, strip);
  } else if constexpr (kPattern == Pattern::kKnightLeaps) {
    return moved_across<1, -2, 2>(at, strip) | moved_across<2, -1, 1>(at, strip);
  } else {
    return moved_by(offsets, at, strip);
  }
}

template <Pattern kPattern>
void spread_by(const Spread job) {  // a copy, which the stores below cannot alias
  const std::span<const Cell> offsets = job.jumps->offsets;
  for (const std::size_t tile : job.tiles) {
    for (std::size_t row = 0; row < kTileRows; row += kWordLanes) {
      const std::size_t at = tile * kTileRows + row;
      const Rows landed = landings<kPattern>(offsets, job.from + at, job.strip);
      const Rows reached =
          hn::OrAnd(hn::Load(kWords, job.from + at), landed, hn::Load(kWords, job.open + at));
      hn::Store(reached, kWords, job.to + at);
    }
  }
}

void spread(const Spread& job) {
  switch (job.jumps->pattern) {
    case Pattern::kFourSteps:
      return spread_by<Pattern::kFourSteps>(job);
    case Pattern::kEightSteps:
      return spread_by<Pattern::kEightSteps>(job);
    case Pattern::kKnightLeaps:
      return spread_by<Pattern::kKnightLeaps>(job);
    default:
      return spread_by<Pattern::kOther>(job);
  }
}

void compare(Tiles tiles, const Word* plane, const Word* other, bool* flags) {
  for (const std::size_t tile : tiles) {
    Rows unequal = hn::Zero(kWords);
    for (std::size_t row = 0; row < kTileRows; row += kWordLanes) {
      const std::size_t at = tile * kTileRows + row;
      unequal = unequal | (hn::Load(kWords, plane + at) ^ hn::Load(kWords, other + at));
    }
    flags[tile] = !any(unequal);
  }
}

bool overlap(Tiles tiles, const Word* plane, const Word* other) {
  Rows both = hn::Zero(kWords);
  for (const std::size_t tile : tiles) {
    for (std::size_t row = 0; row < kTileRows; row += kWordLanes) {
      const std::size_t at = tile * kTileRows + row;
      both = hn::OrAnd(both, hn::Load(kWords, plane + at), hn::Load(kWords, other + at));
    }
  }
  return any(both);
}

HWY_INLINE Rows difference(const Word* plane, const Word* without, std::size_t at) {
  const Rows rows = hn::Load(kWords, plane + at);
  return without != nullptr ? hn::AndNot(hn::Load(kWords, without + at), rows) : rows;
}

std::uint64_t count(Tiles tiles, const Word* plane, const Word* without) {
  Rows sums = hn::Zero(kWords);  // a map's cells fit in 32 bits
  for (const std::size_t tile : tiles) {
    for (std::size_t row = 0; row < kTileRows; row += kWordLanes) {
      sums = sums + hn::PopulationCount(difference(plane, without, tile * kTileRows + row));
    }
  }
  return hn::GetLane(hn::SumOfLanes(kWords, sums));
}

void add_to(Tiles tiles, const Word* plane, const Word* without, Word* sum) {
  for (const std::size_t tile : tiles) {
    for (std::size_t row = 0; row < kTileRows; row += kWordLanes) {
      const std::size_t at = tile * kTileRows + row;
      hn::Store(hn::Load(kWords, sum + at) | difference(plane, without, at), kWords, sum + at);
    }
  }
}

std::size_t find_sides(Tiles tiles, const Word* plane, const Word* without, Sides* found) {
  std::size_t size = 0;
  for (const Tile tile : tiles) {
    Rows top = hn::Zero(kWords), bottom = hn::Zero(kWords);
    for (std::size_t row = 0; row < kTileRows; row += kWordLanes) {
      const Rows cells = difference(plane, without, std::size_t{tile} * kTileRows + row);
      const auto is_top = hn::FirstN(kWords, row < kRim ? kRim - row : 0);
      top = top | hn::IfThenElseZero(is_top, cells);
      bottom = bottom | hn::IfThenZeroElse(is_top, cells);
    }
    // Each shift leaves only the kRim cells at one end of a row.
    const Sides sides{tile, any(top), any(bottom),
                      any(hn::ShiftLeft<kTileCols - kRim>(top | bottom)),
                      any(hn::ShiftRight<kTileCols - kRim>(top | bottom))};
    found[size] = sides;
    size += sides.top | sides.bottom;
  }
  return size;
}

}  // namespace

VectorKernels kernels() {
  return {hwy::TargetName(HWY_TARGET),
          mark_open,
          pack_row,
          unpack_row,
          spread,
          compare,
          overlap,
          count,
          add_to,
          find_sides};
}

}  // namespace lab::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lab::fast {
namespace {

std::vector<VectorKernels> detect_kernels() {
  std::vector<VectorKernels> found;
#ifdef __x86_64__
  const auto offer = [&](bool supported, VectorKernels (*compiled)()) {
    if (supported && compiled != nullptr) found.push_back(compiled());
  };
  const bool sse4 = __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("popcnt");
  const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
                    __builtin_cpu_supports("fma");
  const bool avx512 = __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
                      __builtin_cpu_supports("avx512vl");
  offer(avx512, HWY_CHOOSE_AVX3(kernels));
  offer(avx2, HWY_CHOOSE_AVX2(kernels));
  offer(sse4, HWY_CHOOSE_SSE4(kernels));
#endif
  found.push_back(HWY_STATIC_DISPATCH(kernels)());
  return found;
}

}  // namespace

const std::vector<VectorKernels>& supported_kernels() {
  static const std::vector<VectorKernels> supported = detect_kernels();
  return supported;
}

}  // namespace lab::fast
#endif
