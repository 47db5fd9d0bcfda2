#include "text/list_headings.hpp"

#include <algorithm>
#include <optional>
#include <span>

#include "core/message.hpp"
#include "text/lookalikes.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

constexpr std::size_t kMostListHeadings = 8;

// What a column holds, by the usual names, such as "Source", "node_2" and "to id".
struct ColumnName {
  enum Role { kUnknown, kFrom, kTo, kEither };
  static constexpr int kVaguest = 3;

  explicit ColumnName(std::string_view item) {
    std::string name;
    for (const char c : item) {  // "FromNodeId" is three words
      const bool begins_a_word = c >= 'A' && c <= 'Z' && !name.empty() && name.back() >= 'a';
      (name += begins_a_word ? "_" : "") += c;
    }
    name = canonical_name(name);
    name.erase(name.find_last_not_of("_0123456789") + 1);
    const std::vector<std::string_view> words = split(name, "_");
    if (words.empty()) return;
    word = words.front();
    const auto among = [](std::string_view list, std::string_view one) {
      return contains(list, " " + std::string(one) + " ");
    };
    if (among(" time date day year hour timestamp ts at x y lat lon lng type ", words.back()))
      return;
    if (among(" source src from start origin drow 起点 源 ", word)) role = kFrom;
    if (among(" target dst dest destination to end dcol 终点 目标 ", word)) role = kTo;
    if (among(" vertex node id person name city ", word)) role = kEither;
    vagueness = (among(" start end ", word) ? 2 : 0) + (words.size() > 1 ? 1 : 0);
  }

  Role role = kUnknown;
  std::string word;
  int vagueness = 0;  // "from" is clearer than "from_city", and that than "start"
};

// The positions in the header of the two ends of an edge, from its clearest pair of names.
std::vector<std::size_t> end_columns(const Row& header, const Where& file) {
  const std::vector<ColumnName> names(header.items.begin(), header.items.end());
  for (int level = 0; level <= ColumnName::kVaguest + 1; ++level) {
    std::vector<std::size_t> from, to;
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (names[i].vagueness != level && level <= ColumnName::kVaguest) continue;
      if (names[i].role == ColumnName::kFrom) from.push_back(i);
      if (names[i].role == ColumnName::kTo) to.push_back(i);
    }
    if (from.empty() || to.empty()) continue;
    const bool has_rival = names[from.front()].word != names[from.back()].word ||
                           names[to.front()].word != names[to.back()].word;
    if (has_rival && (from.front() + to.front() != 1 || (from.size() > 1 && to.size() > 1))) {
      throw InputError(file.at_line(header.line),
                       tr("this header has several columns that could be the ends of a row; call "
                          "the right ones 'from' and 'to', and give the others other names"));
    }
    return {from.front(), to.front()};
  }
  return {};
}

std::string_view without_colon(std::string_view item) {
  for (const std::string_view colon : {":", "："}) {
    if (item.ends_with(colon)) return item.substr(0, item.size() - colon.size());
  }
  return item;
}

class HeadingFinder {
 public:
  HeadingFinder(const std::vector<Row>& rows, std::size_t width, const Where& file)
      : rows_(rows), width_(width), file_(file), numbers_from_(rows.size()) {
    while (numbers_from_ > 0 && holds_only_numbers(rows[numbers_from_ - 1])) --numbers_from_;
    numeric_ = numbers_from_ < rows.size() && numbers_from_ <= kMostListHeadings;
  }

  Headings find() const {
    if (width_ <= 1) return {is_title_of_words() ? 1U : 0U};
    const auto too_short = [&](const Row& row) { return row.items.size() < width_; };
    if (std::all_of(rows_.begin(), rows_.end(), too_short)) return {};  // the first is at fault too
    std::size_t titles = 0;
    for (std::size_t i = 0; i < kMostListHeadings && i + 1 < rows_.size(); ++i) {
      const auto differs = [&](const Row& above) {
        return above.items.size() != rows_[i].items.size() || above.by_blanks != rows_[i].by_blanks;
      };
      if (titles == i || std::all_of(rows_.data(), &rows_[i], differs)) {
        if (const auto columns = header_columns(i)) return {i + 1, *columns};
      }
      if (could_be_data(i)) break;
      const bool unlike_a_row =
          rows_[i].items.size() != width_ || is_words_above_numbers(i) || is_a_label(i);
      if (titles == i && unlike_a_row) ++titles;
    }
    return {titles};
  }

 private:
  template <class Test>
  bool any_below(std::size_t i, const Test& test) const {
    return std::any_of(rows_.begin() + i + 1, rows_.end(), [&](const Row& row) {
      return std::any_of(row.items.begin(), row.items.end(), test);
    });
  }
  bool recurs(std::size_t i, std::string_view item) const {
    return any_below(i, [&](std::string_view other) { return other == item; });
  }

