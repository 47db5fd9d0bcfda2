#include "text/numbers.hpp"

#include <bfslab/names.hpp>

#include <algorithm>
#include <charconv>

#include "core/limits.hpp"
#include "core/message.hpp"
#include "text/strings.hpp"

namespace lab {

bool is_integer(std::string_view text) {
  if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
  return !text.empty() && std::all_of(text.begin(), text.end(), is_digit);
}

bool is_number(std::string_view text) { return is_integer(text) || bfslab::plain_number(text); }

std::string without_zero_fraction(std::string_view text) {
  const auto plain =
      is_integer(text) || text.starts_with('.') ? std::nullopt : bfslab::plain_number(text);
  return plain && is_integer(*plain) ? *plain : std::string(text);
}

std::optional<std::int64_t> to_integer(std::string_view text) {
  if (!is_integer(text)) return std::nullopt;
  if (text.starts_with('+')) text.remove_prefix(1);
  std::int64_t number = 0;
  const auto parsed = std::from_chars(text.data(), text.data() + text.size(), number);
  return parsed.ec == std::errc() ? std::optional(number) : std::nullopt;
}

std::int64_t read_integer(std::string_view text, const Where& where, std::string_view what,
                          std::int64_t low, std::int64_t high) {
  text = trim(text);
  const std::optional<std::int64_t> number = to_integer(text);
  if (number && *number >= low && *number <= high) return *number;
  if (!is_integer(text)) {
    throw InputError(where, tr("{what} must be a whole number, not {value}",
                               {{"what", tr(what)}, {"value", in_quotes(text)}}));
  }
  const bool too_small = number ? *number < low : text.starts_with('-');
  const std::string value = shortened(text, 30);
  throw InputError(
      where, too_small
                 ? tr("{what} is {value}, which is too small; it must be from {low} to {high}",
                      {{"what", tr(what)}, {"value", value}, {"low", low}, {"high", high}})
                 : tr("{what} is {value}, which is too large; it must be from {low} to {high}",
                      {{"what", tr(what)}, {"value", value}, {"low", low}, {"high", high}}));
}

std::optional<Cell> read_cell(std::string_view text, const Board& board, const Where& where) {
  const std::vector<std::string_view> words = split(text, kValueSeparators);
  if (words.empty() || static_cast<int>(words.size()) != board.dimensions ||
      !std::all_of(words.begin(), words.end(), is_integer)) {
    return std::nullopt;
  }
  const auto from_end = [&](std::size_t n) {
    return static_cast<int>(read_integer(words[words.size() - n], where, tr_later("a coordinate"),
                                         -limits::kCoordinate, limits::kCoordinate) -
                            board.origin);
  };
  return Cell{board.dimensions == 3 ? from_end(3) : 0, from_end(2), from_end(1)};
}

void check_case_count(std::size_t count, const Where& where) {
  if (count <= limits::kCases) return;
  throw InputError(where, tr_n("there are more than the limit of {n} case",
                               "there are more than the limit of {n} cases", limits::kCases));
}

void check_map_size(std::int64_t levels, std::int64_t rows, std::int64_t cols, const Where& where) {
  // Dividing cannot overflow, as multiplying could.
  if (levels <= limits::kCells / rows / cols) return;
  const std::string size = (levels > 1 ? std::to_string(levels) + " x " : "") +
                           std::to_string(rows) + " x " + std::to_string(cols);
  throw InputError(where, tr_n("a map of {size} is too large; the limit is {n} cell",
                               "a map of {size} is too large; the limit is {n} cells",
                               limits::kCells, {{"size", size}}));
}

}  // namespace lab
