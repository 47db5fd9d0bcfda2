// The two inner loops of the byte grid.
//
// The textbook asks "is this neighbour new?" with an `if`. In a maze the processor guesses that
// wrongly about once a cell, and a wrong guess costs more than all the rest of the cell's work.
// So one loop never asks, and the other asks only where the answer can be expected: in a corridor.
//
// Both work on local copies, since for all the compiler knows a store to a byte changes anything.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>

namespace lab::fast {

using Index = std::uint32_t;  // of a cell's byte

// A cell's byte has two flags, and above them the number of the jump that entered it, from 1.
// So 0 stands for a wall, a start, and any seen cell of a search that wants no path.
inline constexpr std::uint8_t kOpenFlag = 1;  // it can still be entered
inline constexpr std::uint8_t kGoalFlag = 2;
inline constexpr std::uint8_t kJumpUnit = 4;
inline constexpr std::uint8_t kJumpBits = 0xFF - kOpenFlag - kGoalFlag;

struct Progress {
  std::size_t width = 0;  // of the frontier
  std::uint64_t depth = 0;
  std::uint64_t visited = 0;
  bool met_goal = false;
};

// A search pauses at this depth, at a frontier this wide, or with more cells seen than this.
struct Pause {
  std::uint64_t depth;
  std::size_t width;
  std::uint64_t visited;
};

// Every neighbour is written to the list, and the list's end moves past only those that were open.
// `steps` holds each jump as a change of index. Returns the new end.
template <bool kKeepsJumps, class Steps>
Index* expand(std::uint8_t* cells, const Steps& steps, std::ptrdiff_t from, Index* end,
              unsigned& flags_met) {
  for (unsigned jump = 0; jump < steps.size(); ++jump) {
    const std::ptrdiff_t to = from + steps[jump];
    const unsigned old = cells[to];
    const unsigned was_open = old & kOpenFlag;
    flags_met |= old;
    cells[to] = kKeepsJumps ? (old & kJumpBits) + was_open * (jump + 1) * kJumpUnit : 0;
    *end = static_cast<Index>(to);
    end += was_open;
  }
  return end;
}

// Adds at least one layer, and goes on until a pause, a goal, or a frontier of one cell or none.
// The two lists take turns, so after an odd number of layers the frontier is in `next`.
template <bool kKeepsJumps, class Steps>
[[gnu::noinline]] Progress add_layers(std::uint8_t* cells, const Steps steps, Index* frontier,
                                      Index* next, Progress now, const Pause pause) {
  // On a large map, the rows that the frontier is about to reach are not in the cache yet.
  std::ptrdiff_t rows_ahead = 0;
  for (const std::ptrdiff_t step : steps) rows_ahead = std::max(rows_ahead, 4 * step);
  unsigned flags_met = 0;
  do {
    Index* end = next;
    for (std::size_t i = 0; i < now.width; ++i) {
      __builtin_prefetch(cells + frontier[i] + rows_ahead);
      __builtin_prefetch(cells + frontier[i] - rows_ahead);
      end = expand<kKeepsJumps>(cells, steps, frontier[i], end, flags_met);
    }
    now.width = end - next;
    now.visited += now.width;
    ++now.depth;
    std::swap(frontier, next);
  } while (now.width > 1 && (flags_met & kGoalFlag) == 0 && now.depth < pause.depth &&
           now.width < pause.width && now.visited <= pause.visited);
  now.met_goal = (flags_met & kGoalFlag) != 0;
  return now;
}

// For a frontier of one cell. Moves it on while there is just one way to go, at most `most` times,
// and returns how many. Stops before a goal. Expecting the same way as last time lets the
// processor run ahead without waiting for each cell's byte.
template <bool kKeepsJumps, class Steps>
[[gnu::noinline]] std::uint64_t follow_corridor(std::uint8_t* cells, const Steps steps,
                                                Index& frontier, std::uint64_t most) {
  std::uint8_t* here = cells + frontier;
  // The flags of all the neighbours, side by side, two bits to each.
  const auto look_around = [&] {
    std::uint64_t flags = 0;
    for (std::size_t jump = steps.size(); jump-- > 0;) {
      const unsigned byte = here[steps[jump]];
      flags = flags * kJumpUnit + (kKeepsJumps ? byte % kJumpUnit : byte);
    }
    return flags;
  };
  std::uint64_t left = most;
  // Just one bit is set where one neighbour is open, and is no goal.
  for (std::uint64_t flags = look_around(); flags != 0 && (flags & (flags - 1)) == 0;) {
    const std::uint64_t straight_on = flags;
    const int jump = std::countr_zero(flags) / 2;
    const std::ptrdiff_t step = steps[jump];
    for (; flags == straight_on && left > 0; flags = look_around(), --left) {
      here += step;
      *here = kKeepsJumps ? (jump + 1) * kJumpUnit : 0;
    }
    if (left == 0) break;
  }
  frontier = static_cast<Index>(here - cells);
  return most - left;
}

inline constexpr std::size_t kMostJumps = 0xFF / kJumpUnit;  // that a byte can number
inline constexpr std::size_t kMostCorridorJumps = 32;        // whose flags fit in 64 bits

}  // namespace lab::fast
