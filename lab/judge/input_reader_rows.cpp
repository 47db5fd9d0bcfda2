// The part of InputReader that reads what shows its own size: by its lines, its brackets, or a
// count on each row.
#include <algorithm>

#include "core/limits.hpp"
#include "core/message.hpp"
#include "judge/edge_rows.hpp"
#include "judge/input_reader.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace lab::judge {
namespace {

void count_item(std::int64_t& items, const InputPart& what, const Where& where) {
  if (++items <= limits::kListItems) return;
  throw InputError(where, tr_n("{what} is longer than the limit of {n} item",
                               "{what} is longer than the limit of {n} items", limits::kListItems,
                               {{"what", what.text()}}));
}

}  // namespace

// Gives an unstated size its value, or holds a stated one against what was found.
void InputReader::measure(const Amount& size, std::int64_t found, const InputPart& what,
                          const Where& where, CaseInput& input) const {
  if (is_known(size, input)) {
    if (input.amount(size) == found) return;
    throw InputError(
        where, tr("{what} is {found}, but should be {expected}",
                  {{"what", what.text()}, {"found", found}, {"expected", input.amount(size)}}));
  }
  const Range& range = declaration_.field_named(size.name)->each[0].range;
  const auto bound = [&](const Amount& end, std::int64_t otherwise) {
    return is_known(end, input) ? input.amount(end) : otherwise;
  };
  const std::int64_t value = found - size.number, low = bound(range.low, 0),
                     high = bound(range.high, INT32_MAX);
  if (value < low || value > high) {  // which read_integer puts into words
    read_integer(std::to_string(value), where,
                 tr("{what}, {name},", {{"what", what.text()}, {"name", in_quotes(size.name)}}),
                 low, high);
  }
  input.fields[size.name] = {{value}, where};
}

InputReader::WordRow InputReader::take_line() {
  WordRow row{.where = words_.kept_here()};
  for (std::int64_t items = 0; !words_.at_line_end();
       count_item(items, tr_later("this line"), row.where)) {
    row.words.emplace_back(words_.take());
  }
  return row;
}

// So many lines; or with no count, those before the sentinel, an empty line or the end.
InputReader::WordRows InputReader::take_lines(std::optional<std::int64_t> count,
                                              const std::vector<std::string>& until,
                                              const InputPart& what) {
  WordRows rows;
  const bool ends_at_a_gap = !count && until.empty();
  for (std::int64_t items = 0; !count || std::ssize(rows) < *count;) {
    const bool goes_on =
        ends_at_a_gap && !rows.empty() ? words_.find_word_on_next_line() : words_.find_word();
    if (!goes_on && ends_at_a_gap) break;
    if (!goes_on)
      refuse_early_end(
          {count ? tr_later("a row of {name}") : tr_later("the end of {name}"), what.text()});
    if (!until.empty() && take_sentinel(until)) break;
    rows.push_back(take_line());
    items += std::ssize(rows.back().words) - 1;
    count_item(items, what, rows.back().where);
  }
  return rows;
}

// A row for each inner list; or if there is none, for each word.
InputReader::WordRows InputReader::take_bracketed(const InputPart& what) {
  while (words_.find_word() && words_.peek() == "]") words_.take();
  if (!words_.find_word()) refuse_early_end(what);
  if (const std::string_view first = words_.take(); first != "[") {
    throw InputError(words_.here(), tr("{what} must begin with [, not {found}",
                                       {{"what", what.text()}, {"found", in_quotes(first)}}));
  }
  WordRows rows;
  bool nested = false;
  Where where;
  for (std::int64_t depth = 1, items = 0; depth > 0; count_item(items, what, where)) {
    if (!words_.find_word()) refuse_early_end({tr_later("the closing ] of {name}"), what.text()});
    if (where.line != words_.line()) where = words_.kept_here();
    const std::string_view word = words_.take();
    if (word == "]") {
      --depth;
      continue;
    }
    if (rows.empty()) nested = word == "[";
    if ((word == "[") != (nested && depth == 1)) {
      throw InputError(where,
                       tr("{what} must be values in brackets, or rows of them, as in [[1,2]]",
                          {{"what", what.text()}}));
    }
    if (depth == 1) rows.push_back({{}, where, nested});
    if (word == "[") ++depth;
    if (word != "[") rows.back().words.emplace_back(word);
  }
  return rows;
}

