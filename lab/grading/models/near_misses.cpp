#include "grading/models/near_misses.hpp"

#include <algorithm>
#include <map>

#include "core/message.hpp"
#include "grading/models/faulty_spaces.hpp"
#include "judge/promises.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace lab::grading {
namespace {

// Whether the example's answer tells the near miss from the real problem.
using NearMiss = std::function<bool(const Example&)>;

bool shows_another_answer(const judge::Output& output, const Example& example, CaseResult other) {
  if (other.status != example.status || other.digest != example.digest) return true;
  return other.figure != example.figure && (output.prints_length() || !example.found());
}

// Changes the moves of a state of the space.
using MoveChange = std::function<void(const StateSpace&, State, std::vector<FullMove>&)>;

NearMiss with_moves(Solver& solver, const MoveChange& change) {
  return [&solver, change](const Example& example) {
    const judge::Declaration& declaration = solver.layout().declaration;
    const Problem problem = solver.bind(example.input);
    // A copy of the change, so that it remembers nothing.
    const AlteredSpace space(*problem.space, std::bind_front(change, std::cref(*problem.space)));
    const Result result = make_queue_engine()->search(space, problem.query);
    return shows_another_answer(declaration.output, example,
                                outcome_of({declaration, space, problem.query}, result)) ||
           (declaration.output.first_route && result.path != solver.search(problem).path);
  };
}

NearMiss with_symbol_as(Solver& solver, const std::string& symbol, const std::string& other) {
  return [&solver, symbol, other](const Example& example) {
    if (judge::count_symbol(*example.input.map->grid, symbol) == 0) return false;
    CaseInput input = example.input;
    Grid grid = *input.map->grid;
    for (std::size_t i = 0; i < grid.size(); ++i) {
      if (grid.symbol(i) == symbol) set_symbol(grid, i, other);
    }
    set_map(input, std::move(grid));
    const std::optional<Preview> changed = solver.preview(input);
    return changed && shows_another_answer(solver.layout().declaration.output, example, *changed);
  };
}

void drop_one_way_moves(const StateSpace& space, State from, std::vector<FullMove>& moves) {
  std::vector<State> buffer;
  std::erase_if(moves, [&](const Move& move) {
    const std::span<const State> back = space.successors(move.to, buffer);
    return std::find(back.begin(), back.end(), from) == back.end();
  });
}

MoveChange marking_cells() {
  return [seen = std::set<Cell>()](const StateSpace& space, State from,
                                   std::vector<FullMove>& moves) mutable {
    if (const std::optional<Cell> here = space.cell_of(from)) seen.insert(*here);
    std::erase_if(moves, [&](const Move& move) {
      const std::optional<Cell> cell = space.cell_of(move.to);
      return cell && !seen.insert(*cell).second;
    });
  };
}

std::optional<std::int64_t> steps_by_stack(const Problem& problem, bool reversed) {
  constexpr std::size_t kMostStates = 20'000;
  std::set<State> marked(problem.query.starts.begin(), problem.query.starts.end());
  std::vector<std::pair<State, std::int64_t>> stack;
  for (const State start : marked) stack.emplace_back(start, 0);
  std::vector<State> buffer;
  while (!stack.empty() && marked.size() < kMostStates) {
    const auto [state, steps] = stack.back();
    stack.pop_back();
    if (problem.query.is_goal(*problem.space, state)) return steps;
    const std::span<const State> next = problem.space->successors(state, buffer);
    for (std::size_t i = 0; i < next.size(); ++i) {
      const State to = next[reversed ? next.size() - 1 - i : i];
      if (marked.insert(to).second) stack.emplace_back(to, steps + 1);
    }
  }
  return std::nullopt;
}

NearMiss with_a_stack(Solver& solver, bool reversed) {
  return [&solver, reversed](const Example& example) {
    return example.found() && !example.has_costs && !example.shape.tree &&
           steps_by_stack(solver.bind(example.input), reversed) != example.figure;
  };
}

// As for a program that allows one wall too few to be broken, or has no room for the last.
NearMiss with_number_lowered(Solver& solver, const judge::Field& field, bool at_its_top) {
  return [&solver, &field, at_its_top](const Example& example) {
    CaseInput input = example.input;
    const std::int64_t value = input.amount({0, field.name});
    const auto [low, high] = solver.layout().range_of(field, field.each[0], input);
    if (value == low || (at_its_top && value != high)) return false;
    set_number(input, field.name, value - 1);
    const std::optional<Preview> other = solver.preview(input);
    return other && shows_another_answer(solver.layout().declaration.output, example, *other);
  };
}

std::vector<NearMiss> misread_problems(Solver& solver, const Facts& facts) {
  constexpr std::size_t kMostSymbols = 26, kMostWithWalls = 12;
  const Palette& palette = solver.layout().palette;
  std::vector<NearMiss> misses;
  for (const Palette::Extra& extra : palette.extras) {
    if (palette.extras.size() > kMostSymbols) break;
    misses.push_back(with_symbol_as(solver, extra.symbol, palette.floor));
    if (palette.walls.empty() || palette.extras.size() > kMostWithWalls) continue;
    misses.push_back(with_symbol_as(solver, extra.symbol, palette.walls.front()));
  }
  if (!facts.reversible) misses.push_back(with_moves(solver, drop_one_way_moves));
  if (!facts.states_are_cells && solver.layout().scenario.rule->dimensions() != 0) {
    misses.push_back(with_moves(solver, marking_cells()));
  }
  return misses;
}

// Those that small cases drawn by chance often miss, and so are worth drawing more for.
std::vector<NearMiss> rare_misses(Solver& solver) {
  const Layout& layout = solver.layout();
  std::vector<NearMiss> misses;
  if (layout.ask() == Ask::kRoute && layout.declaration.output.prints_length() &&
      !layout.promises.unique_route) {
    misses = {with_a_stack(solver, false), with_a_stack(solver, true)};
  }
  for (const bfslab_param& param : layout.scenario.rule->params()) {
    for (const judge::Field* field : layout.fields_of_param(canonical_name(param.name))) {
      if (!field->is_one_integer() || layout.gives_a_size(field->name)) continue;
      misses.push_back(with_number_lowered(solver, *field, false));
      if (layout.declaration.grid() != nullptr) {
        misses.push_back(with_number_lowered(solver, *field, true));
      }
    }
  }
  return misses;
}

// Any other order has some two moves that are neighbours in the rule's the wrong way round.
std::vector<NearMiss> other_orders(Solver& solver, const std::vector<NamedMove>& moves) {
  std::vector<NearMiss> misses = {
      with_moves(solver, [](const StateSpace&, State, std::vector<FullMove>& all) {
        std::reverse(all.begin(), all.end());
      })};
  for (std::size_t i = 1; i < moves.size(); ++i) {
    misses.push_back(with_moves(solver, [a = moves[i - 1].label, b = moves[i].label](
                                            const StateSpace&, State, std::vector<FullMove>& all) {
      for (std::size_t at = 1; at < all.size(); ++at) {
        if (all[at - 1].label == a && all[at].label == b) std::swap(all[at - 1], all[at]);
      }
    }));
  }
  return misses;
}

// Returns how many it marked.
int direct_examples(const NearMiss& miss, std::vector<Example>& examples) {
  constexpr int kEach = 2;
  int marked = 0;
  for (Example& example : examples) {
    if (marked == kEach) break;
    if (example.own || !example.shape.near || !miss(example)) continue;
    example.directed = true;
    ++marked;
  }
  return marked;
}

}  // namespace

