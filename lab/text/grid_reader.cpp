#include "text/grid_reader.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "core/limits.hpp"
#include "text/lookalikes.hpp"
#include "text/numbers.hpp"
#include "text/rows.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

bool all_ascii(std::string_view text) {
  char bits = 0;
  for (const char c : text) bits = static_cast<char>(bits | c);  // no early exit, so it vectorises
  return is_ascii(bits);
}

std::size_t character_count(std::string_view text) {
  return all_ascii(text) ? text.size() : characters_of(text).size();
}

// NumPy and pandas write 1 as 1., 1.0 or 1.000000e+00.
std::optional<std::string> whole_number_in(std::string_view symbol) {
  if (symbol.size() < 2 || is_integer(symbol)) return std::nullopt;
  double number = 0;
  const char* last = symbol.data() + symbol.size();
  const auto [end, error] = std::from_chars(symbol.data(), last, number);
  const bool whole = error == std::errc() && end == last && std::abs(number) <= INT32_MAX &&
                     number == std::trunc(number);
  return whole && is_digit(symbol[symbol.starts_with('-') ? 1 : 0])
             ? std::optional(std::to_string(static_cast<int>(number)))
             : std::nullopt;
}

// The 3 of `int m[2][3] =`, by which C cuts a flat list into rows; else 0.
std::size_t declared_width(std::string_view text) {
  const std::string_view declaration = trim(text.substr(0, text.substr(0, 200).find('=')));
  if (declaration.size() >= 200 || !declaration.ends_with(']') || !contains(declaration, "]["))
    return 0;
  const std::string_view side = declaration.substr(declaration.rfind('[') + 1);
  return std::max<std::int64_t>(to_integer(trim(side.substr(0, side.size() - 1))).value_or(0), 0);
}

// Like for_each_row, but ["S.#", "..E"] is two rows, not two cells, and so may a flat C array be.
void for_each_grid_row(std::string_view text, const Where& where, std::string_view symbols,
                       const std::function<void(const Row&)>& visit) {
  const std::size_t width = declared_width(text);
  for_each_row(text, where, {symbols}, [&](const Row& row) {
    if (width > 1 && !row.strings && row.items.size() > width && row.items.size() % width == 0) {
      for (auto at = row.items.begin(); at != row.items.end(); at += width) {
        visit({{at, at + width}, row.line});
      }
      return;
    }
    if (!row.strings || character_count(row.items.front()) == 1) return visit(row);
    for (const std::string_view& item : row.items) {
      visit({{item}, row.line, row.after_gap && &item == row.items.data()});
    }
  });
}

// A row of one item has a cell for each character.
std::size_t width_of(const Row& row) {
  return row.items.size() == 1 ? character_count(row.items[0]) : row.items.size();
}

// What a first pass learns: enough to tell the lines above the map from the map.
class Outline {
 public:
  explicit Outline(std::string_view symbols) { note_characters({{symbols}}); }

  std::size_t widest() const { return widest_; }

  void add(const Row& row) {
    if (top_.size() < kMostHeadings) top_.push_back(row);
    if (rows_ >= kMostHeadings) note_characters(row);
    ++rows_;
    last_width_ = width_of(row);
    widest_ = std::max(widest_, last_width_);
  }

  std::size_t count_headings(const Where& where) {
    for (std::size_t i = top_.size(); i-- > 0;) {
      if (i + 1 < rows_ && (is_size_line(i, where) || is_title(top_[i]))) {
        if (i == 0 || is_title(top_[0])) {
          for (std::size_t j = 0; j <= i; ++j) refuse_hidden_row(top_[j], where);
          return i + 1;
        }
      }
      note_characters(top_[i]);
    }
    return 0;
  }

 private:
  static constexpr std::size_t kMostHeadings = 2;

  void note_characters(const Row& row) {
    for (const std::string_view item : row.items) {
      for (const char c : item) below_[static_cast<unsigned char>(c)] = true;
    }
  }
  bool is_below(char c) const { return below_[static_cast<unsigned char>(c)]; }

