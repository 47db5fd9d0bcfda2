// Puts sizes, states, rows and symbols into a case's input.
#include "grading/cases/layout.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace lab::grading {
namespace {

using judge::Item;

// Takes one value from the front of `words`.
std::optional<judge::Value> take_value(const Layout& layout, const Item& item,
                                       std::span<const std::string>& words) {
  const std::size_t needed = item.type == Item::Type::kCell ? layout.declaration.dimensions : 1;
  if (words.size() < needed) return std::nullopt;
  const std::span<const std::string> own = words.first(needed);
  words = words.subspan(needed);
  if (item.type == Item::Type::kWord) return own[0];
  std::vector<int> at(3 - needed, 0);
  for (const std::string& word : own) {
    const std::optional<std::int64_t> number = to_integer(word);
    if (!number) return std::nullopt;
    if (item.type == Item::Type::kInteger) return *number;
    at.push_back(static_cast<int>(*number) - layout.origin());
  }
  return Cell{at[0], at[1], at[2]};
}

}  // namespace

void Layout::put_size(Cell size, CaseInput& input) const {
  const int lengths[] = {size.col, size.row, size.level};
  for (std::size_t i = 0; i < sides.size() && i < 3; ++i) {
    const std::string& name = sides[sides.size() - 1 - i].name;
    if (!name.empty()) set_number(input, name, lengths[i]);
  }
}

bool Layout::put_words(const Fields& fields, std::span<const std::string> words,
                       CaseInput& input) const {
  for (const judge::Field* field : fields) {
    const bool any_length = field->count && !field->count->name.empty();
    const std::int64_t wanted = field->count ? field->count->number : 1;
    std::vector<judge::Value> items;
    for (std::int64_t repeats = 0; any_length ? !words.empty() : repeats < wanted; ++repeats) {
      for (const Item& item : field->each) {
        std::optional<judge::Value> value = take_value(*this, item, words);
        if (!value) return false;
        items.push_back(std::move(*value));
      }
    }
    set_rows(*field, std::move(items), input);
  }
  return !fields.empty() && words.empty();
}

bool Layout::put_text(const Fields& fields, const std::string& text, CaseInput& input) const {
  if (put_words(fields, words_of(text), input)) return true;
  // The rule may print "1 2 3" where the input has "123", or the other way round.
  const std::string packed = join(words_of(text), "");
  const std::vector<std::string_view> letters = characters_of(packed);
  return put_words(fields, std::vector{packed}, input) ||
         put_words(fields, std::vector<std::string>(letters.begin(), letters.end()), input);
}

bool Layout::put_cell(const End& end, Cell cell, CaseInput& input) const {
  if (!end.mark) {
    const Board board{.origin = origin(), .dimensions = declaration.dimensions};
    return put_words(end.fields, words_of(board.text(cell)), input);
  }
  Grid grid = *input.map->grid;
  if (!grid.contains(cell)) return false;
  for (std::size_t at = 0; (at = grid.codes.find(*end.mark, at)) != std::string::npos; ++at) {
    set_symbol(grid, at, palette.floor);
  }
  set_symbol(grid, grid.index(cell), {*end.mark});
  set_map(input, std::move(grid));
  return true;
}

bool Layout::put_state(const End& end, const StateSpace& space, State state,
                       CaseInput& input) const {
  const std::optional<Cell> cell = space.cell_of(state);
  if (end.mark) return cell && put_cell(end, *cell, input);
  const std::string text = space.format(state);
  if (put_words(end.fields, words_of(text), input)) return true;
  return cell ? put_cell(end, *cell, input) : put_text(end.fields, text, input);
}

void set_number(CaseInput& input, const std::string& name, std::int64_t number) {
  input.fields[name].items = {number};
}

void set_rows(const judge::Field& list, std::vector<judge::Value> items, CaseInput& input) {
  if (list.count && !list.count->name.empty()) {
    set_number(input, list.count->name,
               std::ssize(items) / std::ssize(list.each) - list.count->number);
  }
  input.fields[list.name].items = std::move(items);
}

void set_map(CaseInput& input, Grid grid) {
  input.map = std::make_shared<WrittenGrid>(
      WrittenGrid{std::make_shared<Grid>(std::move(grid)), Where::named("a generated map")});
}

void set_symbol(Grid& grid, std::size_t index, const std::string& symbol) {
  if (symbol.size() == 1 && is_ascii(symbol[0]) && grid.numbers.empty()) {
    grid.codes[index] = symbol[0];
    return;
  }
  // Appending registers a long symbol and its number; the new cell then moves into place.
  if (!grid.append(symbol)) return;
  grid.codes[index] = grid.codes.back();
  grid.codes.pop_back();
  if (grid.numbers.empty()) return;
  grid.numbers[index] = grid.numbers.back();
  grid.numbers.pop_back();
}

}  // namespace lab::grading
