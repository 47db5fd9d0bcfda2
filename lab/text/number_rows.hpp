// Reads the plainest rows of numbers at several hundred megabytes a second: digits, one blank
// between each two numbers, and LF or CRLF. Whatever else a user writes is for the careful readers.
#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "text/lines.hpp"

namespace lab {

using NumberRange = std::pair<std::int64_t, std::int64_t>;  // both ends included

// Appends up to `most` rows, each with a number in each range, from the lines at hand. It always
// leaves the last such row, so that the caller's reader has a line to quote. Returns how many.
std::int64_t take_plain_rows(LineReader& lines, std::span<const NumberRange> ranges,
                             std::int64_t most, std::vector<std::int64_t>& numbers);

}  // namespace lab
