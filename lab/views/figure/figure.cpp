#include "views/figure/figure.hpp"

namespace lab {

Figure figure_of(const StateSpace& space, const Query& query, std::span<const State> path) {
  Figure figure;
  figure.starts = cells_of(space, query.starts);
  figure.path = cells_of(space, path);
  if (query.goal) {
    figure.goals = cells_of(space, query.goal->states);
    figure.goals.insert(figure.goals.end(), query.goal->cells.begin(), query.goal->cells.end());
    if (query.goal->ask_rule && !figure.path.empty()) figure.goals.push_back(figure.path.back());
  }
  return figure;
}

std::vector<Cell> cells_of(const StateSpace& space, std::span<const State> states) {
  std::vector<Cell> cells;
  for (const State state : states) {
    if (const std::optional<Cell> cell = space.cell_of(state)) cells.push_back(*cell);
  }
  return cells;
}

std::vector<CellDistance> distances_of(const StateSpace& space, const SearchLog& log) {
  const std::vector<std::uint32_t> distances = log.distances();
  std::vector<CellDistance> result;
  for (std::size_t i = 0; i < distances.size(); ++i) {
    if (const auto cell = space.cell_of(log.states[i])) result.push_back({*cell, distances[i]});
  }
  return result;
}

}  // namespace lab
