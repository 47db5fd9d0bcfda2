#include "grading/cases/samples.hpp"

#include <algorithm>

#include "core/message.hpp"
#include "judge/promises.hpp"
#include "runner/expectation.hpp"
#include "scenario/params.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace lab::grading {
namespace {

constexpr std::size_t kMostSamples = 3, kMostCases = 1000, kMostSeeds = 40;
constexpr std::size_t kLargestSample = 4096;  // bytes

// In the symbols of the input, which a case may have changed for itself.
Grid repainted(const Board& board, const Palette& palette, bool made) {
  Grid grid = *board.grid;
  for (std::size_t i = 0; i < grid.size(); ++i) {
    const bool wall = board.is_wall[grid.code(i)] != 0;
    if (!wall && made) set_symbol(grid, i, palette.floor);
    const Symbols& known = palette.walls;
    if (!wall || known.empty()) continue;
    if (std::count(known.begin(), known.end(), grid.symbol(i)) == 0) set_symbol(grid, i, known[0]);
  }
  return grid;
}

void put_board(const Layout& layout, const Case& one, const Board& board, CaseInput& input) {
  layout.put_size({board.grid->levels, board.grid->rows, board.grid->cols}, input);
  if (layout.declaration.grid() == nullptr) return;
  set_map(input,
          repainted(board, layout.palette, one.setting->map_kind == Setting::MapKind::kMade));
}

bool put_end(const Layout& layout, const End& end, const StateSpace& space,
             const std::vector<State>& states, const std::vector<Cell>& cells, CaseInput& input) {
  if (!end.is_given() || (end.mark && contains(input.map->grid->codes, *end.mark))) return true;
  if (states.size() + cells.size() == 1) {
    return states.empty() ? layout.put_cell(end, cells[0], input)
                          : layout.put_state(end, space, states[0], input);
  }
  if (end.mark) return end.several && states.empty() && cells.empty();
  std::string text;
  for (const State state : states) text += space.format(state) + " ";
  for (const Cell cell : cells) text += space.board().text(cell) + " ";
  const std::vector<std::string_view> words = split(text, kValueSeparators);
  return layout.put_words(end.fields, std::vector<std::string>(words.begin(), words.end()), input);
}

// A number that the case does not give is as small as the rest allows.
bool fill_in_the_rest(const Layout& layout, CaseInput& input) {
  for (const judge::Field* field : layout.declaration.fields()) {
    if (input.fields.contains(field->name)) continue;
    const std::vector<std::string> words = layout.choices_of(*field);
    if (!words.empty() && layout.put_words({field}, std::span(words).first(1), input)) continue;
    if (!field->is_one_integer()) return false;
    std::int64_t number = input.amount(field->each[0].range.low);
    if (field->name == layout.query_count) number = std::max<std::int64_t>(number, 1);
    for (const judge::Field* other : layout.declaration.fields()) {
      if (other->each[0].range.high.name != field->name || !input.fields.contains(other->name)) {
        continue;
      }
      for (const judge::Value& value : input.fields.at(other->name).items) {
        if (const auto* used = std::get_if<std::int64_t>(&value)) number = std::max(number, *used);
      }
    }
    for (const judge::Promises::Occurs& occurs : layout.promises.occurs) {
      if (occurs.times.high.name != field->name) continue;
      number = std::max(number, judge::count_symbol(*input.map->grid, occurs.symbol));
    }
    set_number(input, field->name, number);
  }
  return true;
}

// The rule gets the costs of a table's rows apart from the rest.
std::vector<std::string> with_costs(const Layout& layout, const judge::Field& field,
                                    const ParamValue& value) {
  if (value.costs.empty() || !layout.has_cost_column(field)) return value.texts;
  std::vector<std::string> words;
  const std::size_t width = value.texts.size() / value.costs.size();
  for (std::size_t i = 0; i < value.texts.size(); ++i) {
    words.push_back(value.texts[i]);
    if ((i + 1) % width == 0) words.push_back(std::to_string(value.costs[i / width]));
  }
  return words;
}

std::optional<CaseInput> as_input(const Layout& layout, const Case& one, const Problem& problem,
                                  const std::vector<ParamValue>& values) {
  const StateSpace& space = *problem.space;
  const Board& board = space.board();
  CaseInput input{.where = one.where};
  if (layout.declaration.grid() != nullptr && !board.grid) return std::nullopt;
  const std::vector<std::string> names = param_names(*layout.scenario.rule);
  for (std::size_t i = 0; i < names.size(); ++i) {
    const Fields fields = layout.fields_of_param(names[i]);
    if (fields.empty() || (!one.setting->params.contains(names[i]) && fields.size() == 1 &&
                           layout.bounds.contains(fields[0]->name))) {
      continue;
    }
    if (!layout.put_words(fields, with_costs(layout, *fields[0], values[i]), input))
      return std::nullopt;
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
  ends.insert(ends.end(), problem.query.starts.begin(), problem.query.starts.end());
  for (const State state : ends) {
    std::string word = problem.space->format(state);
    std::erase(word, ' ');
    words.insert(word);
  }
}

// Empty if the lab's answer is the one that the case expects.
std::string unmet_expectation(const Case& one, const Problem& problem, const Result& result) {
  if (!one.expect) return "";
  Expectation expect = *one.expect;
  expect.path.reset();  // these two are no part of a judge's answer
  expect.layers.reset();
  for (const Check& check : check_expectation(expect, problem, result, *make_queue_engine())) {
    if (check.holds) continue;
    return tr(
        "the case {name} expects another answer than the lab's: {difference}; mend the scenario or "
        "its rule",
        {{"name", in_quotes(one.name)},
         {"difference", check.text.substr(expect.where.text().size() + 2)}});
  }
  return "";
}

// Throws InputError, which says why the case cannot be a test.
Example as_example(Solver& solver, const Case& one, const Problem& problem, const Result& result,
                   const std::vector<ParamValue>& values) {
  const std::optional<CaseInput> input = as_input(solver.layout(), one, problem, values);
  if (input) {
    Example example = solver.solve_known(*input);
    // The same answer both ways shows that nothing was lost in the saying.
    const judge::Question question{solver.layout().declaration, *problem.space, problem.query};
    if (outcome_of(question, result) == example.outcome()) return example;
  }
  throw InputError({}, tr("the input has no way to say all that the case sets"), "");
}

// "file:line: cause", and a quoted line, come down to the cause.
std::string cause_of(const InputError& error) {
  const std::string_view message = split(error.what(), "\n").front();
  const std::size_t colon = message.find(": ");
  return std::string(colon == std::string_view::npos ? message : message.substr(colon + 2));
}

void add_cases(Solver& solver, Samples& samples, std::set<std::string>& words) {
  const LoadedScenario& scenario = solver.layout().scenario;
  if (scenario.cases.size() > kMostCases) {
    samples.remarks.push_back({Remark::kWarning, scenario.cases[kMostCases].where.text(),
                               "only the first " + counted(kMostCases, "case") + " become tests"});
  }
  Binder binder(scenario.rule);
  for (std::size_t i = 0; i < std::min(scenario.cases.size(), kMostCases); ++i) {
    const Case& one = scenario.cases[i];
    bool is_complete = scenario.cases.size() > 1 || one.expect;
    try {
      const Problem problem = binder.bind(one);
      is_complete = true;
      const auto values = read_param_values(*scenario.rule, *one.setting, one.where);
      add_words(problem, *scenario.rule, values, words);
      const Result result = solver.search(problem);
      if (const std::string unmet = unmet_expectation(one, problem, result); !unmet.empty()) {
        samples.remarks.push_back({Remark::kFault, one.expect->where.text(), unmet});
      }
      Example example = as_example(solver, one, problem, result, values);
      const bool small = example.text.size() <= kLargestSample;
      example.kind = i < kMostSamples && small     ? Example::Kind::kSample
                     : small && example.shape.near ? Example::Kind::kSmall
                                                   : Example::Kind::kLong;
      example.about = one.label();
      example.family = {one.name, false};
      example.own = example.directed = true;
      if (small) samples.seeds.push_back(example);
      samples.examples.push_back(std::move(example));
    } catch (const InputError& error) {
      if (!is_complete) continue;  // a scenario for judging alone need have no case
      samples.remarks.push_back({Remark::kWarning, one.where.text(),
                                 tr("the case {name} is not among the tests: {cause}",
                                    {{"name", in_quotes(one.name)}, {"cause", cause_of(error)}})});
    }
  }
}

void note_odd_edges(const Layout& layout, const CaseInput& input, Vocabulary& vocabulary) {
  for (const judge::Field* list : layout.declaration.fields()) {
    if (!layout.holds_edges(*list) || input.position.query > 1) continue;
    const std::vector<judge::Value>& items = input.fields.at(list->name).items;
    const auto note = [&](OddEdge kind) { vocabulary.odd_edges[list->name].insert(kind); };
    std::set<std::pair<judge::Value, judge::Value>> seen;
    for (std::size_t i = 0; i < items.size(); i += list->each.size()) {
      if (items[i] == items[i + 1]) {
        note(OddEdge::kLoop);
        continue;
      }
      if (seen.contains({items[i + 1], items[i]})) note(OddEdge::kOpposite);
      if (!seen.emplace(items[i], items[i + 1]).second) note(OddEdge::kRepeat);
    }
  }
}

bool has_unlisted_word(const Layout& layout, const CaseInput& input) {
  const judge::Field* edges = layout.edge_list();
  if (edges == nullptr || edges->each[0].type != judge::Item::Type::kWord) return false;
  const std::vector<judge::Value>& listed = input.fields.at(edges->name).items;
  for (const End* end : {&layout.start, &layout.goal}) {
    if (end->fields.size() != 1 || end->several) continue;
    const judge::Value& word = input.fields.at(end->fields[0]->name).items.front();
    if (std::find(listed.begin(), listed.end(), word) == listed.end()) return true;
  }
  return false;
}

}  // namespace

Samples find_samples(Solver& solver, const std::vector<OwnTest>& tests) {
  Samples samples;
  std::set<std::string> words;
  add_cases(solver, samples, words);
  for (const Example& example : samples.examples) {
    note_odd_edges(solver.layout(), example.input, samples.vocabulary);
  }
  for (const OwnTest& test : tests) {
    for (const CaseInput& input : test.cases)
      note_odd_edges(solver.layout(), input, samples.vocabulary);
    const std::size_t share = kMostSeeds / tests.size() + 1;
    for (std::size_t i = 0; i < test.cases.size(); i += test.cases.size() / share + 1) {
      if (test.input.size() / test.cases.size() > kLargestSample) break;
      if (auto seed = solver.solve(test.cases[i])) samples.seeds.push_back(std::move(*seed));
    }
  }
  for (const Example& seed : samples.seeds) {
    if (has_unlisted_word(solver.layout(), seed.input)) samples.vocabulary.has_unlisted_word = true;
    for (const auto& [name, field] : seed.input.fields) {
      for (const judge::Value& value : field.items) {
        const auto* word = std::get_if<std::string>(&value);
        if (word == nullptr) continue;
        samples.vocabulary.by_field[name].push_back(*word);
        if (!name.starts_with('_')) words.insert(*word);
      }
    }
  }
  words.erase("");
  if (words.empty()) words = {"aaa", "bcd"};
  samples.vocabulary.words.assign(words.begin(), words.end());
  return samples;
}

}  // namespace lab::grading
