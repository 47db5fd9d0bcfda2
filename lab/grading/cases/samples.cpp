#include "grading/cases/samples.hpp"

#include <algorithm>

#include "scenario/params.hpp"
#include "text/strings.hpp"

namespace lab::grading {
namespace {

constexpr std::size_t kCasesTried = 8;
constexpr std::size_t kLargestSample = 4096;  // bytes

// In the symbols of the input, which a case may have changed for itself.
Grid repainted(const Board& board, const Palette& palette, bool made) {
  Grid grid = *board.grid;
  for (std::size_t i = 0; i < grid.size(); ++i) {
    const bool wall = board.is_wall[grid.code(i)] != 0;
    const Symbols& known = wall ? palette.walls : palette.floor;
    if (known.empty() || (!wall && !made)) continue;
    if (std::count(known.begin(), known.end(), grid.symbol(i)) == 0) set_symbol(grid, i, known[0]);
  }
  return grid;
}

void put_board(const Layout& layout, const Case& one, const Board& board, CaseInput& input) {
  const int sides[] = {board.grid->cols, board.grid->rows, board.grid->levels};
  for (std::size_t i = 0; i < layout.sides.size() && i < 3; ++i) {
    const std::string& name = layout.sides[layout.sides.size() - 1 - i].name;
    if (!name.empty()) set_number(input, name, sides[i]);
  }
  if (layout.declaration.grid() == nullptr) return;
  set_map(input,
          repainted(board, layout.palette, one.setting->map_kind == Setting::MapKind::kMade));
}

bool put_end(const Layout& layout, const End& end, const StateSpace& space,
             const std::vector<State>& states, const std::vector<Cell>& cells, CaseInput& input) {
  if (!end.is_given() || (end.mark && contains(input.map->grid->codes, *end.mark))) return true;
  if (states.size() + cells.size() != 1) return false;
  return states.empty() ? layout.put_cell(end, cells[0], input)
                        : layout.put_state(end, space, states[0], input);
}

// A number that the case does not give is as small as the rest allows.
bool fill_in_the_rest(const Layout& layout, CaseInput& input) {
  for (const judge::Field* field : layout.declaration.fields()) {
    if (input.fields.contains(field->name)) continue;
    if (!field->is_one_integer()) return false;
    std::int64_t number = input.amount(field->each[0].range.low);
    for (const judge::Field* other : layout.declaration.fields()) {
      if (other->each[0].range.high.name != field->name || !input.fields.contains(other->name)) {
        continue;
      }
      for (const judge::Value& value : input.fields.at(other->name).items) {
        if (const auto* used = std::get_if<std::int64_t>(&value)) number = std::max(number, *used);
      }
    }
    set_number(input, field->name, number);
  }
  return true;
}

std::optional<CaseInput> as_input(const Layout& layout, const Case& one, const Problem& problem,
                                  const std::vector<ParamValue>& values) {
  const StateSpace& space = *problem.space;
  const Board& board = space.board();
  CaseInput input{.where = one.where};
  if (layout.declaration.grid() != nullptr &&
      (!board.grid || board.grid->size() > kLargestSample)) {
    return std::nullopt;
  }
  const std::vector<std::string> names = param_names(*layout.scenario.rule);
  for (std::size_t i = 0; i < names.size(); ++i) {
    const Fields fields = layout.fields_of_param(names[i]);
    if (fields.empty() || (!one.setting->params.contains(names[i]) && fields.size() == 1 &&
                           layout.bounds.contains(fields[0]->name))) {
      continue;
    }
    if (!layout.put_words(fields, values[i].texts, input)) return std::nullopt;
  }
  if (board.grid) put_board(layout, one, board, input);
  layout.put_words(layout.fields_of("max_depth"), std::vector{std::to_string(one.max_depth)},
                   input);
  const Goal goal = problem.query.goal.value_or(Goal{});
  const bool complete = put_end(layout, layout.start, space, problem.query.starts, {}, input) &&
                        put_end(layout, layout.goal, space, goal.states, goal.cells, input) &&
                        fill_in_the_rest(layout, input);
  return complete ? std::optional(std::move(input)) : std::nullopt;
}

void add_words(const Problem& problem, const Rule& rule, const std::vector<ParamValue>& values,
               std::set<std::string>& words) {
  for (std::size_t i = 0; i < values.size(); ++i) {
    const bfslab_param& param = rule.params()[i];
    if (param.type != BFSLAB_TEXT || param.shape == BFSLAB_ONE || param.fallback != nullptr)
      continue;
    words.insert(values[i].texts.begin(), values[i].texts.end());
  }
  std::vector<State> ends = problem.query.goal.value_or(Goal{}).states;
  ends.push_back(problem.query.starts.front());
  for (const State state : ends) {
    std::string word = problem.space->format(state);
    std::erase(word, ' ');
    words.insert(word);
  }
}

}  // namespace

Samples find_samples(Solver& solver) {
  const Layout& layout = solver.layout();
  const LoadedScenario& scenario = layout.scenario;
  Samples samples;
  std::set<std::string> words;
  Binder binder(scenario.rule);
  for (const Case& one :
       std::span(scenario.cases).first(std::min(scenario.cases.size(), kCasesTried))) {
    try {
      Problem problem = binder.bind(one);
      problem.query.max_states = solver.most_states();
      const std::vector<ParamValue> values =
          read_param_values(*scenario.rule, *one.setting, one.where);
      add_words(problem, *scenario.rule, values, words);
      const std::optional<CaseInput> input = as_input(layout, one, problem, values);
      std::optional<Example> example = input ? solver.solve(*input) : std::nullopt;
      if (!example || example->text.size() > kLargestSample) continue;
      // The same answer both ways shows that nothing was lost in the saying.
      const Result result = solver.search(problem);
      if (result.status != example->status ||
          figure_of(layout.declaration.output, result) != example->figure) {
        continue;
      }
      example->kind = Example::Kind::kSample;
      example->about = one.name;
      samples.examples.push_back(std::move(*example));
    } catch (const InputError&) {  // a scenario for judging alone need have no complete case
    }
  }
  words.erase("");
  if (words.empty()) words = {"aaa", "bcd"};
  samples.vocabulary.assign(words.begin(), words.end());
  return samples;
}

}  // namespace lab::grading
