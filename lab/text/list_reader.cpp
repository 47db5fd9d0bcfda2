#include "text/list_reader.hpp"

#include <algorithm>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/limits.hpp"
#include "core/message.hpp"
#include "text/cost_column.hpp"
#include "text/list_doubts.hpp"
#include "text/list_headings.hpp"
#include "text/lookalikes.hpp"
#include "text/numbers.hpp"
#include "text/similar_names.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

class ListReader {
 public:
  ListReader(std::string_view what, std::size_t columns, const VisitItem& visit,
             std::vector<std::int64_t>* costs)
      : what_(what), columns_(columns), visit_(visit), costs_(costs) {}

  Notes read(const Node& node) {
    if (node.is_map()) {
      node.refuse(tr("{what} must be a list, as in {example}",
                     {{"what", what_}, {"example", columns_ > 1 ? "[[a, b], [a, c]]" : "[a, b]"}}));
    }
    if (node.is_list()) {
      read_yaml_list(node.items(what_));
    } else {
      read_text(node.text(what_), node.where(), false);
    }
    // Only a table of edges takes costs.
    doubt_similar_names(names_, costs_ != nullptr, node.where(), notes_);
    return std::move(notes_);
  }

 private:
  void read_yaml_list(const std::vector<Node>& rows) {
    for (auto row = rows.begin(); row != rows.end(); ++row) {
      if (columns_ == 0) {
        read_yaml_item(*row);
      } else if (row->is_list()) {
        std::span<const Node> items = row->items(what_);
        const bool costed = costs_ != nullptr && items.size() == columns_ + 1 &&
                            items.back().is_text() && is_number(items.back().text(what_));
        if (costed) {
          costs_->push_back(read_cost(items.back().text(what_), row->where()));
          items = items.first(columns_);
        }
        check_width(items.size(), row->where());
        count_row(row->where());
        for (const Node& item : items) read_yaml_item(item);
      } else {
        std::string text = row->text("a row of " + what_);
        // Inside [ ], YAML cuts (a, b) in two at its comma.
        while (text.starts_with('(') && !contains(text, ')') && row + 1 != rows.end()) {
          text += ", " + (++row)->text("a row of " + what_);
        }
        read_text(text, row->where(), true);
      }
    }
  }

  void read_yaml_item(const Node& node) {
    const std::string& item = node.text("an item of " + what_);
    if (!node.is_quoted()) {
      check_spelling(item, node.where());
      check_signs(item, node.where());
    }
    accept(item, node.where());
  }

  void accept(std::string item, const Where& where) {
    visit_(item, where);
    names_.push_back({std::move(item), where.line});
  }

  void read_text(std::string_view text, const Where& where, bool is_yaml_row) {
    DataText data = find_data(text, where, {.list = true, .arrows = columns_ == 2});
    std::vector<Row> rows = read_rows(data);
    const bool one_line = trim(text).find_first_of("\r\n") == std::string_view::npos;
    if (one_line && rows.size() == 1) cut_at_commas(rows, is_yaml_row, data);
    if (one_line && !is_yaml_row && columns_ > 0 && rows.size() == 1 &&
        rows[0].items.size() > width_of(rows) && where.line > 0 &&
        !contains(where.quote(), trim(text))) {
      throw InputError(
          where, tr("YAML joins the rows of {what} into one line; write | after the key's colon",
                    {{"what", what_}}));
    }

    const std::size_t width = width_of(rows);
    const Headings headings = one_line ? Headings() : headings_of(rows, width, data);
    const std::span<Row> below(rows.data() + headings.count, rows.size() - headings.count);
    if (!headings.columns.empty()) {
      const Row& header = rows[headings.count - 1];
      if (costs_ != nullptr)
        *costs_ = read_cost_column(header, below, headings.columns, where, data.notes);
      keep_columns(below, header, headings.columns, data);
    }
    for (Row& row : below) {
      if (headings.columns.empty() && width > columns_ && row.items.size() == width) {
        check_filled(row, where);
        costs_->push_back(read_cost(row.items.back(), where.at_line(row.line)));
        row.items.pop_back();
      }
      if (!one_line) explain_short_row(row, &row != below.data() ? &row - 1 : nullptr, where);
      read_row(row, where);
      if (headings.columns.empty()) count_row(where.at_line(row.line), width > columns_);
    }
    note_doubts(below, columns_, headings.count > 0, data);
    notes_.insert(notes_.end(), data.notes.begin(), data.notes.end());
  }

