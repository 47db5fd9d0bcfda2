#include "grading/cases/solver.hpp"

#include <algorithm>
#include <utility>

#include "judge/answer_writer.hpp"
#include "judge/input_reader.hpp"
#include "judge/input_writer.hpp"
#include "judge/promises.hpp"
#include "sandbox/interrupt.hpp"

namespace lab::grading {
namespace {

// What plain Python searches with ease in the time that it gets for each second of the limit.
constexpr std::uint64_t kStatesAMillisecond = 1100;

[[noreturn]] void refuse(const std::string& cause) {
  throw InputError(Where::named("a generated case"), cause, "");
}

// A rook has hundreds of moves, and so has each of many portals. Some cells of the map tell.
std::uint64_t moves_of_a_state(const StateSpace& space) {
  constexpr std::size_t kCellsAsked = 61, kLargeMap = 4096;
  std::uint64_t moves = space.facts().offsets.size();
  const Grid* grid = space.board().grid.get();
  if (moves == 0 && grid != nullptr && grid->size() > kLargeMap) {
    std::vector<State> buffer;
    for (std::size_t at = 0; at < grid->size(); at += grid->size() / kCellsAsked + 1) {
      const Cell cell = grid->cell(at);
      const auto state = space.board().open(cell) ? space.state_at(cell) : std::nullopt;
      if (state) moves += space.successors(*state, buffer).size();
    }
    moves /= kCellsAsked;
  }
  return std::max<std::uint64_t>(moves, 4);
}

std::uint64_t figure_of(const judge::Question& question, const Result& result) {
  const judge::NumberAnswer* printed = question.declaration.output.number(result.status);
  if (result.status == Status::kFound && printed != &judge::kRoutesAnswer) {
    return question.counts_costs() ? *result.cost : *result.steps;
  }
  if (printed != nullptr) return printed->figure(result);
  return question.query.ask == Ask::kRegions ? result.region_sizes.size() : result.farthest();
}

std::size_t digest_of(const judge::Question& question, const Result& result) {
  std::size_t digest = 0;
  const auto& pieces = question.declaration.output.template_for(result.status);
  if (question.query.ask == Ask::kRoute || !pieces) return digest;
  const auto add = [&](std::uint64_t number) { digest = digest * 1'000'003 + number; };
  for (const judge::Piece& piece : *pieces) {
    if (piece.answer == nullptr || !judge::serves(question.query.ask, *piece.answer)) continue;
    if (const judge::NumberAnswer* number = piece.number()) add(number->figure(result));
    if (piece.list() == nullptr) continue;
    for (const std::uint64_t entry : piece.list()->of_places ? result.table : result.region_sizes)
      add(entry);
  }
  return digest;
}

// The declaration, but content with a single case or query.
judge::Declaration with_any_count(const Layout& layout) {
  judge::Declaration declaration = layout.declaration;
  declaration.cases.min_count = 0;
  if (!declaration.queries || !declaration.queries->count) return declaration;
  if (layout.query_count.empty()) declaration.queries->count->number = 1;
  for (judge::Read& read : declaration.reads) {
    auto* line = std::get_if<judge::LineRead>(&read);
    if (line == nullptr) continue;
    for (judge::Field& field : line->fields) {
      if (field.name == layout.query_count) field.each[0].range.low = {};
    }
  }
  return declaration;
}

// Repeats the last query of each case, and then the last case, as often as the problem needs.
std::vector<CaseInput> filled_up(const Layout& layout, std::vector<CaseInput> given) {
  const auto sets = static_cast<std::int64_t>(judge::arrange(layout.declaration, given));
  const auto least_queries = static_cast<std::uint64_t>(layout.queries_of_a_case().first);
  std::vector<CaseInput> cases;
  for (CaseInput& one : given) {
    const judge::Position at = one.position;
    for (auto query = at.query; at.last && query < least_queries; ++query) cases.push_back(one);
    cases.push_back(std::move(one));
  }
  for (std::int64_t set = sets; set < layout.declaration.cases.min_count; ++set) {
    CaseInput again = cases.back();
    ++again.position.set;
    cases.insert(cases.end(), least_queries, again);
  }
  return cases;
}

std::vector<CaseInput> inputs_of(const std::vector<const Example*>& examples) {
  std::vector<CaseInput> cases;
  for (const Example* example : examples) cases.push_back(example->input);
  return cases;
}

bool needs_a_path(const judge::Output& output) {
  return output.prints_route() || output.prints(judge::kLabelsAnswer);
}

}  // namespace

CaseResult outcome_of(const judge::Question& question, const Result& result) {
  if (result.status == Status::kUnreachable || result.status == Status::kLimit)
    return {result.status};
  return {result.status, static_cast<std::int64_t>(figure_of(question, result)),
          digest_of(question, result)};
}

Solver::Solver(const Layout& layout)
    : layout_(layout),
      any_count_(with_any_count(layout)),
      binder_(layout.scenario.rule),
      most_states_(kStatesAMillisecond *
                   std::clamp<std::int64_t>(layout.scenario.terms.time_limit.count(), 250, 4000)) {}

Problem Solver::bind(const CaseInput& input) {
  Problem problem = binder_.bind(judge::to_case(any_count_, layout_.scenario.base, input));
  problem.query.max_states = most_states_;
  return problem;
}

Problem Solver::bind_draft(const CaseInput& input) {
  sandbox::throw_if_interrupted();
  too_large_ = false;
  Problem problem =
      judge::bind_promised(layout_.promises, any_count_, layout_.scenario.base, input, binder_);
  problem.query.max_states = most_states_;
  return problem;
}

// Where a route is printed, ties fall as they do in `bfslab solve` and in the problem's samples.
Result Solver::search(const Problem& problem) {
  return (any_count_.output.prints_route() ? queue_ : fast_)->search(*problem.space, problem.query);
}

SearchLog Solver::explore(const StateSpace& space, std::vector<State> from,
                          std::uint64_t max_depth) {
  SearchLog log(space);
  queue_->search(space, {std::move(from), std::nullopt, max_depth, most_states_, false}, &log);
  effort_ += log.states.size();
  return log;
}

std::optional<Example> Solver::solve(const CaseInput& draft) {
  try {
    return solve_within(draft, most_states_);
  } catch (const InputError& refusal) {
    note_refusal(refusal);
    return std::nullopt;
  }
}

Example Solver::solve_known(const CaseInput& input) {
  return solve_within(input, kDefaultMaxStates);
}

std::optional<Preview> Solver::preview(const CaseInput& draft,
                                       std::optional<std::uint64_t> max_depth) {
  try {
    Problem problem = bind_draft(draft);
    problem.query.wants_path = true;
    problem.query.max_depth = max_depth.value_or(problem.query.max_depth);
    const Result result = search_draft(draft, problem);
    const Board& board = problem.space->board();
    effort_ += 20 + (board.grid ? board.grid->size() : 0);
    const bool misses =
        result.status == Status::kUnreachable || (result.summary && result.summary->missed > 0);
    if (misses && layout_.promises_a_route()) return std::nullopt;
    Preview preview{outcome_of({any_count_, *problem.space, problem.query}, result)};
    for (const State state : result.path) {
      const std::optional<Cell> cell = problem.space->cell_of(state);
      if (cell && board.contains(*cell)) preview.route.push_back(*cell);
      if (!draft.map) preview.path.push_back(problem.space->format(state));
    }
    return preview;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

void Solver::refuse_size() {
  too_large_ = true;
  refuse("it is too large for a plain program");
}

Result Solver::search_draft(const CaseInput& input, const Problem& problem) {
  constexpr std::uint64_t kMostMovesAState = 26;  // a king's, in three dimensions
  const Grid* grid = problem.space->board().grid.get();
  if (grid != nullptr && problem.space->facts().offsets.empty() &&
      grid->size() * moves_of_a_state(*problem.space) >
          kMostMovesAState * problem.query.max_states) {
    too_many_moves_ = too_many_moves_ || grid->size() <= problem.query.max_states;
    refuse_size();
  }
  Result result;
  try {
    result = search(problem);
    outcome_of({any_count_, *problem.space, problem.query}, result);
  } catch (const CostError& error) {  // such as a total past 64 bits
    refuse(error.what());
  }
  effort_ += problem.space->facts().offsets.empty() ? result.visited : 0;
  if (result.status == Status::kLimit) refuse_size();
  judge::check_unique_route(layout_.promises, input, problem);
  return result;
}

// Reading the draft back puts it through every check that a real input meets.
Example Solver::solve_within(const CaseInput& draft, std::uint64_t most_states) {
  too_large_ = false;
  Example example{.text = judge::write_input(any_count_, layout_.origin(), {&draft, 1})};
  judge::InputReader reader(any_count_, *layout_.scenario.base.setting,
                            judge::bytes_of(example.text), "a generated case");
  std::optional<CaseInput> input = reader.next();
  if (!input || reader.next()) refuse("it does not read back as one case");
  example.input = std::move(*input);
  effort_ += example.text.size();

  Problem problem = bind_draft(example.input);
  problem.query.wants_path = needs_a_path(any_count_.output);
  problem.query.max_states = most_states;
  const Result result = search_draft(example.input, problem);
  const Query& query = problem.query;
  const judge::Question question{any_count_, *problem.space, query};
  example.answer = judge::write_answer(question, example.input, 1, result);
  const CaseResult outcome = outcome_of(question, result);
  example.status = outcome.status, example.figure = outcome.figure, example.digest = outcome.digest;
  example.has_costs = question.counts_costs();
  example.has_no_steps =
      example.found() && std::any_of(query.starts.begin(), query.starts.end(), [&](State start) {
        return query.is_goal(*problem.space, start);
      });
  example.lacks_a_route =
      result.status == Status::kUnreachable ||
      (result.summary && result.summary->missed > 0 && any_count_.output.list() != nullptr);
  example.starts = query.starts.size();
  example.shape = measure_shape(*problem.space, query, result);
  example.work =
      plain_work(problem, result, example.shape) + example.text.size() + example.answer.size();
  if (const Grid* grid = problem.space->board().grid.get()) {
    example.sides = {grid->levels, grid->rows, grid->cols};
  }
  if (layout_.declaration.cases.min_count > 1 || layout_.queries_of_a_case().first > 1) {
    Test repeated = compose({&example});
    example.text = std::move(repeated.input);
    example.answer = std::move(repeated.answer);
  }
  return example;
}

std::uint64_t Solver::plain_work(const Problem& problem, const Result& result, const Shape& shape) {
  const StateSpace& space = *problem.space;
  const std::uint64_t moves = moves_of_a_state(space);
  if (const std::optional<std::uint64_t> bound = space.array_size()) {
    if (*bound <= most_states_) return *bound * moves;
  }
  if (shape.near) return kNearStates * moves;
  if (space.board().grid)
    return std::max<std::uint64_t>(result.visited, space.board().grid->size()) * moves;
  // The fast engine may have met in the middle, which a plain program does not.
  const Result plain = queue_->search(space, problem.query);
  effort_ += plain.visited;
  if (plain.status == Status::kLimit) refuse_size();
  return 2 * plain.visited * moves;  // hashing a state costs about as much again
}

Test Solver::compose(const std::vector<const Example*>& examples) {
  const Example& first = *examples.front();
  std::vector<CaseInput> cases = filled_up(layout_, inputs_of(examples));
  Test test{.input = first.text, .answer = first.answer, .results = {first.outcome()}};
  if (cases.size() > 1) {
    test = compose_known(std::move(cases));
  } else {
    test.cases = std::move(cases);
  }
  test.about = first.about;
  test.own = first.own;
  return test;
}

bool Solver::can_compose(const std::vector<const Example*>& examples) const {
  std::vector<CaseInput> cases = inputs_of(examples);
  return std::cmp_less_equal(judge::arrange(layout_.declaration, cases), layout_.most_cases());
}

Test Solver::compose_known(std::vector<CaseInput> cases) {
  const judge::Declaration& declaration = layout_.declaration;
  judge::arrange(declaration, cases);
  Test test{.input = judge::write_input(declaration, layout_.origin(), cases)};
  test.cases = std::move(cases);
  Case latest;  // the queries of a case share its set-up
  for (const CaseInput& input : test.cases) {
    latest = judge::to_case(declaration, layout_.scenario.base, input, &latest);
    Problem problem = binder_.bind(latest);
    problem.query.wants_path = needs_a_path(declaration.output);
    const Result result = search(problem);
    if (result.status == Status::kLimit) {
      throw InputError(input.where, "this case has too many states to search", "");
    }
    const judge::Question question{declaration, *problem.space, problem.query};
    test.results.push_back(outcome_of(question, result));
    test.answer += judge::write_answer(question, input, test.results.size(), result);
  }
  return test;
}

}  // namespace lab::grading