void expose_near_misses(CaseDrawer& drawer, Pool& pool, const std::vector<NamedMove>& moves) {
  constexpr int kMoreDraws = 2400;
  constexpr std::uint64_t kMoreEffort = 2'000'000;
  Solver& solver = drawer.solver();
  const Facts facts = solver.bind(pool.examples().front().input).space->facts();
  for (const NearMiss& miss : misread_problems(solver, facts)) {
    direct_examples(miss, pool.examples());
  }
  std::vector<NearMiss> unexposed = rare_misses(solver);
  if (solver.layout().declaration.output.first_route) {
    for (NearMiss& miss : other_orders(solver, moves)) unexposed.push_back(std::move(miss));
  }
  std::erase_if(unexposed, [&](const NearMiss& m) { return direct_examples(m, pool.examples()); });
  const std::uint64_t stop_at = solver.effort() + kMoreEffort;
  for (int i = 0; i < kMoreDraws && !unexposed.empty() && solver.effort() < stop_at; ++i) {
    Recipe recipe = drawer.random_recipe(4, i % 3 == 0 ? 8 : 22);
    if (i % 3 == 0) {  // nearly all wall, and the largest numbers
      recipe.style = Style::kScattered;
      recipe.wall_percent = static_cast<int>(drawer.random().between(40, 100));
      recipe.big_values = true;
      recipe.start = Anchor{1};
    } else if (i % 3 ==
               1) {  // a tie between moves away from the goal needs room on a winding route
      recipe.style = Style::kCarved;
      recipe.width = 2;
    }
    std::optional<Example> example = drawer.draw(recipe, 2);
    if (!example || !example->shape.near) continue;
    example->directed =
        std::erase_if(unexposed, [&](const NearMiss& m) { return m(*example); }) > 0;
    if (example->directed)
      pool.add(std::move(*example), Example::Kind::kMedium, tr_later("a rare case"));
  }
}