  // One more than the table's columns, where most rows end in a cost.
  std::size_t width_of(const std::vector<Row>& rows) const {
    if (costs_ == nullptr) return columns_;
    std::ptrdiff_t lead = 0;
    for (const Row& row : rows)
      lead += ends_in_a_cost(row.items, columns_) ? 1 : row.items.size() == columns_ ? -1 : 0;
    return columns_ + (lead > 0 ? 1 : 0);
  }

  // A header that names its columns comes first, since a third of them need not be a cost.
  Headings headings_of(const std::vector<Row>& rows, std::size_t width, DataText& data) const {
    Notes notes;
    Headings headings = find_headings(rows, columns_, data.where, notes);
    if (headings.columns.empty() && width > columns_) {
      notes.clear();
      headings = find_headings(rows, width, data.where, notes);
      if (const Row& row = rows[headings.count]; names_a_cost(row.items.back())) {
        notes.push_back({data.where.at_line(row.line), tr("{text} was skipped as a header.",
                                                          {{"text", in_quotes(text_of(row))}})});
        ++headings.count;
      }
    }
    data.notes.insert(data.notes.end(), notes.begin(), notes.end());
    return headings;
  }

  // A row without a cost among rows with one has more likely lost it than meant 1.
  void count_row(const Where& where, bool needs_cost = false) {
    ++rows_;
    if (costs_ == nullptr || costs_->size() == rows_ || (costs_->empty() && !needs_cost)) return;
    throw InputError(where, tr_n("only some rows of {what} end in a cost, and this one differs; "
                                 "give every row {n} value, or every row a cost too",
                                 "only some rows of {what} end in a cost, and this one differs; "
                                 "give every row {n} values, or every row a cost too",
                                 columns_, {{"what", what_}}));
  }

  std::vector<Row> read_rows(const DataText& data) const {
    std::vector<Row> rows;
    std::size_t items = 0;
    for_each_row(data, [&](const Row& row) {
      if ((items += row.items.size()) > static_cast<std::size_t>(limits::kListItems)) {
        throw InputError(data.where.at_line(row.line),
                         what_ + " passes the limit of " + counted(limits::kListItems, "item"));
      }
      rows.push_back(row);
    });
    return rows;
  }

  // On one line, as after --set, "a b, b c" has a row between each two commas. But in a YAML list,
  // "New York, Los Angeles" is one row.
  void cut_at_commas(std::vector<Row>& rows, bool is_yaml_row, DataText& data) const {
    std::vector<Row> parts;
    bool has_names = false;
    for (const std::string_view item : rows[0].items) {
      parts.push_back({split(item, " "), rows[0].line});
      has_names = has_names || has_word(item);
    }
    const auto is_a_row = [&](const Row& part) { return part.items.size() == columns_; };
    if (!is_yaml_row && width_of({parts[0]}) > columns_) {
      rows = std::move(parts);
      return;
    }
    if (columns_ < 2 || !is_a_row(parts[0])) return;
    if (parts.size() == columns_ && has_names) {
      if (is_yaml_row || !std::all_of(parts.begin(), parts.end(), is_a_row)) return;
      data.notes.push_back(
          {data.where,
           tr_n("This line was read as {n} row. If it is one row, write it as [[a, b]] in YAML.",
                "This line was read as {n} rows. If it is one row, write it as [[a, b]] in YAML.",
                parts.size())});
    }
    rows = std::move(parts);
  }

  // A separator too many or too few moves a row's values into other columns.
  static void keep_columns(std::span<Row> rows, const Row& header,
                           const std::vector<std::size_t>& columns, DataText& data) {
    const auto used = [](const Row& row) { return row.indent + row.items.size(); };
    const bool all_alike = std::all_of(rows.begin(), rows.end(),
                                       [&](const Row& row) { return used(row) == used(rows[0]); });
    // R and pandas begin each row with a label of its own, which has no name in the header.
    std::set<std::string_view> firsts;
    const bool adds_a_last_column =
        all_alike && std::any_of(rows.begin(), rows.end(), [&](const Row& row) {
          return used(row) > header.cells && !firsts.insert(row.items.front()).second;
        });
    const bool ends_in_numbers = std::any_of(rows.begin(), rows.end(), [&](const Row& row) {
      return used(row) == used(header) && is_number(row.items.back());
    });
    bool noted = false;
    for (Row& row : rows) {
      const Where where = data.where.at_line(row.line);
      const bool too_long = used(row) > header.cells;
      if (too_long && !adds_a_last_column) {
        throw InputError(
            where, tr("this row has more values than the header has columns; name every column in "
                      "the header, and put a name that holds a separator in quotes"));
      }
      if (row.cells < used(header) && ends_in_numbers && is_number(row.items.back())) {
        throw InputError(where,
                         tr("this row has fewer values than the header has columns, and it is not "
                            "clear which is missing; write a separator between each two columns"));
      }
      if ((too_long || row.cells < used(header)) && !std::exchange(noted, true)) {
        data.notes.push_back({where, tr_n("This row has {n} value, but the header has {columns}. "
                                          "Its values were matched to the columns from the left.",
                                          "This row has {n} values, but the header has {columns}. "
                                          "Its values were matched to the columns from the left.",
                                          row.cells, {{"columns", used(header)}})});
      }
      for (const std::string_view item : row.items) check_quotes(item, where);
      std::vector<std::string_view> kept;
      for (const std::size_t column : columns) {
        if (column - row.indent >= row.items.size() || row.items[column - row.indent].empty()) {
          throw InputError(
              where, tr("this row has no value in column {column}", {{"column", column + 1}}));
        }
        kept.push_back(row.items[column - row.indent]);
      }
      row.items = std::move(kept);
    }
  }

