#include "text/number_rows.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace lab {
namespace {

constexpr std::size_t kMostDigits = 16;

// Up to 8 digits at once, as the bytes of one word. Moves `at` past them.
inline std::int64_t take_eight_digits(const char*& at) {
  std::uint64_t word = 0;
  std::memcpy(&word, at, sizeof word);
  word ^= 0x3030303030303030;  // a digit's byte is now its value
  const std::uint64_t others = ((word + 0x7676767676767676) | word) & 0x8080808080808080;
  const int count = std::countr_zero(others) / 8;
  at += count;
  // Drop what follows the digits. Then join neighbours into twos, fours and the whole.
  word = word << (32 - 4 * count) << (32 - 4 * count);
  word = (word * 10 + (word >> 8)) & 0x00FF00FF00FF00FF;
  word = (word * 100 + (word >> 16)) & 0x0000FFFF0000FFFF;
  return static_cast<std::int64_t>((word * 10000 + (word >> 32)) & 0xFFFFFFFF);
}

// The start of the next line, or null if this one is not plain.
const char* read_plain_row(const char* at, std::span<const NumberRange> ranges, std::int64_t* row) {
  static constexpr std::array<std::int64_t, 9> kPowers = {
      1, 10, 100, 1'000, 10'000, 100'000, 1'000'000, 10'000'000, 100'000'000};
  for (const NumberRange& range : ranges) {
    if (&range != ranges.data() && *at++ != ' ') return nullptr;
    const char* const first = at;
    std::int64_t number = take_eight_digits(at);
    if (at - first == 8) {
      const std::int64_t rest = take_eight_digits(at);
      number = number * kPowers[at - first - 8] + rest;
    }
    if (at == first || number < range.first || number > range.second) return nullptr;
    *row++ = number;
  }
  if (*at == '\n') return at + 1;
  if (*at == ' ') ++at;
  if (*at == '\r') ++at;
  return *at == '\n' ? at + 1 : nullptr;
}

}  // namespace

std::int64_t take_plain_rows(LineReader& lines, std::span<const NumberRange> ranges,
                             std::int64_t most, std::vector<std::int64_t>& numbers) {
  const std::string_view text = lines.at_hand();
  const std::size_t longest_row = ranges.size() * (kMostDigits + 1) + 2;
  if (std::endian::native != std::endian::little || text.size() <= longest_row) return 0;
  const char* const last_safe = text.data() + text.size() - longest_row;

  const std::size_t size_before = numbers.size();
  const char *at = text.data(), *last_row = at;
  std::size_t rows = 0;
  for (std::size_t room = 0; std::cmp_less(rows, most) && at < last_safe; ++rows) {
    if (rows == room) {
      room = std::min<std::size_t>(room + std::min<std::size_t>(room + 1, 512), most);
      numbers.resize(size_before + room * ranges.size());
    }
    const char* const next =
        read_plain_row(at, ranges, numbers.data() + size_before + rows * ranges.size());
    if (next == nullptr) break;
    last_row = std::exchange(at, next);
  }
  if (rows > 0) --rows;
  numbers.resize(size_before + rows * ranges.size());
  lines.skip(last_row - text.data(), static_cast<int>(rows));
  return static_cast<std::int64_t>(rows);
}

}  // namespace lab
