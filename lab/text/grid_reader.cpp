#include "text/grid_reader.hpp"

#include <algorithm>
#include <optional>

#include "core/limits.hpp"
#include "core/message.hpp"
#include "text/grid_outline.hpp"
#include "text/numbers.hpp"
#include "text/phrases.hpp"
#include "text/rows.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

// Like for_each_row, but ["S.#", "..E"] is two rows, not two cells, and so may a flat C array be.
void for_each_grid_row(const DataText& data, const std::function<void(const Row&)>& visit) {
  const std::size_t width = data.declared_width;
  for_each_row(data, [&](const Row& row) {
    if (width > 1 && !row.strings && row.items.size() > width && row.items.size() % width == 0) {
      check_filled(row, data.where);
      for (auto at = row.items.begin(); at != row.items.end(); at += width) {
        visit({{at, at + width}, row.line});
      }
      return;
    }
    if (!row.strings || character_count(row.items.front()) == 1) return visit(row);
    check_filled(row, data.where);
    for (const std::string_view& item : row.items) {
      visit({{item}, row.line, row.after_gap && &item == row.items.data()});
    }
  });
}

void add_row(GridBuilder& builder, const Row& row, const Where& file) {
  check_filled(row, file);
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
    const DataText data = find_data(text, item.where(), {symbols});
    builder.add_notes(data.notes);
    for_each_grid_row(data, [&](const Row& row) {
      add_row(builder, row, data.where);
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
  if (symbol.size() == 1 ? grid_.append(symbol) : grid_.append(without_zero_fraction(symbol)))
    return;
  throw InputError(
      written_.where.at_line(line),
      tr("the map has too many different symbols, at {symbol}", {{"symbol", in_quotes(symbol)}}));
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
  if (width == 0) refuse(tr("this row of the map is empty"));
  if (grid_.size() > limits::kCells) {
    check_map_size(1, grid_.rows + 1, static_cast<std::int64_t>(width), written_.where);
  }
  if (grid_.rows == 0) grid_.cols = static_cast<int>(width);
  if (static_cast<int>(width) != grid_.cols) {
    const bool has_blanks = contains(trim(written_.where.at_line(line).quote()), "  ");
    refuse(statements(
        {tr_n("the map is ragged: this row has {n} cell, but the first (line {line}) has {first}",
              "the map is ragged: this row has {n} cells, but the first (line {line}) has {first}",
              width, {{"line", written_.row_lines.front()}, {"first", grid_.cols}}),
         has_blanks ? tr("if blanks are floor, give floor: \" \"") : ""}));
  }
  ++grid_.rows;
  written_.row_lines.push_back(line);
}

void GridBuilder::add_notes(const Notes& notes) {
  written_.notes.insert(written_.notes.end(), notes.begin(), notes.end());
}

void GridBuilder::add_gap() {
  std::vector<int>& gaps = written_.gaps;
  if (grid_.rows > 0 && (gaps.empty() || gaps.back() != grid_.rows)) gaps.push_back(grid_.rows);
}

WrittenGrid GridBuilder::finish(int levels) {
  if (grid_.rows == 0) throw InputError(written_.where, tr("the map is empty"));
  std::erase(written_.gaps, grid_.rows);
  grid_.levels = levels;
  grid_.rows /= levels;
  written_.grid = std::make_shared<Grid>(std::move(grid_));
  return std::move(written_);
}

WrittenGrid read_grid(std::string_view text, const Where& where, std::string_view symbols) {
  DataText data = find_data(text, where, {symbols});
  GridOutline outline(symbols);
  std::size_t cells = 0;
  for_each_grid_row(data, [&](const Row& row) {
    outline.add(row);
    if ((cells += width_of(row)) <= limits::kCells) return;
    throw InputError(where.at_line(row.line),
                     tr_n("the map passes the limit of {n} cell here",
                          "the map passes the limit of {n} cells here", limits::kCells));
  });
  std::size_t headings = outline.count_headings(where, data.notes);

  GridBuilder builder(where);
  builder.reserve(cells);
  builder.add_notes(data.notes);
  std::optional<std::size_t> indent;
  for_each_grid_row(data, [&](const Row& row) {
    if (headings > 0) {
      --headings;
      return;
    }
    if (row.indent != indent.value_or(row.indent)) {
      throw InputError(
          where.at_line(row.line),
          tr("this row and the one above begin in different columns; write a value in every cell"));
    }
    if (indent && row.after_gap && contains(symbols, ' ')) {
      throw InputError(where.at_line(row.line),
                       tr("the empty line above could be a row of floor or no row at all; delete "
                          "it, or write that row with '.' and give floor: \" .\""));
    }
    indent = row.indent;
    add_row(builder, row, where);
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