  // Words, mostly in characters that the map does not use, which would not do for a row of it.
  bool is_title(const Row& row) const {
    std::size_t all = 0, foreign = 0, letters = 0;
    for (const std::string_view item : row.items) {
      all += item.size();
      for (const char c : item) {
        foreign += is_below(c) ? 0 : 1;
        letters += !is_below(c) && (is_letter(c) || !is_ascii(c)) ? 1 : 0;
      }
    }
    const bool has_long_items = row.items.size() > 1 && all > 2 * row.items.size();
    return (width_of(row) != last_width_ || has_long_items) && letters >= 3 && 2 * foreign > all;
  }

  // A first row with a label, a remark or a mistyped cell can look like a title. Dropping it would
  // silently change the map.
  void refuse_hidden_row(const Row& row, const Where& where) const {
    if (!is_title(row)) return;
    const auto is_a_cell = [&](std::string_view text) {
      return std::ranges::all_of(text, [&](char c) { return is_below(c); });
    };
    std::size_t run = 0, longest = 0;
    for (const std::string_view item : row.items) {
      for (const std::string_view character : characters_of(item)) {
        if (character == " " || count_wide_separators(character) > 0) continue;
        run = is_a_cell(character) ? run + 1 : 0;
        longest = std::max(longest, run);
      }
    }
    const std::size_t cells = std::ranges::count_if(row.items, is_a_cell);
    const bool mostly_cells = row.items.size() == last_width_ && 2 * cells >= last_width_;
    if (longest < std::max<std::size_t>(last_width_, 2) && !mostly_cells) return;
    throw InputError(where.at_line(row.line),
                     "this line could be a title, or the map's first row; delete it if it is a "
                     "title, or else leave only the row's cells on it");
  }

  // "rows cols", "cols rows", "5x5", or "n" for a square.
  bool is_size_line(std::size_t i, const Where& where) const {
    const Row& row = top_[i];
    const auto sides = row.items.size() == 1 ? split(row.items[0], "x×") : row.items;
    if (sides.empty() || sides.size() > 2) return false;
    const auto first = to_integer(sides.front()), last = to_integer(sides.back());
    if (!first || !last) return false;
    const auto height = static_cast<std::int64_t>(rows_ - i - 1);
    const auto width = static_cast<std::int64_t>(last_width_);
    const bool fits = (first == height && last == width) || (first == width && last == height);
    const bool could_be_a_row = width_of(row) == last_width_ && is_below(row.items[0][0]);
    if (could_be_a_row && fits && is_below(row.items.back()[0]) && width > 1 && height > 1) {
      throw InputError(where.at_line(row.line),
                       "this line could be the map's size or its first row; delete it if it is "
                       "the size, or give the rows as a YAML list");
    }
    if (!fits && row.items.size() == 2 && width_of(row) != last_width_ && (first > 1 || last > 1)) {
      throw InputError(where.at_line(row.line),
                       "this line looks like a size, but the map below it has " +
                           counted(height, "row") + " and ends with a row of " +
                           counted(width, "cell"));
    }
    return fits && !could_be_a_row;
  }

  std::vector<Row> top_;
  std::array<bool, 256> below_{};  // the characters in the rows under the one being judged
  std::size_t rows_ = 0;
  std::size_t last_width_ = 0;
  std::size_t widest_ = 0;
};

void add_row(GridBuilder& builder, const Row& row) {
  if (row.after_gap) builder.add_gap();
  if (row.items.size() == 1) {
    builder.add_characters(row.items[0], row.line);
  } else {
    for (const std::string_view item : row.items) builder.add_cell(item, row.line);
  }
}

bool is_cell(const Node& node) {
  if (node.is_list()) return false;
  const std::string& text = node.text("a cell of the grid");
  return character_count(text) == 1 || (is_integer(text) && !node.is_quoted());
}

// The outer list holds rows or levels; an inner one holds a row's cells, or a level's rows.
void add_list(GridBuilder& builder, const Node& list, std::string_view symbols, bool outer) {
  const std::vector<Node>& items = list.items("the grid");
  if (!outer && std::all_of(items.begin(), items.end(), is_cell)) {
    for (const Node& item : items) builder.add_cell(item.text("a cell"), list.where().line);
    return builder.end_row(list.where().line);
  }
  for (const Node& item : items) {
    if (item.is_list()) {
      add_list(builder, item, symbols, false);
      continue;
    }
    const std::string& text = item.text("a row of the grid");
    if (trim(text).empty()) builder.add_gap();
    for_each_grid_row(text, item.where(), symbols, [&](const Row& row) {
      add_row(builder, row);
      builder.end_row(row.line);
    });
    if (contains(text, '\n')) builder.add_gap();
  }
  builder.add_gap();
}

}  // namespace