void InputReader::read_measured_list(const Field& field, const WordRows& rows, CaseInput& input) {
  const std::string what = in_quotes(field.name);
  FieldValues values{.where = rows.empty() ? words_.here() : rows.front().where};
  std::int64_t width = 0, words = 0;
  for (const Item& item : field.each) {
    const bool spread = item.type == Item::Type::kCell && declaration_.cell != CellSpelling::kChess;
    width += spread ? declaration_.dimensions : 1;
  }
  for (const WordRow& row : rows) {
    words += std::ssize(row.words);
    if (std::ssize(row.words) % width == 0) continue;
    throw InputError(row.where, tr_n("each of {what} has {n} value, but here there are {found}",
                                     "each of {what} has {n} values, but here there are {found}",
                                     width, {{"what", what}, {"found", row.words.size()}}));
  }
  measure(*field.count, words / width, {tr_later("the length of {name}"), what}, values.where,
          input);
  for (const WordRow& row : rows) {
    auto word = row.words.begin();
    const std::function<std::string_view()> take = [&] { return std::string_view(*word++); };
    while (word != row.words.end()) {
      for (const Item& item : field.each) {
        values.items.push_back(read_item(item, what, input, row.where, take));
      }
    }
  }
  input.fields.emplace(field.name, std::move(values));
}

WrittenGrid InputReader::read_measured_grid(const GridRead& grid, CaseInput& input) {
  const Amount &height = grid.shape[0], &width = grid.shape[1];
  const auto count = is_known(height, input) ? std::optional(input.amount(height)) : std::nullopt;
  const bool bracketed = grid.brackets != Brackets::kNone;
  const bool as_it_stands = blank_is_a_cell_ && !grid.spaced && !bracketed;
  WordRows rows;
  std::size_t widest = 0;
  while (as_it_stands && (!count || std::ssize(rows) < *count)) {
    const std::optional<std::string_view> line = words_.take_next_line();
    if (!line || (line->empty() && !count)) break;
    rows.push_back({{std::string(*line)}, words_.kept_here()});
    widest = std::max(widest, character_count(*line));
    check_map_size(1, std::ssize(rows), std::max<std::int64_t>(widest, 1), rows.back().where);
  }
  if (!as_it_stands)
    rows = bracketed ? take_bracketed(tr_later("the map"))
                     : take_lines(count, {}, tr_later("the map"));
  if (rows.empty() || rows[0].words.empty()) {
    throw InputError(words_.here(), tr("a map needs at least one cell each way"));
  }
  measure(height, std::ssize(rows), tr_later("the number of rows"), rows[0].where, input);
  // A row written as one word has a cell for each character, unless it is one long number.
  const bool has_long_numbers = grid.numbers && input.amount(grid.numbers->high) > 9;
  const auto is_packed = [&](const WordRow& row) {
    if (row.words.size() != 1 || row.in_brackets || has_long_numbers) return false;
    return !grid.spaced || !is_integer(row.words[0]) || is_digit(row.words[0][0]);
  };
  GridBuilder builder(rows[0].where);
  for (WordRow& row : rows) {
    if (as_it_stands) row.words[0].append(widest - character_count(row.words[0]), ' ');
    const std::vector<std::string_view> cells =
        is_packed(row) ? characters_of(row.words[0])
                       : std::vector<std::string_view>(row.words.begin(), row.words.end());
    measure(width, std::ssize(cells), tr_later("the number of cells in this row"), row.where,
            input);
    check_map_size(1, std::ssize(rows), std::max<std::int64_t>(std::ssize(cells), 1), row.where);
    for (const std::string_view cell : cells) add_cell(cell, grid, input, row.where, builder);
    builder.end_row(row.where.line);
  }
  return builder.finish();
}

