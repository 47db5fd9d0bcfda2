#include "grading/cases/solver.hpp"

#include <algorithm>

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

}  // namespace

std::int64_t figure_of(const judge::Output& output, const Result& result) {
  if (result.status == Status::kUnreachable || result.status == Status::kLimit) return 0;
  const judge::NumberAnswer* printed = output.number(result.status);
  const judge::NumberAnswer& usual =
      result.status == Status::kFound ? judge::kStepsAnswer : judge::kDepthAnswer;
  return static_cast<std::int64_t>((printed != nullptr ? *printed : usual).figure(result));
}

Solver::Solver(const Layout& layout)
    : layout_(layout),
      any_count_(layout_.declaration),
      binder_(layout.scenario.rule),
      most_states_(kStatesAMillisecond *
                   std::clamp<std::int64_t>(layout.scenario.terms.time_limit.count(), 250, 4000)) {
  any_count_.cases.min_count = 0;
}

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
    if (result.status == Status::kUnreachable && !any_count_.output.unreachable)
      return std::nullopt;
    Preview preview{result.status, figure_of(any_count_.output, result)};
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
  Result result = search(problem);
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
  problem.query.wants_path = any_count_.output.prints_route();
  problem.query.max_states = most_states;
  const Result result = search_draft(example.input, problem);
  example.answer =
      judge::write_answer({any_count_, *problem.space, problem.query}, example.input, 1, result);
  example.status = result.status;
  example.figure = figure_of(any_count_.output, result);
  example.shape = measure_shape(*problem.space, problem.query, result);
  example.work = plain_work(problem, result, example.shape) + example.text.size();
  if (const Grid* grid = problem.space->board().grid.get()) {
    example.sides = {grid->levels, grid->rows, grid->cols};
  }
  if (layout_.declaration.cases.min_count > 1) {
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
  if (space.board().grid) return std::max(result.visited, space.board().grid->size()) * moves;
  // The fast engine may have met in the middle, which a plain program does not.
  const Result plain = queue_->search(space, problem.query);
  effort_ += plain.visited;
  if (plain.status == Status::kLimit) refuse_size();
  return 2 * plain.visited * moves;  // hashing a state costs about as much again
}

Test Solver::compose(const std::vector<const Example*>& examples) {
  const Example& first = *examples.front();
  std::vector<CaseInput> cases;
  for (const Example* example : examples) cases.push_back(example->input);
  while (std::ssize(cases) < layout_.declaration.cases.min_count) cases.push_back(cases.back());
  Test test{.input = first.text, .answer = first.answer, .results = {{first.status, first.figure}}};
  if (cases.size() > 1) {
    test = compose_known(std::move(cases));
  } else {
    test.cases = std::move(cases);
  }
  test.about = first.about;
  test.own = first.own;
  return test;
}

Test Solver::compose_known(std::vector<CaseInput> cases) {
  const judge::Declaration& declaration = layout_.declaration;
  Test test{.input = judge::write_input(declaration, layout_.origin(), cases)};
  test.cases = std::move(cases);
  for (const CaseInput& input : test.cases) {
    Problem problem = bind(input);
    problem.query.wants_path = declaration.output.prints_route();
    problem.query.max_states = kDefaultMaxStates;
    const Result result = search(problem);
    if (result.status == Status::kLimit) {
      throw InputError(input.where, "this case has too many states to search", "");
    }
    test.results.push_back({result.status, figure_of(declaration.output, result)});
    test.answer += judge::write_answer({declaration, *problem.space, problem.query}, input,
                                       test.results.size(), result);
  }
  return test;
}

}  // namespace lab::grading
