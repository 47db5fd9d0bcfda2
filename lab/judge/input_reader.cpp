#include "judge/input_reader.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "core/limits.hpp"
#include "core/message.hpp"
#include "scenario/map_keys.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace lab::judge {

InputReader::InputReader(const Declaration& declaration, const Setting& setting, ReadBytes read,
                         std::string name)
    : declaration_(declaration),
      origin_(setting.origin),
      blank_is_a_cell_(contains(declared_characters(setting), ' ')),
      has_brackets_(declaration.has_brackets()),
      words_(std::move(read), std::move(name), declared_characters(setting), has_brackets_) {}

std::optional<CaseInput> InputReader::next() {
  if (!advance()) return std::nullopt;
  if (!input_.position.last) return input_;
  return std::exchange(input_, {});
}

const CaseInput* InputReader::next_packed() {
  packs_ = true;
  return advance() ? &input_ : nullptr;
}

bool InputReader::advance() {
  while (input_.position.last) {
    input_ = {};
    if (!has_another_case()) return false;
    input_.position.set = ++cases_read_;
    read_parts(0, declaration_.shared_reads(), input_);
    if (!declaration_.queries) return true;
    input_.position.query = 0;
    input_.position.last = !has_another_query();
    const Output& output = declaration_.output;
    if (input_.position.last &&
        !(output.heading.empty() && output.footer.empty() && output.between_cases.empty())) {
      throw InputError(words_.here(),
                       tr("case {case} has no query, and the lab prints a case only with one",
                          {{"case", cases_read_}}));
    }
  }
  ++input_.position.query;
  read_parts(declaration_.shared_reads(), declaration_.reads.size(), input_);
  input_.position.last = !has_another_query();
  return true;
}

void InputReader::read_parts(std::size_t first, std::size_t end, CaseInput& input) {
  words_.find_word();
  input.where = words_.here();
  for (const Read& read : std::span(declaration_.reads).subspan(first, end - first)) {
    for (const Field* field : fields_of(read)) input.fields.erase(field->name);
    if (const auto* line = std::get_if<LineRead>(&read)) {
      for (std::size_t i = 0; line->stated && i < line->fields.size(); ++i) {
        read_field(line->fields[i], false, input);
      }
    } else if (const auto* grid = std::get_if<GridRead>(&read)) {
      const bool is_plain = grid->brackets == Brackets::kNone && is_known(grid->shape[0], input) &&
                            is_known(grid->shape[1], input);
      input.map = std::make_shared<WrittenGrid>(is_plain ? read_grid(*grid, input)
                                                         : read_measured_grid(*grid, input));
    } else if (const auto& list = std::get<ListRead>(read);
               list.layout.rows != ListLayout::Rows::kNone) {
      read_edge_rows(list, input);
    } else if (list.field.brackets == Brackets::kNone && !is_known(*list.field.count, input)) {
      const std::string what = in_quotes(list.field.name);
      read_measured_list(list.field, take_lines(std::nullopt, list.layout.until, what), input);
    } else {
      read_field(list.field, true, input);
    }
  }
  // A cell may be written as [1, 2].
  while (has_brackets_ && !words_.at_line_end() && words_.peek() == "]") words_.take();
}

bool InputReader::has_another_query() {
  const Queries& queries = *declaration_.queries;
  if (queries.count) return std::cmp_less(input_.position.query, input_.amount(*queries.count));
  if (queries.sentinel.empty()) return words_.find_word();
  if (!words_.find_word())
    refuse_early_end({tr_later("the closing {name}"), in_quotes(join(queries.sentinel, " "))});
  return !take_sentinel(queries.sentinel);
}

bool InputReader::is_known(const Amount& size, const CaseInput& input) const {
  return size.name.empty() || input.fields.contains(size.name);
}

bool InputReader::has_another_case() {
  const Framing& framing = declaration_.cases;
  if (framing.kind == Framing::Kind::kEof) return words_.find_word();
  if (framing.kind == Framing::Kind::kUntil) {
    const std::string sentinel = in_quotes(join(framing.sentinel, " "));
    if (!words_.find_word()) {
      throw InputError(words_.here(),
                       tr("the input ends without its closing {last}", {{"last", sentinel}}));
    }
    if (!take_sentinel(framing.sentinel)) return true;
    if (words_.find_word())
      throw InputError(words_.here(), tr("the input goes on after {last}", {{"last", sentinel}}));
    return false;
  }
  if (!cases_promised_) {
    cases_promised_ = 1;
    if (framing.kind == Framing::Kind::kCount) {
      const std::string_view count = take_word(tr_later("the number of cases"));
      cases_promised_ = read_integer(count, words_.here(), tr_later("the number of cases"),
                                     framing.min_count, framing.max_count);
    }
  }
  if (cases_read_ < *cases_promised_) return true;
  if (!words_.find_word()) return false;
  throw InputError(words_.here(), tr_n("the input goes on after its {n} case",
                                       "the input goes on after its {n} cases", cases_read_));
}

bool InputReader::take_sentinel(const std::vector<std::string>& sentinel) {
  // A long line may hold the whole input, so look only at its head.
  const auto words = split(words_.rest_of_line().substr(0, 256), kValueSeparators);
  if (words.size() < sentinel.size() ||
      !std::equal(sentinel.begin(), sentinel.end(), words.begin())) {
    return false;
  }
  for (std::size_t i = 0; i < sentinel.size(); ++i) words_.take();
  return true;
}