bool misleads_a_stack(Solver& solver, const Example& example) {
  if (!example.found() || !example.shape.near || example.shape.tree || example.has_costs ||
      example.digest != 0)
    return false;
  const Problem problem = solver.bind(example.input);
  return steps_by_stack(problem, false) != example.figure &&
         steps_by_stack(problem, true) != example.figure;
}

std::vector<NamedMove> find_named_moves(Solver& solver, const std::vector<Example>& pool) {
  constexpr std::size_t kMostNames = 48, kExamplesAsked = 80, kStatesAsked = 60;
  std::vector<NamedMove> found;
  bool are_vertices = true;  // a move is named by the number that it leads to, so there are more
  std::set<std::pair<std::string, std::string>> before;  // the first is tried before the second
  for (std::size_t i = 0; i < pool.size(); i += 1 + pool.size() / kExamplesAsked) {
    if (!pool[i].shape.near) continue;
    const Problem problem = solver.bind(pool[i].input);
    const StateSpace& space = *problem.space;
    std::vector<State> states = solver.explore(space, problem.query.starts, 6).states;
    states.resize(std::min(states.size(), kStatesAsked));
    for (const State state : states) {
      const std::vector<FullMove> moves = named_moves(space, state);
      for (const FullMove& move : moves) {
        const std::optional<Cell> from = space.cell_of(state), to = space.cell_of(move.to);
        std::optional<Cell> jump;
        if (from && to) jump = *to + Cell{-from->level, -from->row, -from->col};
        const auto same = std::find_if(found.begin(), found.end(), [&](const NamedMove& known) {
          return known.label == move.label;
        });
        if (same == found.end()) {
          found.push_back({move.label, jump});
        } else if (jump && same->jump != jump) {
          same->jump.reset();
        }
        are_vertices = are_vertices && is_integer(move.label) &&
                       contains(" " + space.format(move.to) + " ", " " + move.label + " ");
        if (move.label.empty() || found.size() > kMostNames) return {};
        if (&move != moves.data()) before.emplace((&move - 1)->label, move.label);
      }
    }
  }
  if (are_vertices) return {};
  // Each time, the first that no other of those left comes before.
  for (auto next = found.begin(); next != found.end(); ++next) {
    const auto first = std::find_if(next, found.end(), [&](const NamedMove& move) {
      return std::none_of(next, found.end(), [&](const NamedMove& other) {
        return other.label != move.label && before.contains({other.label, move.label});
      });
    });
    if (first != found.end()) std::rotate(next, first, first + 1);
  }
  return found;
}

}  // namespace lab::grading