// As scanf would take it, where the row or the matrix says how long it is.
InputReader::WordRow InputReader::take_edge_row(const ListRead& list, std::int64_t number,
                                                const CaseInput& input) {
  const std::string name = in_quotes(list.field.name);
  const InputPart what(tr_later("row {number} of {name}"), name, number);
  if (!words_.find_word()) refuse_early_end(what);
  WordRow row{.where = words_.kept_here()};
  const auto take = [&]() -> const std::string& { return row.words.emplace_back(take_word(what)); };
  std::int64_t left = 0;
  if (list.layout.rows == ListLayout::Rows::kPlain) {
    while (!take_sentinel(list.layout.until)) {
      take();
      count_item(left, what, row.where);
      if (!words_.find_word()) refuse_early_end({tr_later("the end of {name}"), what.text()});
    }
    return row;
  }
  if (list.layout.rows == ListLayout::Rows::kMatrix) {
    const Range& columns = list.field.each[1].range;
    left = input.amount(columns.high) - input.amount(columns.low) + 1;
    if (left > 1 && std::ssize(words_.peek()) == left && words_.peek() == words_.rest_of_line())
      left = 1;  // its digits have no blanks between them
  } else {
    if (list.layout.rows == ListLayout::Rows::kNumbered) take();
    const std::string& count = take();
    left = to_integer(count).value_or(-1);
    if (left < 0 || left > limits::kListItems) {  // which read_integer puts into words
      read_integer(count, words_.here(), tr("the count in {what}", {{"what", what.text()}}), 0,
                   limits::kListItems);
    }
    left *= std::ssize(list.field.each) - 1;
  }
  for (; left > 0; --left) take();
  return row;
}

InputReader::WordRows InputReader::take_edge_rows(const ListRead& list, const CaseInput& input) {
  const std::string what = in_quotes(list.field.name);
  const Range& numbers = list.field.each[0].range;
  if (list.field.brackets != Brackets::kNone) return take_bracketed(what);
  const bool by_lines = list.layout.rows == ListLayout::Rows::kPlain && list.layout.until.empty();
  if (!is_known(numbers.high, input)) return take_lines(std::nullopt, {}, what);
  WordRows rows;
  std::int64_t items = 0;
  for (std::int64_t row = input.amount(numbers.low); row <= input.amount(numbers.high); ++row) {
    // Where only its line's end ends a row, an empty line is a row too.
    if (by_lines && words_.at_line_end()) words_.find_word_on_next_line();
    rows.push_back(by_lines ? take_line() : take_edge_row(list, row, input));
    items += std::ssize(rows.back().words);
    count_item(items, what, rows.back().where);
  }
  return rows;
}

void InputReader::read_edge_rows(const ListRead& list, CaseInput& input) {
  const std::string what = in_quotes(list.field.name);
  const WordRows rows = take_edge_rows(list, input);
  const Where where = rows.empty() ? words_.here() : rows.front().where;
  const Range& numbers = list.field.each[0].range;
  const std::int64_t first = input.amount(numbers.low);
  measure(numbers.high, first + std::ssize(rows) - 1, {tr_later("the last row of {name}"), what},
          where, input);
  EdgeRowReader reader(list, input);
  for (const WordRow& row : rows) reader.add_row(row.words, row.where);
  const auto ends = std::make_shared<std::vector<std::int64_t>>(reader.finish(where));
  FieldValues values{.where = where};
  if (packs_) values.numbers = ends;
  if (!packs_) values.items.assign(ends->begin(), ends->end());
  measure(*list.field.count, std::ssize(*ends) / std::ssize(list.field.each),
          {tr_later("the number of {name}"), what}, where, input);
  input.fields.emplace(list.field.name, std::move(values));
}

}  // namespace lab::judge