  // Nothing unless the row is a header; no columns if it only names them all.
  std::optional<std::vector<std::size_t>> header_columns(std::size_t i) const {
    const Row& row = rows_[i];
    const auto names_a_column = [&](std::string_view item) {
      return ColumnName(item).role != ColumnName::kUnknown && !recurs(i, item);
    };
    std::vector<std::size_t> columns;
    if (width_ == 2) columns = end_columns(row, file_);
    if (columns.empty()) {
      const bool named = row.items.size() == width_ &&
                         std::all_of(row.items.begin(), row.items.end(), names_a_column);
      return named ? std::optional(columns) : std::nullopt;
    }
    for (std::size_t& column : columns) {
      if (!names_a_column(row.items[column])) return std::nullopt;
      column += row.indent;
    }
    return columns;
  }

  // Such as "Graph 1:" and "n = 4".
  bool is_a_label(std::size_t i) const {
    if (rows_[i].items.size() == 3 && rows_[i].items[1] == "=") return true;
    const std::string_view last = rows_[i].items.back();
    return without_colon(last) != last && !was_quoted(last);
  }

  bool is_words_above_numbers(std::size_t i) const {
    const std::string_view first = rows_[i].items.front();
    if (numeric_ && has_word(first) && first.ends_with(':')) return true;  // "Edges: 12"
    return numeric_ && std::all_of(rows_[i].items.begin(), rows_[i].items.end(), [](auto item) {
             return has_word(item) || (!item.empty() && is_letter(item.front()));
           });
  }

  // Even if it is mistyped, as `1-4`, `1 4 5` and `Paris-Lyon` are.
  bool could_be_data(std::size_t i) const {
    const std::vector<std::string_view>& items = rows_[i].items;
    const std::string text = text_of(rows_[i]);
    const bool is_worded = has_word(text) || (is_letter(text.front()) && contains(text, '='));
    if (!is_worded && !(items.size() == width_ && is_words_above_numbers(i))) return true;
    const auto is_a_name = [&](std::string_view item) {
      if (without_colon(item) != item && !recurs(i, item)) item = without_colon(item);
      return !item.empty() && !(numeric_ && is_number(item)) && recurs(i, item);
    };
    constexpr std::size_t kMostWordsOfATitle = 50;
    if (items.size() > kMostWordsOfATitle || std::any_of(items.begin(), items.end(), is_a_name)) {
      return true;
    }
    if (numeric_) {
      const auto both = [](auto one, auto next) { return is_number(one) && is_number(next); };
      return (is_digit(text.front()) && items.size() <= width_ + 1) ||
             std::adjacent_find(items.begin(), items.end(), both) != items.end();
    }
    if (items.size() == width_) return false;
    std::size_t longest = 0, shared = 0;  // of the names below, and of those at an end of the text
    any_below(i, [&](std::string_view name) {
      longest = std::max(longest, character_count(name));
      if (text.starts_with(name) || text.ends_with(name))
        shared = std::max(shared, character_count(name));
      return false;
    });
    return shared > 0 && character_count(text) - shared <= 2 * longest;
  }

  // Above words of one length, one to a line: a longer line with a word of another length.
  bool is_title_of_words() const {
    if (rows_.size() < 3 || rows_[0].items.size() < 2) return false;
    const std::size_t length = rows_[1].items[0].size();
    const auto fits = [&](std::string_view word) { return word.size() == length; };
    const auto is_one_word = [&](const Row& row) {
      return row.items.size() == 1 && fits(row.items[0]);
    };
    const std::string text = text_of(rows_[0]);
    return std::all_of(rows_.begin() + 1, rows_.end(), is_one_word) && has_word(text) &&
           text.size() > length + 2 &&
           !std::all_of(rows_[0].items.begin(), rows_[0].items.end(), fits);
  }

  const std::vector<Row>& rows_;
  std::size_t width_;
  const Where& file_;
  std::size_t numbers_from_;  // this row and all below it hold only numbers
  bool numeric_ = false;
};

}  // namespace

Headings find_headings(const std::vector<Row>& rows, std::size_t width, const Where& file,
                       Notes& notes) {
  Headings headings = HeadingFinder(rows, width, file).find();
  for (const Row& row : std::span(rows.data(), headings.count)) {
    std::string text =
        tr("{text} was skipped as a title or header.", {{"text", in_quotes(text_of(row))}});
    if (&row == &rows[headings.count - 1] && !headings.columns.empty()) {
      text = tr("This header was skipped. Each row is read from column {from} to column {to}.",
                {{"from", in_quotes(row.items[headings.columns[0] - row.indent])},
                 {"to", in_quotes(row.items[headings.columns[1] - row.indent])}});
    }
    notes.push_back({file.at_line(row.line), text});
  }
  return headings;
}

bool holds_only_numbers(const Row& row) {
  return std::all_of(row.items.begin(), row.items.end(), is_number);
}

}  // namespace lab
