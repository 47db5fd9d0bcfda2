// The sizes past which input is refused. docs/limits.md states them for users.
#pragma once

#include <cstddef>
#include <cstdint>

namespace lab::limits {

inline constexpr int kNesting = 32;
inline constexpr std::size_t kYamlBytes = std::size_t{32} << 20;
inline constexpr std::size_t kYamlValues = 2'000'000;  // with every alias written out
inline constexpr std::size_t kFileBytes = std::size_t{256} << 20;
inline constexpr std::size_t kLineBytes = std::size_t{64} << 20;
inline constexpr std::int64_t kCells = std::int64_t{1} << 26;  // 8192 x 8192
inline constexpr std::int64_t kCoordinate = 1'000'000'000;
inline constexpr std::size_t kCases = 1'000'000;
inline constexpr std::int64_t kListItems = 4'000'000;
inline constexpr std::size_t kMovesOfAState = 16'000'000;
inline constexpr std::int64_t kStates = 4'000'000'000;  // a log numbers states in 32 bits
inline constexpr int kTraceLines = 25'000'000;
inline constexpr std::size_t kPageStates = 4'000'000;  // a replay page stops there, and says so

}  // namespace lab::limits
