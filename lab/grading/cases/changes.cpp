#include "grading/cases/changes.hpp"

#include <algorithm>
#include <numeric>

#include "grading/cases/map_drawer.hpp"
#include "grading/cases/value_changes.hpp"
#include "judge/promises.hpp"

namespace lab::grading {
namespace {

constexpr std::array<Cell, 4> kSides = {Cell{0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};

class MapChanger {
 public:
  MapChanger(const Layout& layout, const CaseInput& input, const std::vector<Cell>& route,
             Random& random)
      : layout_(layout), input_(input), route_(route), random_(random), grid_(*input.map->grid) {}

  Grid change(Changes changes) {
    const Palette& palette = layout_.palette;
    const std::uint64_t dice = changes == Changes::kMoreSymbols ? 0 : random_.below(100);
    const Cell cell = some_cell();
    const Cell side = random_.pick(kSides);
    if (dice < 40) {
      const std::string symbol = draw_symbol(palette, input_, random_);
      add_symbol(cell, symbol);
      if (layout_.comes_in_pairs(symbol)) {
        add_symbol(grid_.cell(random_.below(grid_.size())), symbol);
      } else if (random_.percent(50)) {  // a door needs its key
        const std::string second = draw_symbol(palette, input_, random_);
        add_symbol(some_cell(), second);
      }
    } else if (dice < 65) {
      if (grid_.contains(cell + side)) put(cell, symbol_at(cell + side));
    } else if (dice < 75) {
      const std::size_t other = random_.below(grid_.size());
      const std::string here = symbol_at(cell);
      set_symbol(grid_, grid_.index(cell), grid_.symbol(other));
      set_symbol(grid_, other, here);
    } else {
      const bool wall = !palette.walls.empty() && random_.percent(50);
      const std::string symbol = wall                  ? random_.pick(palette.walls)
                                 : random_.percent(50) ? palette.floor
                                                       : symbol_at(some_cell());
      Cell at = cell;
      for (std::int64_t left = random_.between(1, 3); left > 0 && grid_.contains(at); --left) {
        put(at, symbol);
        at = at + side;
      }
    }
    return std::move(grid_);
  }

 private:
  // A change counts most on the route.
  Cell some_cell() {
    return !route_.empty() && random_.percent(60) ? random_.pick(route_)
                                                  : grid_.cell(random_.below(grid_.size()));
  }

  std::string symbol_at(Cell cell) const { return grid_.symbol(grid_.index(cell)); }

  void add_symbol(Cell cell, const std::string& symbol) {
    const Palette& palette = layout_.palette;
    if (palette.has_plain_floor && symbol_at(cell) != palette.floor) return;
    put(cell, symbol);
  }

  void put(Cell cell, const std::string& symbol) {
    if (layout_.is_single_mark(symbol_at(cell)) || layout_.is_single_mark(symbol)) return;
    set_symbol(grid_, grid_.index(cell), symbol);
  }

  const Layout& layout_;
  const CaseInput& input_;
  const std::vector<Cell>& route_;
  Random& random_;
  Grid grid_;
};

// For each line of the new map, the one of the old that it copies.
std::vector<int> source_lines(int old_count, int count, Random& random) {
  std::vector<int> lines(old_count);
  std::iota(lines.begin(), lines.end(), 0);
  for (int i = old_count; i < count / old_count * old_count; ++i) lines.push_back(i % old_count);
  while (std::ssize(lines) < count) lines.push_back(static_cast<int>(random.below(old_count)));
  random.shuffle(lines);
  lines.resize(count);
  std::sort(lines.begin(), lines.end());
  if (random.percent(30)) std::reverse(lines.begin(), lines.end());
  return lines;
}

// What takes the place of the copies of a symbol that must not be repeated.
std::string stand_in(const Layout& layout, const Grid& old, Cell cell, Random& random) {
  if (layout.promises.goal_in_border && old.codes[old.index(cell)] == layout.goal.mark) {
    return layout.palette.walls.front();
  }
  const Cell next = cell + random.pick(kSides);
  if (layout.palette.has_plain_floor || !old.contains(next)) return layout.palette.floor;
  const std::string symbol = old.symbol(old.index(next));
  return layout.is_single_mark(symbol) ? layout.palette.floor : symbol;
}

CaseInput resized(const Layout& layout, CaseInput input, int rows, int cols, Random& random) {
  const std::shared_ptr<const Grid> old = input.map->grid;
  const std::vector<int> row_from = source_lines(old->rows, rows, random);
  const std::vector<int> col_from = source_lines(old->cols, cols, random);
  std::vector<std::string> copies(old->size());  // where that is not the symbol itself
  for (std::size_t i = 0; i < old->size(); ++i) {
    const std::string symbol = old->symbol(i);
    if (layout.is_single_mark(symbol) || layout.times(symbol, input).second < judge::kAnyNumber) {
      copies[i] = stand_in(layout, *old, old->cell(i), random);
    }
  }
  Grid grid{old->levels, rows, cols, "", old->long_symbols};
  std::vector<bool> placed(old->size());
  for (int line = 0; line < grid.levels * rows; ++line) {
    for (const int col : col_from) {
      const std::size_t from = old->index({line / rows, row_from[line % rows], col});
      grid.append(placed[from] && !copies[from].empty() ? copies[from] : old->symbol(from));
      placed[from] = true;
    }
  }
  for (auto& [name, field] : input.fields) {
    for (judge::Value& value : field.items) {
      Cell* cell = std::get_if<Cell>(&value);
      if (cell == nullptr) continue;
      cell->row = std::find(row_from.begin(), row_from.end(), cell->row) - row_from.begin();
      cell->col = std::find(col_from.begin(), col_from.end(), cell->col) - col_from.begin();
    }
  }
  layout.put_size({grid.levels, rows, cols}, input);
  set_map(input, std::move(grid));
  return input;
}

}  // namespace

std::vector<Example> lengthen(Solver& solver, const Example& example, Changes changes, int count,
                              Random& random, std::optional<std::uint64_t> max_depth) {
  CaseInput input = example.input;
  std::optional<Preview> best = solver.preview(input, max_depth);
  std::optional<CaseInput> longer, without_route;
  for (int i = 0; i < count && best && best->status != Status::kUnreachable; ++i) {
    CaseInput changed = input;
    if (input.map && (changes == Changes::kMoreSymbols || random.percent(90))) {
      set_map(changed, MapChanger(solver.layout(), input, best->route, random).change(changes));
    } else {
      change_a_value(solver.layout(), changed, random);
    }
    std::optional<Preview> next = solver.preview(changed, max_depth);
    if (next && next->status == Status::kUnreachable) {
      without_route = std::move(changed);
    } else if (next && next->figure >= best->figure) {
      if (next->figure > best->figure) longer = changed;
      input = std::move(changed);
      best = std::move(next);
    }
  }
  std::vector<Example> results;
  for (const std::optional<CaseInput>& one : {longer, without_route, std::optional(input)}) {
    if (auto solved = one ? solver.solve(*one) : std::nullopt) results.push_back(*solved);
  }
  return results;
}

std::optional<Example> resize(Solver& solver, const Example& example, int rows, int cols,
                              Random& random) {
  constexpr int kTries = 6;
  for (int i = 0; i < kTries && example.input.map && rows > 0 && cols > 0; ++i) {
    const CaseInput input = resized(solver.layout(), example.input, rows, cols, random);
    const std::optional<Preview> preview = solver.preview(input);
    if (preview && preview->status == example.status) return solver.solve(input);
    if (!preview && solver.was_too_large()) break;
  }
  return std::nullopt;
}

std::optional<Example> cut_off(Solver& solver, const Example& example, const std::string& wall,
                               Random& random) {
  constexpr int kCuts = 4;
  CaseInput input = example.input;
  for (int cut = 0; cut <= kCuts && input.map && !wall.empty(); ++cut) {
    const std::optional<Preview> preview = solver.preview(input);
    if (preview && preview->status == Status::kUnreachable) return solver.solve(input);
    if (!preview || preview->route.size() < 3) break;
    const std::int64_t last = std::ssize(preview->route) - 2;
    Grid grid = *input.map->grid;
    set_symbol(grid, grid.index(preview->route[random.between(last - last / 8, last)]), wall);
    set_map(input, std::move(grid));
  }
  return std::nullopt;
}

}  // namespace lab::grading