Where WrittenGrid::where_is(Cell cell) const {
  if (row_lines.empty()) return where;
  return where.at_line(row_lines[static_cast<std::size_t>(cell.level) * grid->rows + cell.row]);
}

void GridBuilder::add_cell(std::string_view symbol, int line) {
  const std::optional<std::string> whole = whole_number_in(symbol);
  if (grid_.append(whole ? *whole : symbol)) return;
  throw InputError(written_.where.at_line(line),
                   "the map has too many different symbols, at " + in_quotes(symbol));
}

void GridBuilder::add_characters(std::string_view characters, int line) {
  if (all_ascii(characters)) return grid_.append_characters(characters);
  for (const std::string_view character : characters_of(characters)) add_cell(character, line);
}

void GridBuilder::end_row(int line) {
  const std::size_t width = grid_.size() - static_cast<std::size_t>(grid_.rows) * grid_.cols;
  const auto refuse = [&](const std::string& why) {
    throw InputError(written_.where.at_line(line), why);
  };
  if (width == 0) refuse("this row of the map is empty");
  if (grid_.size() > limits::kCells) {
    check_map_size(1, grid_.rows + 1, static_cast<std::int64_t>(width), written_.where);
  }
  if (grid_.rows == 0) grid_.cols = static_cast<int>(width);
  if (static_cast<int>(width) != grid_.cols) {
    refuse("the map is ragged: this row has " + counted(width, "cell") + ", but the first (line " +
           std::to_string(written_.row_lines.front()) + ") has " + std::to_string(grid_.cols) +
           (contains(trim(written_.where.at_line(line).quote()), "  ")
                ? "; if blanks are floor, give floor: \" \""
                : ""));
  }
  ++grid_.rows;
  written_.row_lines.push_back(line);
}

void GridBuilder::add_gap() {
  std::vector<int>& gaps = written_.gaps;
  if (grid_.rows > 0 && (gaps.empty() || gaps.back() != grid_.rows)) gaps.push_back(grid_.rows);
}

WrittenGrid GridBuilder::finish(int levels) {
  if (grid_.rows == 0) throw InputError(written_.where, "the map is empty");
  std::erase(written_.gaps, grid_.rows);
  grid_.levels = levels;
  grid_.rows /= levels;
  written_.grid = std::make_shared<Grid>(std::move(grid_));
  return std::move(written_);
}

WrittenGrid read_grid(std::string_view text, const Where& where, std::string_view symbols) {
  Outline outline(symbols);
  std::size_t cells = 0;
  for_each_grid_row(text, where, symbols, [&](const Row& row) {
    outline.add(row);
    if ((cells += width_of(row)) <= limits::kCells) return;
    throw InputError(where.at_line(row.line),
                     "the map passes the limit of " + counted(limits::kCells, "cell") + " here");
  });
  std::size_t headings = outline.count_headings(where);

  GridBuilder builder(where);
  builder.reserve(cells);
  std::optional<int> indent;
  for_each_grid_row(text, where, symbols, [&](const Row& row) {
    if (headings > 0) {
      --headings;
      return;
    }
    if (row.indent != indent.value_or(row.indent)) {
      throw InputError(where.at_line(row.line),
                       "this row and the one above begin in different columns; write a value in "
                       "every cell");
    }
    if (indent && row.after_gap && contains(symbols, ' ')) {
      throw InputError(where.at_line(row.line),
                       "the empty line above could be a row of floor or no row at all; delete it, "
                       "or write that row with '.' and give floor: \" .\"");
    }
    indent = row.indent;
    add_row(builder, row);
    // Where a blank is a symbol, editors still drop those that end a line.
    if (contains(symbols, ' '))
      builder.add_characters(std::string(outline.widest() - width_of(row), ' '), row.line);
    builder.end_row(row.line);
  });
  return builder.finish();
}

WrittenGrid read_grid(const Node& node, std::string_view symbols) {
  if (!node.is_list()) return read_grid(node.text("'grid'"), node.where(), symbols);
  GridBuilder builder(node.where());
  add_list(builder, node, symbols, true);
  return builder.finish();
}

}  // namespace lab
