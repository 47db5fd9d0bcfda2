#include "text/grid_outline.hpp"

#include <algorithm>

#include "core/message.hpp"
#include "text/lookalikes.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

constexpr std::size_t kMostGridHeadings = 2;

}  // namespace

std::size_t width_of(const Row& row) {
  return row.items.size() == 1 ? character_count(row.items[0]) : row.items.size();
}

void GridOutline::add(const Row& row) {
  if (++rows_ <= kMostGridHeadings) {
    top_.push_back(row);
  } else {
    note_characters(row);
  }
  last_width_ = width_of(row);
  widest_ = std::max(widest_, last_width_);
}

std::size_t GridOutline::count_headings(const Where& file, Notes& notes) {
  for (std::size_t i = top_.size(); i-- > 0;) {
    if (i + 1 < rows_ && (is_size_line(i, file) || is_title(top_[i])) &&
        (i == 0 || is_title(top_[0]))) {
      for (std::size_t j = 0; j <= i; ++j) {
        refuse_hidden_row(top_[j], file);
        notes.push_back({file.at_line(top_[j].line),
                         is_title(top_[j]) ? tr("{text} was skipped as a title.",
                                                {{"text", in_quotes(text_of(top_[j]))}})
                                           : tr("{text} was skipped as the map's size.",
                                                {{"text", in_quotes(text_of(top_[j]))}})});
      }
      return i + 1;
    }
    note_characters(top_[i]);
  }
  // The second row would otherwise be blamed for differing from the first.
  if (rows_ > 2 && !is_cell_text(" ") && width_of(top_[0]) != last_width_ &&
      width_of(top_[1]) == last_width_) {
    throw InputError(file.at_line(top_[0].line),
                     tr_n("the map is ragged: this row has {n} cell, but the next has {next}; "
                          "delete the line if it is not a row",
                          "the map is ragged: this row has {n} cells, but the next has {next}; "
                          "delete the line if it is not a row",
                          width_of(top_[0]), {{"next", last_width_}}));
  }
  return 0;
}

void GridOutline::note_characters(const Row& row) {
  for (const std::string_view item : row.items) {
    for (const char c : item) {
      if (is_ascii(c)) ascii_below_[static_cast<unsigned char>(c)] = true;
    }
    if (all_ascii(item)) continue;
    for (const std::string_view character : characters_of(item)) others_below_.insert(character);
  }
}

bool GridOutline::is_cell_text(std::string_view text) const {
  const std::vector<std::string_view> characters = characters_of(text);
  return std::all_of(characters.begin(), characters.end(), [&](std::string_view c) {
    return is_ascii(c[0]) ? ascii_below_[static_cast<unsigned char>(c[0])]
                          : others_below_.contains(c);
  });
}

// Words, mostly in characters that the map does not use, which would not do for a row of it.
bool GridOutline::is_title(const Row& row) const {
  const std::string text = text_of(row);
  if (!has_word(text)) return false;
  std::size_t all = 0, foreign = 0;
  std::set<std::string_view> different;
  for (const std::string_view character : characters_of(text)) {
    if (character == " ") continue;
    all += character.size();
    if (is_cell_text(character)) continue;
    foreign += character.size();
    different.insert(character);
  }
  const bool has_long_items = row.items.size() > 1 && all > 2 * row.items.size();
  // "ooo" or "口口口" is a row in the wrong symbol.
  const bool varied =
      different.size() >= 3 || (!all_ascii(text) && foreign <= 3 * different.size());
  return (width_of(row) != last_width_ || has_long_items) && varied && 2 * foreign > all;
}

// A first row with a label, a remark or a mistyped cell can look like a title.
void GridOutline::refuse_hidden_row(const Row& row, const Where& file) const {
  if (!is_title(row)) return;
  std::size_t run = 0, longest = 0, known = 0, all = 0;
  for (const std::string_view item : row.items) {
    for (const std::string_view character : characters_of(item)) {
      if (character == " " || character == "\u3000") continue;
      const bool is_cell = is_cell_text(character) || (all == 0 && character == "S");
      run = is_cell ? run + 1 : 0;
      longest = std::max(longest, run);
      known += is_cell ? 1 : 0;
      ++all;
    }
  }
  const std::size_t cells = std::count_if(row.items.begin(), row.items.end(), [&](auto item) {
    return !item.empty() && is_cell_text(item);
  });
  const bool mostly_cells = (row.items.size() == last_width_ && 2 * cells >= last_width_) ||
                            (2 * known >= last_width_ && 2 * known > all);
  if (longest < std::max<std::size_t>(last_width_, 2) && !mostly_cells) return;
  throw InputError(file.at_line(row.line),
                   tr("this line could be a title, or the map's first row; delete it if it is a "
                      "title, or else leave only the row's cells on it"));
}

// "rows cols", "cols rows", "5x5", or "n" for a square.
bool GridOutline::is_size_line(std::size_t i, const Where& file) const {
  const Row& row = top_[i];
  const auto sides = row.items.size() == 1 ? split(row.items[0], "x×") : row.items;
  if (sides.empty() || sides.size() > 2) return false;
  const auto first = to_integer(sides.front()), last = to_integer(sides.back());
  if (!first || !last) return false;
  const auto height = static_cast<std::int64_t>(rows_ - i - 1);
  const auto width = static_cast<std::int64_t>(last_width_);
  const bool fits = (first == height && last == width) || (first == width && last == height);
  const bool could_be_a_row =
      width_of(row) == last_width_ && is_cell_text(row.items[0].substr(0, 1));
  if (could_be_a_row && fits && is_cell_text(row.items.back().substr(0, 1)) && width > 1 &&
      height > 1) {
    throw InputError(file.at_line(row.line),
                     tr("this line could be the map's size or its first row; delete it if it is "
                        "the size, or give the rows as a YAML list"));
  }
  if (!fits && row.items.size() == 2 && width_of(row) != last_width_ && (first > 1 || last > 1)) {
    throw InputError(file.at_line(row.line),
                     tr_n("this line looks like a size, but the map below it has {n} row and ends "
                          "with a row of {cells}",
                          "this line looks like a size, but the map below it has {n} rows and ends "
                          "with a row of {cells}",
                          height, {{"cells", tr_n("{n} cell", "{n} cells", width)}}));
  }
  return fits && !could_be_a_row;
}

}  // namespace lab