std::string_view InputReader::take_word(const InputPart& what) {
  while (words_.find_word()) {
    const std::string_view word = words_.take();
    if (!has_brackets_ || (word != "[" && word != "]")) return word;
  }
  refuse_early_end(what);
}

void InputReader::refuse_early_end(const InputPart& what) const {
  throw InputError(
      words_.here(),
      tr(cases_read_ > 0 ? tr_later("the input ends too early: {what} of case {case} is missing")
                         : tr_later("the input ends too early: {what} is missing"),
         {{"what", what.text()}, {"case", cases_read_}}));
}

void InputReader::check_line_goes_on(const std::string& what) const {
  if (words_.at_line_end())
    throw InputError(words_.here(), tr("this line of {what} is too short", {{"what", what}}));
}

void InputReader::read_field(const Field& field, bool a_line_each, CaseInput& input) {
  const std::string what = "'" + field.name + "'";
  if (field.brackets != Brackets::kNone) {
    return read_measured_list(field, take_bracketed(what), input);
  }
  if (field.count && !is_known(*field.count, input)) {
    if (!words_.find_word()) refuse_early_end(what);
    return read_measured_list(field, {take_line()}, input);
  }
  const std::int64_t count = field.count ? input.amount(*field.count) : 1;
  if (count < 0 || count > limits::kListItems / static_cast<std::int64_t>(field.each.size())) {
    throw InputError(words_.here(),
                     tr_n("{what} cannot have a count of {count}; the limit is {n} item",
                          "{what} cannot have a count of {count}; the limit is {n} items",
                          limits::kListItems, {{"what", what}, {"count", count}}));
  }
  if (count > 0) words_.find_word();
  FieldValues values{.where = words_.here()};
  const auto is_number = [](const Item& item) { return item.type == Item::Type::kInteger; };
  if (packs_ && field.count && std::all_of(field.each.begin(), field.each.end(), is_number)) {
    values.numbers =
        std::make_shared<std::vector<std::int64_t>>(read_numbers(field, count, a_line_each, input));
  }
  Where where;
  const std::function<std::string_view()> take = [&] {
    const std::string_view word = take_word(what);
    where = words_.here();
    return word;
  };
  for (std::int64_t i = 0; i < count && !values.numbers; ++i) {
    for (const Item& item : field.each) {
      if (a_line_each && &item != field.each.data()) check_line_goes_on(what);
      values.items.push_back(read_item(item, what, input, where, take));
    }
  }
  input.fields.emplace(field.name, std::move(values));
}

std::vector<std::int64_t> InputReader::read_numbers(const Field& field, std::int64_t count,
                                                    bool a_line_each, const CaseInput& input) {
  const std::string what = "'" + field.name + "'";
  std::vector<NumberRange> ranges;
  for (const Item& item : field.each) {
    ranges.emplace_back(input.amount(item.range.low), input.amount(item.range.high));
  }
  std::vector<std::int64_t> numbers;
  numbers.reserve(count * ranges.size());
  for (std::int64_t i = 0; i < count; ++i) {
    i += words_.take_rows(ranges, count - i, numbers);  // it leaves at least one
    for (const auto& range : ranges) {
      if (a_line_each && &range != ranges.data()) check_line_goes_on(what);
      const std::string_view word = take_word(what);
      const std::optional<std::int64_t> number = to_integer(word);
      const bool fits = number && *number >= range.first && *number <= range.second;
      numbers.push_back(fits ? *number
                             : read_integer(word, words_.here(), what, range.first, range.second));
    }
  }
  return numbers;
}

Value InputReader::read_item(const Item& item, const std::string& what, const CaseInput& input,
                             const Where& where,
                             const std::function<std::string_view()>& take) const {
  if (item.type == Item::Type::kWord) return std::string(take());
  if (item.type == Item::Type::kInteger) {
    return read_integer(take(), where, what, input.amount(item.range.low),
                        input.amount(item.range.high));
  }
  if (declaration_.cell == CellSpelling::kChess) {
    const std::string square = lowercase(take());
    if (!is_letter(square[0]) || !is_integer(square.substr(1))) {
      throw InputError(where, tr("{what} must be a square such as e2, not {found}",
                                 {{"what", what}, {"found", in_quotes(square)}}));
    }
    const auto rank =
        read_integer(square.substr(1), where, tr_later("a rank"), 1, limits::kCoordinate);
    return Cell{0, static_cast<int>(rank) - 1, square[0] - 'a'};
  }
  std::array<int, 3> numbers{};  // level, row, col
  const bool reversed = declaration_.cell == CellSpelling::kColRow;
  for (int i = 0; i < declaration_.dimensions; ++i) {
    const auto number = read_integer(take(), where, tr_later("a coordinate"), -limits::kCoordinate,
                                     limits::kCoordinate);
    numbers[reversed ? 2 - i : 3 - declaration_.dimensions + i] =
        static_cast<int>(number) - origin_;
  }
  return Cell{numbers[0], numbers[1], numbers[2]};
}

ReadBytes bytes_of(std::string_view text) {
  return [text](char* buffer, std::size_t capacity) mutable {
    const std::size_t count = text.copy(buffer, capacity);
    text.remove_prefix(count);
    return count;
  };
}

}  // namespace lab::judge
