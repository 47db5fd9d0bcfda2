// The part of InputReader that reads a map of a stated size.
#include <algorithm>

#include "core/message.hpp"
#include "judge/input_reader.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace lab::judge {
namespace {

// No blank, comma, control character or non-ASCII byte. No early exit, so that it vectorises.
bool is_one_plain_word(std::string_view text) {
  std::uint8_t odd = 0;
  for (const char c : text) odd |= (static_cast<signed char>(c) <= ' ') | (c == ',');
  return odd == 0;
}

}  // namespace

WrittenGrid InputReader::read_grid(const GridRead& grid, const CaseInput& input) {
  std::vector<std::int64_t> sides(3 - grid.shape.size(), 1);
  for (const Amount& side : grid.shape) sides.push_back(input.amount(side));
  if (*std::min_element(sides.begin(), sides.end()) < 1) {
    throw InputError(words_.here(), tr("a map needs at least one cell each way"));
  }
  check_map_size(sides[0], sides[1], sides[2], words_.here());

  if (blank_is_a_cell_ && !grid.spaced) return read_grid_with_blanks(sides);

  words_.find_word();
  const int first_line = words_.line();
  GridBuilder builder(words_.here());
  builder.reserve(sides[0] * sides[1] * sides[2]);
  cell_a_line_.reset();
  const std::int64_t rows = sides[0] * sides[1];
  for (std::int64_t row = 0; row < rows; ++row) {
    if (!words_.find_word()) refuse_short_map(row, rows);
    const int line = words_.line();
    const bool one_digit = !grid.numbers || input.amount(grid.numbers->high) <= 9;
    if (grid.numbers && one_digit && std::ssize(words_.peek()) == sides[2] &&
        words_.peek()[0] != '-') {
      for (const std::string_view cell : characters_of(words_.take()))
        add_cell(cell, grid, input, words_.here(), builder);
    } else if (grid.numbers || !take_packed_row(sides[2], builder)) {
      read_row(sides[2], grid, input, builder);
    }
    builder.end_row(line);
  }
  if (words_.line() > first_line && !words_.at_line_end()) refuse_long_row(sides[2]);
  return builder.finish(static_cast<int>(sides[0]));
}

// Where blanks are cells, a row is a line as it stands, and editors drop the blanks that end it.
WrittenGrid InputReader::read_grid_with_blanks(const std::vector<std::int64_t>& sides) {
  GridBuilder builder(words_.here());
  const std::int64_t rows = sides[0] * sides[1];
  for (std::int64_t row = 0; row < rows; ++row) {
    const std::optional<std::string_view> line = words_.take_next_line();
    if (!line) refuse_short_map(row, rows);
    const std::int64_t missing = sides[2] - std::ssize(characters_of(*line));
    if (missing < 0) refuse_long_row(sides[2]);
    builder.add_characters(std::string(*line).append(missing, ' '), words_.line());
    builder.end_row(words_.line());
  }
  return builder.finish(static_cast<int>(sides[0]));
}

void InputReader::refuse_short_map(std::int64_t rows_read, std::int64_t rows) const {
  throw InputError(
      words_.here(),
      tr_n("the input ends too early: the map of case {case} has {found} of its {n} row",
           "the input ends too early: the map of case {case} has {found} of its {n} rows", rows,
           {{"case", cases_read_}, {"found", rows_read}}));
}

void InputReader::refuse_long_row(std::int64_t cols) const {
  throw InputError(words_.here(),
                   tr_n("the map is ragged: this row has more than {n} cell",
                        "the map is ragged: this row has more than {n} cells", cols));
}

// A row written without blanks, a character a cell.
bool InputReader::take_packed_row(std::size_t cols, GridBuilder& builder) {
  const std::string_view rest = words_.rest_of_line();
  if (rest.size() == cols && is_one_plain_word(rest)) {  // the usual case, kept quick
    builder.add_ascii(rest);
    words_.skip_line();
    return true;
  }
  if (characters_of(words_.peek()).size() != cols) return false;
  builder.add_characters(words_.take(), words_.line());
  return true;
}

// A row written a word a cell. Several rows may share a line, but a row may not be split over
// two, unless every cell has a line of its own.
void InputReader::read_row(std::size_t cols, const GridRead& grid, const CaseInput& input,
                           GridBuilder& builder) {
  for (std::size_t col = 0; col < cols; ++col) {
    const std::string_view cell = take_word(tr_later("a cell of the map"));
    if (!cell_a_line_) cell_a_line_ = grid.spaced && cell.size() < 3 && words_.at_line_end();
    if (words_.at_line_end() ? col + 1 < cols && !*cell_a_line_ : *cell_a_line_) {
      const std::size_t found = col == 0 && !*cell_a_line_ ? characters_of(cell).size() : col + 1;
      throw InputError(
          words_.here(),
          tr_n("the map is ragged: a row needs {n} cell, but this line leaves one with {found}",
               "the map is ragged: a row needs {n} cells, but this line leaves one with {found}",
               cols, {{"found", found}}));
    }
    add_cell(cell, grid, input, words_.here(), builder);
  }
}

void InputReader::add_cell(std::string_view cell, const GridRead& grid, const CaseInput& input,
                           const Where& where, GridBuilder& builder) const {
  if (grid.numbers && is_integer(cell)) {
    const auto number =
        read_integer(cell, where, tr_later("a cell"), input.amount(grid.numbers->low),
                     input.amount(grid.numbers->high));
    builder.add_cell(std::to_string(number), where.line);
  } else {
    builder.add_cell(cell, where.line);
  }
}

}  // namespace lab::judge