  // Where the row looks whole to its writer, a count of its values would hide the cause.
  void explain_short_row(const Row& row, const Row* previous, const Where& file) const {
    if (row.items.size() >= columns_) return;
    const std::string text = in_quotes(text_of(row));
    if (row.cells > row.indent + row.items.size() && contains(row.items.back(), ' ')) {
      throw InputError(file.at_line(row.line),
                       tr("the comma or semicolon after {text} makes it one value; delete that "
                          "mark, or add the missing value",
                          {{"text", in_quotes(row.items.back())}}));
    }
    if (previous != nullptr && previous->line == row.line) {
      throw InputError(file.at_line(row.line),
                       tr_n("brackets make {text} a row of its own, which needs {n} value; delete "
                            "it if it is not a row",
                            "brackets make {text} a row of its own, which needs {n} values; delete "
                            "it if it is not a row",
                            columns_, {{"text", text}}));
    }
  }

  void read_row(const Row& row, const Where& file) {
    const Where where = file.at_line(row.line);
    check_filled(row, file);
    check_width(row.items.size(), where);
    for (const std::string_view written : row.items) {
      check_quotes(written, where);
      check_spelling(written, where);
      if (!was_quoted(written)) check_signs(written, where);
      std::string item(written);
      replace_all(item, "\"\"", "\"");  // as CSV writes a quote
      accept(std::move(item), where);
    }
  }

  void check_width(std::size_t width, const Where& where) const {
    if (columns_ == 0 || width == columns_) return;
    throw InputError(
        where,
        tr_n("each row of {what} needs {n} value, but this one has {found}; separate values with "
             "blanks, tabs, commas or semicolons, and put # before a line that is not a row",
             "each row of {what} needs {n} values, but this one has {found}; separate values with "
             "blanks, tabs, commas or semicolons, and put # before a line that is not a row",
             columns_, {{"what", what_}, {"found", width}}));
  }

  static void check_quotes(std::string_view item, const Where& where) {
    if (std::count(item.begin(), item.end(), '"') % 2 == 0 || !item.starts_with('"')) return;
    throw InputError(where, tr("a quote on this line is never closed; keep each row on one line"));
  }

  static void check_spelling(std::string_view item, const Where& where) {
    if (!is_mistyped_name(item)) return;
    throw InputError(where,
                     tr("{text} looks mistyped; if it is meant, put it in quotes in a YAML list",
                        {{"text", in_quotes(item)}}));
  }

  // In a table such a sign changes what the row means. In a plain list it only adds an odd word.
  void check_signs(std::string_view item, const Where& where) {
    if (!has_colon_or_arrow(item)) return;
    if (columns_ > 1) {
      throw InputError(where, tr("{text} looks mistyped; if it is meant, put it in quotes",
                                 {{"text", in_quotes(item)}}));
    }
    if (std::exchange(sign_noted_, true)) return;
    notes_.push_back(
        {where, tr("{text} was read as part of the list.", {{"text", in_quotes(item)}})});
  }

  std::string what_;
  std::size_t columns_;
  const VisitItem& visit_;
  std::vector<std::int64_t>* costs_;
  std::size_t rows_ = 0;
  std::vector<WrittenName> names_;
  bool sign_noted_ = false;
  Notes notes_;
};

}  // namespace

Notes read_list(const Node& node, std::string_view what, std::size_t columns,
                const VisitItem& visit, std::vector<std::int64_t>* costs) {
  return ListReader(what, columns, visit, costs).read(node);
}

}  // namespace lab
