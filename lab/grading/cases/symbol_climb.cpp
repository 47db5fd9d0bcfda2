#include "grading/cases/symbol_climb.hpp"

namespace lab::grading {
namespace {

constexpr int kChanges = 24;

// One or two at a time, since a door needs its key. Some go on the route, where they count most.
CaseInput with_more_symbols(Solver& solver, const Example& example, const std::string& symbols,
                            Random& random) {
  const Problem problem = solver.bind(example.input);
  const std::vector<State> route = solver.search(problem).path;
  Grid grid = *example.input.map->grid;
  for (std::int64_t left = random.between(1, 2); left > 0; --left) {
    std::size_t at = random.below(grid.size());
    if (!route.empty() && random.percent(60)) {
      const std::optional<Cell> cell = problem.space->cell_of(random.pick(route));
      if (cell && grid.contains(*cell)) at = grid.index(*cell);
    }
    if (grid.symbol(at) != solver.layout().palette.floor.front()) continue;
    set_symbol(grid, at, {random.pick(symbols)});
  }
  CaseInput input = example.input;
  set_map(input, std::move(grid));
  return input;
}

}  // namespace

std::vector<Example> climb_with_symbols(Solver& solver, Example example, Random& random) {
  std::string symbols;
  for (const auto& [symbol, fixed_count] : solver.layout().palette.extras) {
    if (!fixed_count) symbols += symbol;
  }
  std::optional<Example> longer, cut_off;
  for (int i = 0; i < kChanges && !symbols.empty() && example.found(); ++i) {
    std::optional<Example> next = solver.solve(with_more_symbols(solver, example, symbols, random));
    if (!next) continue;
    if (!next->found()) {
      cut_off = std::move(next);
    } else if (next->figure >= example.figure) {
      if (next->figure > example.figure) longer = next;
      example = std::move(*next);
    }
  }
  std::vector<Example> results;
  if (longer) results.push_back(std::move(*longer));
  if (cut_off) results.push_back(std::move(*cut_off));
  if (example.found()) results.push_back(std::move(example));
  return results;
}

}  // namespace lab::grading
