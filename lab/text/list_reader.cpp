#include "text/list_reader.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "core/limits.hpp"
#include "text/lookalikes.hpp"
#include "text/numbers.hpp"
#include "text/rows.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

constexpr RowSyntax kSyntax{.comments = true};

enum class Column { kUnknown, kFrom, kTo, kEither };

// By the usual names in a header, such as "Source", "node_2" and "to id".
Column column_named(std::string_view item) {
  std::string name = canonical_name(item);
  name.erase(name.find_last_not_of("_0123456789") + 1);
  const std::string word = " " + name.substr(0, name.find('_')) + " ";
  if (contains(" source src from start origin drow 起点 源 ", word)) return Column::kFrom;
  if (contains(" target dst dest destination to end dcol 终点 目标 ", word)) return Column::kTo;
  if (contains(" vertex node id person name city ", word)) return Column::kEither;
  return Column::kUnknown;
}

// What a first pass learns: enough to tell the lines above the data from the data.
class ListOutline {
 public:
  explicit ListOutline(std::size_t columns) : width_(std::max<std::size_t>(columns, 1)) {}

  void add(const Row& row) {
    if (top_.size() < kMostHeadings) {
      top_.push_back(row);
    } else {
      note(row);
    }
    ++rows_;
  }

  // Where a header such as "id,source,target" puts the two values of a row; else empty.
  const std::vector<std::size_t>& chosen_columns() const { return chosen_; }

  std::size_t count_headings(const Where& where) {
    for (std::size_t i = top_.size(); i-- > 0;) {
      if (choose_columns(top_[i]) && (i == 0 || top_[0].items.size() != top_[i].items.size())) {
        return i + 1;
      }
      chosen_.clear();
      if (i + 1 < rows_ && is_heading(top_[i]) && (i == 0 || is_heading(top_[0]))) return i + 1;
      if (i == 0) refuse_counts(where);
      note(top_[i]);
    }
    return 0;
  }

 private:
  static constexpr std::size_t kMostHeadings = 2;

  void note(const Row& row) {
    regular_ = regular_ && row.items.size() == width_;
    for (const std::string_view item : row.items) {
      const std::optional<std::int64_t> number = to_integer(item);
      numeric_ = numeric_ && number;
      lengths_.insert(item.size());
      largest_ = std::max(largest_, number.value_or(0));
      for (const Row& top : top_) {
        if (&top != &row && std::count(top.items.begin(), top.items.end(), item) > 0) {
          recurring_.insert(item);
        }
      }
    }
  }

  bool choose_columns(const Row& header) {
    for (const Column wanted : {Column::kFrom, Column::kTo}) {
      const auto found = std::find_if(header.items.begin(), header.items.end(),
                                      [&](auto item) { return column_named(item) == wanted; });
      if (width_ != 2 || found == header.items.end() || recurring_.contains(*found)) return false;
      chosen_.push_back(header.indent + (found - header.items.begin()));
    }
    return true;
  }

  bool is_heading(const Row& row) const {
    const auto all = [&](auto test) {
      return std::all_of(row.items.begin(), row.items.end(), test);
    };
    if (width_ == 1) {  // a title, if its words are not of the one length that the others have
      return regular_ && rows_ > 2 && row.items.size() > 1 && lengths_.size() == 1 &&
             !all([&](auto item) { return lengths_.contains(item.size()); });
    }
    if (row.items.size() != width_) {
      // A row whose comma is full-width is no title, and is refused in its turn.
      if (row.items.size() == 1 && count_wide_separators(row.items[0]) + 1 == width_) return false;
      if (numeric_) return regular_ && !is_integer(row.items.front());
      return regular_ &&
             all([&](auto item) { return !is_integer(item) && !recurring_.contains(item); });
    }
    const auto is_a_word = [](auto item) { return !is_integer(item) && !is_mistyped_name(item); };
    if (numeric_ && all(is_a_word)) return true;
    return all([&](auto item) {
      return column_named(item) != Column::kUnknown && !recurring_.contains(item);
    });
  }

