#include "judge/input_reader.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "scenario/map_keys.hpp"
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

InputReader::InputReader(const Declaration& declaration, const Setting& setting, ReadBytes read,
                         std::string name)
    : declaration_(declaration),
      origin_(setting.origin),
      blank_is_a_cell_(contains(declared_characters(setting), ' ')),
      words_(std::move(read), std::move(name), declared_characters(setting)) {}

std::optional<CaseInput> InputReader::next() {
  if (!has_another_case()) return std::nullopt;
  ++cases_read_;
  words_.find_word();
  CaseInput input{.where = words_.here()};
  for (const Read& read : declaration_.reads) {
    if (const auto* line = std::get_if<LineRead>(&read)) {
      for (const Field& field : line->fields) read_field(field, false, input);
    } else if (const auto* list = std::get_if<ListRead>(&read)) {
      read_field(list->field, true, input);
    } else {
      input.map = std::make_shared<WrittenGrid>(read_grid(std::get<GridRead>(read), input));
    }
  }
  return input;
}

bool InputReader::has_another_case() {
  const Framing& framing = declaration_.cases;
  if (framing.kind == Framing::Kind::kEof) return words_.find_word();
  if (framing.kind == Framing::Kind::kUntil) {
    const std::string sentinel = in_quotes(join(framing.sentinel, " "));
    if (!words_.find_word()) {
      throw InputError(words_.here(), "the input ends without its closing " + sentinel);
    }
    if (!take_sentinel()) return true;
    if (words_.find_word()) throw InputError(words_.here(), "the input goes on after " + sentinel);
    return false;
  }
  if (!cases_promised_) {
    cases_promised_ = 1;
    if (framing.kind == Framing::Kind::kCount) {
      const std::string_view count = take_word("the number of cases");
      cases_promised_ = read_integer(count, words_.here(), "the number of cases", framing.min_count,
                                     framing.max_count);
    }
  }
  if (cases_read_ < *cases_promised_) return true;
  if (!words_.find_word()) return false;
  throw InputError(words_.here(), "the input goes on after its " + counted(cases_read_, "case"));
}

bool InputReader::take_sentinel() {
  const std::vector<std::string>& sentinel = declaration_.cases.sentinel;
  // A long line may hold the whole input, so look only at its head.
  const auto words = split(words_.rest_of_line().substr(0, 256), kValueSeparators);
  if (words.size() < sentinel.size() ||
      !std::equal(sentinel.begin(), sentinel.end(), words.begin())) {
    return false;
  }
  for (std::size_t i = 0; i < sentinel.size(); ++i) words_.take();
  return true;
}

std::string_view InputReader::take_word(const std::string& what) {
  if (words_.find_word()) return words_.take();
  throw InputError(words_.here(),
                   "the input ends too early: " + what +
                       (cases_read_ > 0 ? " of case " + std::to_string(cases_read_) : "") +
                       " is missing");
}

void InputReader::read_field(const Field& field, bool a_line_each, CaseInput& input) {
  const std::string what = "'" + field.name + "'";
  const std::int64_t count = field.count ? input.amount(*field.count) : 1;
  if (count < 0 || count > limits::kListItems / static_cast<std::int64_t>(field.each.size())) {
    throw InputError(words_.here(), what + " cannot have a count of " + std::to_string(count) +
                                        "; the limit is " + counted(limits::kListItems, "item"));
  }
  if (count > 0) words_.find_word();
  FieldValues values{.where = words_.here()};
  for (std::int64_t i = 0; i < count; ++i) {
    for (const Item& item : field.each) {
      if (a_line_each && &item != field.each.data() && words_.at_line_end()) {
        throw InputError(words_.here(), "this line of " + what + " is too short");
      }
      values.items.push_back(read_item(item, what, input));
    }
  }
  input.fields.emplace(field.name, std::move(values));
}

Value InputReader::read_item(const Item& item, const std::string& what, const CaseInput& input) {
  if (item.type == Item::Type::kCell) return read_cell(what);
  const std::string_view word = take_word(what);
  if (item.type == Item::Type::kWord) return std::string(word);
  return read_integer(word, words_.here(), what, input.amount(item.range.low),
                      input.amount(item.range.high));
}

Cell InputReader::read_cell(const std::string& what) {
  if (declaration_.cell == CellSpelling::kChess) {
    const std::string square = lowercase(take_word(what));
    if (!is_letter(square[0]) || !is_integer(square.substr(1))) {
      throw InputError(words_.here(),
                       what + " must be a square such as e2, not " + in_quotes(square));
    }
    const auto rank =
        read_integer(square.substr(1), words_.here(), "a rank", 1, limits::kCoordinate);
    return {0, static_cast<int>(rank) - 1, square[0] - 'a'};
  }
  std::array<int, 3> numbers{};  // level, row, col
  const bool reversed = declaration_.cell == CellSpelling::kColRow;
  for (int i = 0; i < declaration_.dimensions; ++i) {
    const std::string_view word = take_word(what);
    const auto number = read_integer(word, words_.here(), "a coordinate", -limits::kCoordinate,
                                     limits::kCoordinate);
    numbers[reversed ? 2 - i : 3 - declaration_.dimensions + i] =
        static_cast<int>(number) - origin_;
  }
  return {numbers[0], numbers[1], numbers[2]};
}

WrittenGrid InputReader::read_grid(const GridRead& grid, const CaseInput& input) {
  std::vector<std::int64_t> sides(3 - grid.shape.size(), 1);
  for (const Amount& side : grid.shape) sides.push_back(input.amount(side));
  if (*std::min_element(sides.begin(), sides.end()) < 1) {
    throw InputError(words_.here(), "a map needs at least one cell each way");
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
    if (grid.numbers && one_digit && std::ssize(words_.peek()) == sides[2]) {
      for (const std::string_view cell : characters_of(words_.take()))
        add_cell(cell, grid, input, builder);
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
  throw InputError(words_.here(),
                   "the input ends too early: the map of case " + std::to_string(cases_read_) +
                       " has " + std::to_string(rows_read) + " of its " + counted(rows, "row"));
}

void InputReader::refuse_long_row(std::int64_t cols) const {
  throw InputError(words_.here(),
                   "the map is ragged: this row has more than " + counted(cols, "cell"));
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
    const std::string_view cell = take_word("a cell of the map");
    if (!cell_a_line_) cell_a_line_ = grid.spaced && cell.size() < 3 && words_.at_line_end();
    if (words_.at_line_end() ? col + 1 < cols && !*cell_a_line_ : *cell_a_line_) {
      const std::size_t found = col == 0 && !*cell_a_line_ ? characters_of(cell).size() : col + 1;
      throw InputError(words_.here(), "the map is ragged: a row needs " + counted(cols, "cell") +
                                          ", but this line leaves one with " +
                                          std::to_string(found));
    }
    add_cell(cell, grid, input, builder);
  }
}

void InputReader::add_cell(std::string_view cell, const GridRead& grid, const CaseInput& input,
                           GridBuilder& builder) const {
  if (grid.numbers && is_integer(cell)) {
    const auto number = read_integer(cell, words_.here(), "a cell", input.amount(grid.numbers->low),
                                     input.amount(grid.numbers->high));
    builder.add_cell(std::to_string(number), words_.line());
  } else {
    builder.add_cell(cell, words_.line());
  }
}

ReadBytes bytes_of(std::string_view text) {
  return [text](char* buffer, std::size_t capacity) mutable {
    const std::size_t count = text.copy(buffer, capacity);
    text.remove_prefix(count);
    return count;
  };
}

}  // namespace lab::judge
