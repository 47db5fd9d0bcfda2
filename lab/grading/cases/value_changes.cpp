#include "grading/cases/value_changes.hpp"

#include <algorithm>

namespace lab::grading {
namespace {

using judge::Field;
using Values = std::vector<judge::Value>;

// Whether the list can gain or lose a row with no other change to the input.
bool is_of_any_length(const Layout& layout, const Field& list) {
  if (!list.count || list.count->name.empty()) return false;
  const std::string& count = list.count->name;
  const Fields fields = layout.declaration.fields();
  return !layout.bounds.contains(count) && !layout.is_side(count) &&
         std::count_if(fields.begin(), fields.end(), [&](const Field* field) {
           return field->count && field->count->name == count;
         }) == 1;
}

// Whether the edge that begins at `first` is a loop, or has the ends of another.
bool is_loop_or_repeat(const Values& items, std::size_t width, std::size_t first) {
  const auto ends = std::minmax(items[first], items[first + 1]);
  for (std::size_t other = 0; other < items.size(); other += width) {
    if (other != first && std::minmax(items[other], items[other + 1]) == ends) return true;
  }
  return ends.first == ends.second;
}

void redraw(const Layout& layout, const Field& field, const CaseInput& input, std::size_t at,
            bool nearby, Values& items, Random& random) {
  const judge::Item& item = field.each[at % field.each.size()];
  if (auto* number = std::get_if<std::int64_t>(&items[at])) {
    const auto [low, high] = layout.range_of(field, item, input);
    *number =
        nearby ? std::clamp(*number + random.between(-4, 4), low, high) : random.between(low, high);
  } else if (const Symbols words = layout.choices_of(field); !words.empty()) {
    if (item.type == judge::Item::Type::kWord) items[at] = random.pick(words);
  }
}

}  // namespace

void change_a_value(const Layout& layout, CaseInput& input, Random& random) {
  Fields fields = layout.declaration.fields();
  std::erase_if(fields, [&](const Field* field) {
    return layout.gives_a_size(field->name) || input.fields.at(field->name).items.empty();
  });
  if (fields.empty()) return;
  // A list has more to change than a single value has.
  const Field* first = random.pick(fields);
  const Field& field = first->count ? *first : *random.pick(fields);
  Values items = input.fields.at(field.name).items;
  const std::size_t width = field.each.size(), at = random.below(items.size());
  std::vector<std::size_t> changed = {at - at % width};
  const auto row = items.begin() + static_cast<std::ptrdiff_t>(changed[0]);
  const std::uint64_t dice = random.below(100);
  if (dice < 10 && is_of_any_length(layout, field)) {
    items.erase(row, row + std::ssize(field.each));
    changed.clear();
  } else if (dice < 25 && is_of_any_length(layout, field)) {
    const Values copy(row, row + std::ssize(field.each));
    changed = {items.size()};
    items.insert(items.end(), copy.begin(), copy.end());
    redraw(layout, field, input, changed[0] + at % width, random.percent(50), items, random);
  } else if (dice < 40 && field.count) {
    changed.push_back(random.below(items.size() / width) * width);
    std::swap(items[at], items[changed[1] + at % width]);
  } else {
    // Points that lie far apart make a search long, and not more telling.
    redraw(layout, field, input, at, layout.states_are_points || dice < 80, items, random);
  }
  for (const std::size_t edge : changed) {
    if (layout.holds_edges(field) && is_loop_or_repeat(items, width, edge)) return;
  }
  set_rows(field, std::move(items), input);
}

std::vector<Example> more_queries(Solver& solver, const Example& example, std::int64_t wanted,
                                  Random& random) {
  const Layout& layout = solver.layout();
  const Board board = solver.bind(example.input).space->board();
  Values words;  // those that the case knows
  for (const auto& [name, field] : example.input.fields) {
    std::copy_if(
        field.items.begin(), field.items.end(), std::back_inserter(words),
        [](const judge::Value& value) { return std::holds_alternative<std::string>(value); });
  }
  std::vector<Example> queries;
  for (std::int64_t tries = 0; std::ssize(queries) < wanted && tries < 4 * wanted + 8; ++tries) {
    CaseInput input = example.input;
    for (const Field* field : layout.declaration.fields()) {
      if (!layout.declaration.is_in_query(field->name) || layout.gives_a_size(field->name))
        continue;
      Values& items = input.fields.at(field->name).items;
      for (std::size_t at = 0; at < items.size(); ++at) {
        if (std::holds_alternative<std::string>(items[at])) items[at] = random.pick(words);
        if (std::holds_alternative<Cell>(items[at]) && board.grid) {
          items[at] = board.grid->cell(random.below(board.grid->size()));
        }
        redraw(layout, *field, input, at, false, items, random);
      }
    }
    if (std::optional<Example> query = solver.solve(input)) queries.push_back(std::move(*query));
  }
  return queries;
}

const Field* block_route(Solver& solver, CaseInput& input, int share) {
  const Layout& layout = solver.layout();
  for (const Field* list : layout.declaration.fields()) {
    if (!is_of_any_length(layout, *list) || layout.holds_edges(*list)) continue;
    const std::optional<Preview> preview = solver.preview(input);
    if (!preview || preview->path.size() < 3) return nullptr;
    CaseInput one_row = input;
    const std::string& state = preview->path[1 + (preview->path.size() - 3) * share / 100];
    if (!layout.put_text({list}, state, one_row) || one_row.amount(*list->count) != 1) continue;
    Values items = one_row.fields.at(list->name).items;
    const Values& old = input.fields.at(list->name).items;
    items.insert(items.begin(), old.begin(), old.end());
    // A list that is full gives up its first row.
    if (input.amount(*list->count) >= layout.most_of(list->count->name, input)) {
      items.erase(items.begin(), items.begin() + std::ssize(list->each));
    }
    set_rows(*list, std::move(items), input);
    return list;
  }
  return nullptr;
}

std::optional<Example> hemmed_in(Solver& solver, CaseInput input, int share) {
  constexpr int kMostWays = 8;  // a knight's
  const Field* list = nullptr;
  int blocks = 0;
  for (; blocks < kMostWays; ++blocks) {
    const Field* longer = block_route(solver, input, share);
    if (longer == nullptr) break;
    list = longer;
  }
  for (int from_the_end = 1; from_the_end <= blocks; ++from_the_end) {
    CaseInput opened = input;
    Values items = input.fields.at(list->name).items;
    const std::int64_t first = std::ssize(items) - from_the_end * std::ssize(list->each);
    if (first < 0) break;
    items.erase(items.begin() + first, items.begin() + first + std::ssize(list->each));
    set_rows(*list, std::move(items), opened);
    std::optional<Example> example = solver.solve(opened);
    if (example && example->found()) return example;
  }
  return std::nullopt;
}

}  // namespace lab::grading
