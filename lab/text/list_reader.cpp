#include "text/list_reader.hpp"

#include <algorithm>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "core/limits.hpp"
#include "text/numbers.hpp"
#include "text/rows.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

constexpr RowSyntax kSyntax{.comments = true};

bool names_a_column(std::string_view item) {
  static const std::set<std::string> kNames = {
      "source", "target", "from", "to",   "src",    "dst",    "dest", "destination",
      "start",  "end",    "head", "tail", "vertex", "node",   "id",   "drow",
      "dcol",   "起点",   "终点", "源",   "目标",   "person", "name", "city"};
  std::string name = canonical_name(item);
  name.erase(name.find_last_not_of("_0123456789") + 1);
  return kNames.contains(name.substr(0, name.find('_')));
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

  // A header such as "source,target,remarks" says that the later columns are not the data.
  bool names_more_columns() const {
    if (width_ < 2 || top_.empty() || top_[0].items.size() <= width_) return false;
    const auto first = top_[0].items.begin();
    return std::all_of(first, first + static_cast<std::ptrdiff_t>(width_), names_a_column);
  }

  std::size_t count_headings(const Where& where) {
    if (names_more_columns()) return 1;
    for (std::size_t i = top_.size(); i-- > 0;) {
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

  bool is_heading(const Row& row) const {
    const auto all = [&](auto test) {
      return std::all_of(row.items.begin(), row.items.end(), test);
    };
    if (width_ == 1) {  // a title, if its words are not of the one length that the others have
      return regular_ && rows_ > 2 && row.items.size() > 1 && lengths_.size() == 1 &&
             !all([&](auto item) { return lengths_.contains(item.size()); });
    }
    if (row.items.size() != width_) {
      if (numeric_) return regular_ && !is_integer(row.items.front());
      return regular_ &&
             all([&](auto item) { return !is_integer(item) && !recurring_.contains(item); });
    }
    if (numeric_ && all([](auto item) { return !is_integer(item); })) return true;
    return all([&](auto item) { return names_a_column(item) && !recurring_.contains(item); });
  }

  // Contest data begins with "vertices edges", which reads just like one more edge.
  void refuse_counts(const Where& where) const {
    const Row& row = top_[0];
    if (width_ != 2 || row.items.size() != 2 || !numeric_ || rows_ < 4) return;
    const auto vertices = to_integer(row.items[0]), edges = to_integer(row.items[1]);
    if (edges != static_cast<std::int64_t>(rows_ - 1) || vertices < largest_) return;
    throw InputError(where.at_line(row.line),
                     "this line could be a row, or the counts of vertices and edges; put # before "
                     "it if it is the counts, or else move it lower");
  }

  std::size_t width_;
  std::vector<Row> top_;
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

void read_text(const Node& node, std::string_view what, std::size_t columns,
               const VisitItem& visit) {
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
    const bool cut = !one_line && outline.names_more_columns() && row.items.size() > columns;
    const auto items = std::span(row.items).first(cut ? columns : row.items.size());
    check_width(items.size(), columns, what, where);
    for (const std::string_view item : items) visit(item, where);
  });
}

}  // namespace

void read_list(const Node& node, std::string_view what, std::size_t columns,
               const VisitItem& visit) {
  if (!node.is_list()) return read_text(node, what, columns, visit);
  const std::string item_of = "an item of " + std::string(what);
  for (const Node& row : node.items(what)) {
    if (columns == 0) {
      visit(row.text(item_of), row.where());
    } else if (row.is_list()) {
      check_width(row.items(what).size(), columns, what, row.where());
      for (const Node& item : row.items(what)) visit(item.text(item_of), item.where());
    } else {
      read_text(row, what, columns, visit);
    }
  }
}

}  // namespace lab
