#include "grading/explain/edits.hpp"

#include <algorithm>

namespace lab::grading {
namespace {

constexpr int Cell::*kAxes[] = {&Cell::level, &Cell::row, &Cell::col};
constexpr int kDrawableSide = 32;  // beyond it, finer cuts would not help a reader

// Takes `width` slices out of each axis, from `first` on.
struct Cut {
  Cell first, width;

  // Where a cell ends up. One that was cut out goes to the nearest that is left.
  Cell moved(Cell cell, Cell size) const {
    for (const auto axis : kAxes) {
      if (cell.*axis >= first.*axis) cell.*axis = std::max(cell.*axis - width.*axis, first.*axis);
      cell.*axis = std::min(cell.*axis, size.*axis - 1);
    }
    return cell;
  }
};

Grid cut_grid(const Grid& old, const Cut& cut, Cell size) {
  Grid grid{size.level, size.row, size.col, "", old.long_symbols};
  for (int line = 0; line < size.level * size.row; ++line) {
    for (int col = 0; col < size.col; ++col) {
      Cell from{line / size.row, line % size.row, col};
      for (const auto axis : kAxes)
        from.*axis += from.*axis >= cut.first.*axis ? cut.width.*axis : 0;
      grid.codes += old.codes[old.index(from)];
      if (!old.numbers.empty()) grid.numbers.push_back(old.numbers[old.index(from)]);
    }
  }
  return grid;
}

bool apply(const Layout& layout, const Cut& cut, Cell size, const std::string& side, int width,
           CaseInput& input) {
  set_number(input, side, input.amount({0, side}) - width);
  for (const auto axis : kAxes) size.*axis -= cut.width.*axis;
  for (auto& [name, field] : input.fields) {
    for (judge::Value& value : field.items) {
      if (Cell* cell = std::get_if<Cell>(&value)) *cell = cut.moved(*cell, size);
    }
  }
  if (!input.map) return true;
  const std::shared_ptr<const Grid> old = input.map->grid;
  Grid grid = cut_grid(*old, cut, size);
  for (const End* end : {&layout.start, &layout.goal}) {
    if (!end->mark || grid.codes.find(*end->mark) != std::string::npos) continue;
    const std::size_t was = old->codes.find(*end->mark);
    if (was == std::string::npos) continue;
    set_symbol(grid, grid.index(cut.moved(old->cell(was), size)), {*end->mark});
  }
  set_map(input, std::move(grid));
  return true;
}

std::vector<int> cut_positions(int side, int width) {
  std::vector<int> positions = {side - width, 0};
  for (int at = width; side <= kDrawableSide && at < side - width; at += width)
    positions.push_back(at);
  return positions;
}

// Halves, then quarters and so on, down to single items or to `most` parts.
template <class Add>
void for_each_part(std::size_t size, std::size_t most, const Add& add) {
  for (std::size_t width = size; width > 0 && size / width <= most; width /= 2) {
    for (std::size_t first = 0; first < size; first += width)
      add(first, std::min(first + width, size));
  }
}

// With fewer vertices, the edges of the lost ones go too.
void drop_rows_beyond(const Layout& layout, const std::string& bound, CaseInput& input) {
  for (const judge::Field* list : layout.declaration.fields()) {
    if (!list->count || list->count->name.empty() || list->count->name == bound) continue;
    const std::vector<judge::Value>& items = input.fields.at(list->name).items;
    std::vector<judge::Value> kept;
    for (auto row = items.begin(); row != items.end(); row += std::ssize(list->each)) {
      const bool fits =
          std::equal(list->each.begin(), list->each.end(), row,
                     [&](const judge::Item& item, const judge::Value& value) {
                       return item.range.high.name != bound ||
                              std::get<std::int64_t>(value) <= input.amount(item.range.high);
                     });
      if (fits) kept.insert(kept.end(), row, row + std::ssize(list->each));
    }
    set_rows(*list, std::move(kept), input);
  }
}

}  // namespace

std::vector<Edit> smaller_boards(Solver& solver, const Example& example) {
  const Layout& layout = solver.layout();
  const Cell size{example.sides[0], example.sides[1], example.sides[2]};
  std::map<std::string, std::vector<int Cell::*>> axes_of;  // a square's one number has two
  for (std::size_t i = 0; i < layout.sides.size(); ++i) {
    const std::string& name = layout.sides[i].name;
    if (!name.empty()) axes_of[name].push_back(kAxes[3 - layout.sides.size() + i]);
  }
  std::vector<Edit> edits;
  for (int share = 2; share <= 2 * std::max({size.level, size.row, size.col}); share *= 2) {
    for (const auto& [name, axes] : axes_of) {
      const int side = size.*axes[0], width = side / share;
      for (const int first : width > 0 ? cut_positions(side, width) : std::vector<int>()) {
        for (const int second : axes.size() > 1 ? cut_positions(side, width) : std::vector{first}) {
          Cut cut;
          for (const auto axis : axes) {
            cut.first.*axis = axis == axes[0] ? first : second;
            cut.width.*axis = width;
          }
          edits.emplace_back([&layout, cut, size, side_name = name, width](CaseInput& input) {
            return apply(layout, cut, size, side_name, width, input);
          });
        }
      }
    }
  }
  return edits;
}

std::vector<Edit> shorter_lists(Solver& solver, const Example& example) {
  const Fields fields = solver.layout().declaration.fields();
  std::vector<Edit> edits;
  for (const std::string& count : solver.layout().counts) {
    const auto is_counted = [&](const judge::Field* field) {
      return field->count && field->count->name == count;
    };
    const judge::Amount rows = *(*std::find_if(fields.begin(), fields.end(), is_counted))->count;
    const auto size = static_cast<std::size_t>(example.input.amount(rows));
    for_each_part(size, 64, [&](std::size_t first, std::size_t end) {
      edits.emplace_back([=](CaseInput& input) {
        set_number(input, count, static_cast<std::int64_t>(size - (end - first)) - rows.number);
        for (const judge::Field* field : fields) {
          if (!field->count || field->count->name != count) continue;
          if (field->count->number != rows.number) return false;
          std::vector<judge::Value>& items = input.fields[field->name].items;
          items.erase(items.begin() + first * field->each.size(),
                      items.begin() + end * field->each.size());
        }
        return true;
      });
    });
  }
  return edits;
}

std::vector<Edit> nearer_ends(Solver& solver, const Example& example) {
  std::vector<Edit> edits;
  const Layout& layout = solver.layout();
  if (!example.found() || (!layout.goal.is_given() && !layout.start.is_given())) return edits;
  const std::size_t steps = solver.search(solver.bind(example.input)).steps.value_or(0);
  for (std::size_t by = steps > 0 ? steps - 1 : 0; by > 0; by /= 2) {
    for (const End* end : {&layout.goal, &layout.start}) {
      if (!end->is_given()) continue;
      const std::size_t at = end == &layout.start ? by : steps - by;
      edits.emplace_back([&solver, end, at](CaseInput& input) {
        const Problem problem = solver.bind(input);
        const std::vector<State> path = solver.search(problem).path;
        return at < path.size() && solver.layout().put_state(*end, *problem.space, path[at], input);
      });
    }
  }
  return edits;
}

std::vector<std::size_t> obstacles(const Layout& layout, const CaseInput& input) {
  std::vector<std::size_t> found;
  if (!input.map) return found;
  const Grid& grid = *input.map->grid;
  const std::optional<std::uint8_t> floor = grid.code_of(layout.palette.floor);
  for (std::size_t i = 0; i < grid.size(); ++i) {
    const char code = grid.codes[i];
    if (grid.code(i) != floor && code != layout.start.mark &&
        (code != layout.goal.mark || layout.goal.several)) {
      found.push_back(i);
    }
  }
  return found;
}

std::vector<Edit> fewer_walls(Solver& solver, const Example& example) {
  const Layout& layout = solver.layout();
  const auto cells = std::make_shared<std::vector<std::size_t>>(obstacles(layout, example.input));
  std::vector<Edit> edits;
  const bool drawable = std::max(example.sides[1], example.sides[2]) <= kDrawableSide;
  for_each_part(cells->size(), drawable ? cells->size() : 4,
                [&](std::size_t first, std::size_t end) {
                  edits.emplace_back([&layout, cells, first, end](CaseInput& input) {
                    Grid grid = *input.map->grid;
                    for (std::size_t i = first; i < end; ++i)
                      set_symbol(grid, (*cells)[i], layout.palette.floor);
                    set_map(input, std::move(grid));
                    return true;
                  });
                });
  return edits;
}

std::vector<Edit> lower_numbers(Solver& solver, const Example& example) {
  const Layout& layout = solver.layout();
  std::vector<Edit> edits;
  for (const judge::Field* field : layout.declaration.fields()) {
    const std::string& name = field->name;
    if (!field->is_one_integer() || layout.is_side(name) || layout.counts.contains(name) ||
        name == layout.query_count)
      continue;
    const std::int64_t value = example.input.amount({0, name});
    const std::int64_t least = std::max<std::int64_t>(
        example.input.amount(field->each[0].range.low), std::min<std::int64_t>(value, 0));
    for (std::int64_t by = value - least; by > 0; by /= 2) {
      edits.emplace_back([&layout, name, lower = value - by](CaseInput& input) {
        set_number(input, name, lower);
        drop_rows_beyond(layout, name, input);
        return true;
      });
    }
  }
  return edits;
}

}  // namespace lab::grading