  // Contest data begins with "vertices edges", which reads just like one more edge.
  void refuse_counts(const Where& where) const {
    const Row& row = top_[0];
    if (width_ != 2 || row.items.size() != 2 || !numeric_ || rows_ < 3) return;
    const auto vertices = to_integer(row.items[0]), edges = to_integer(row.items[1]);
    if (edges != static_cast<std::int64_t>(rows_ - 1) || vertices < largest_) return;
    throw InputError(where.at_line(row.line),
                     "this line could be a row, or the counts of vertices and edges; put # before "
                     "it if it is the counts, or else move it lower");
  }

  std::size_t width_;
  std::vector<Row> top_;
  std::vector<std::size_t> chosen_;
  std::set<std::string_view> recurring_;  // items of the top rows that are used again below
  std::set<std::size_t> lengths_;
  std::size_t rows_ = 0;
  std::int64_t largest_ = 0;
  bool regular_ = true;
  bool numeric_ = true;
};

void check_width(std::size_t width, std::size_t columns, std::string_view what,
                 const Where& where) {
  if (columns == 0 || width == columns) return;
  throw InputError(where, "each row of " + std::string(what) + " needs " +
                              counted(columns, "value") + ", but this one has " +
                              std::to_string(width));
}

void check_spelling(std::string_view item, const Where& where) {
  if (!is_mistyped_name(item)) return;
  throw InputError(
      where, in_quotes(item) + " looks mistyped; if it is meant, put it in quotes in a YAML list");
}

void read_item(const Node& node, const std::string& what, const VisitItem& visit) {
  if (!node.is_quoted()) check_spelling(node.text(what), node.where());
  visit(node.text(what), node.where());
}

void read_text(const Node& node, std::string_view what, std::size_t columns,
               const VisitItem& accept) {
  const auto visit = [&](std::string_view item, const Where& where) {
    check_spelling(item, where);
    accept(item, where);
  };
  const std::string& text = node.text(what);
  const bool one_line = !contains(trim(text), '\n');
  ListOutline outline(columns);
  std::int64_t total = 0;
  for_each_row(text, node.where(), kSyntax, [&](const Row& row) {
    outline.add(row);
    if ((total += static_cast<std::int64_t>(row.items.size())) <= limits::kListItems) return;
    throw InputError(node.where().at_line(row.line), std::string(what) + " passes the limit of " +
                                                         counted(limits::kListItems, "item"));
  });
  std::size_t headings = one_line ? 0 : outline.count_headings(node.where());

  for_each_row(text, node.where(), kSyntax, [&](const Row& row) {
    if (headings > 0) {
      --headings;
      return;
    }
    const Where where = node.where().at_line(row.line);
    // On one line, as after --set, "a b, b c" is a row between each two commas.
    if (one_line && columns > 0 && split(row.items[0], " ").size() == columns) {
      for (const std::string_view item : row.items) {
        const std::vector<std::string_view> words = split(item, " ");
        check_width(words.size(), columns, what, where);
        for (const std::string_view word : words) visit(word, where);
      }
      return;
    }
    if (outline.chosen_columns().empty()) {
      check_width(row.items.size(), columns, what, where);
      for (const std::string_view item : row.items) visit(item, where);
    }
    for (const std::size_t column : outline.chosen_columns()) {
      if (column - row.indent >= row.items.size()) {
        throw InputError(where, "this row has no value in column " + std::to_string(column + 1));
      }
      visit(row.items[column - row.indent], where);
    }
  });
}

}  // namespace

void read_list(const Node& node, std::string_view what, std::size_t columns,
               const VisitItem& visit) {
  if (node.is_map())
    node.refuse(std::string(what) + " must be a list, as in " +
                (columns > 1 ? "[[a, b], [a, c]]" : "[a, b]"));
  if (!node.is_list()) return read_text(node, what, columns, visit);
  const std::string item_of = "an item of " + std::string(what);
  for (const Node& row : node.items(what)) {
    if (columns == 0) {
      read_item(row, item_of, visit);
    } else if (row.is_list()) {
      check_width(row.items(what).size(), columns, what, row.where());
      for (const Node& item : row.items(what)) read_item(item, item_of, visit);
    } else {
      read_text(row, what, columns, visit);
    }
  }
}

}  // namespace lab
