#include "rule_exam/rule_exam.hpp"

#include <sstream>

#include "core/message.hpp"
#include "rule_exam/tour.hpp"
#include "rule_exam/tour_difference.hpp"
#include "scenario/params.hpp"
#include "system/files.hpp"
#include "system/paths.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace lab::rule_exam {
namespace {

using grading::Verdict;

constexpr std::size_t kMostCases = 200;
constexpr std::uint64_t kStatesInAll = 400'000, kStatesACase = 100'000, kMovesAState = 16;

// Under a hidden name, which no submitted file can have.
std::vector<sandbox::SourceFile> host_files() {
  std::vector<sandbox::SourceFile> files = {
      {".lab/host.cpp",
       "#include \"rule_exam/host.hpp\"\n"
       "int main() { return lab::rule_exam::host_main(*bfslab_rule_v1()); }\n"}};
  for (const sandbox::NamedFile& header : sandbox::files_within(paths::sdk_include())) {
    files.push_back({".lab/" + header.name, read_bytes(header.path), false});
  }
  for (const char* header : {"rule_exam/host.hpp", "rule_exam/plan.hpp", "rule_exam/tour.hpp"}) {
    files.push_back(
        {std::string(".lab/") + header, read_bytes(paths::sources() / "lab" / header), false});
  }
  return files;
}

std::vector<Plan::Place> places_of(const StateSpace& space, const std::vector<State>& states) {
  std::vector<Plan::Place> places;
  for (const State state : states) {
    places.push_back({space.format(state)});
    if (const auto cell = space.cell_of(state))
      places.back().cell = {cell->level, cell->row, cell->col};
  }
  return places;
}

Plan plan_of(const Problem& problem, const Case& one, std::uint64_t states) {
  const RuleSpace& space = *problem.space;
  const Board& board = space.board();
  Plan plan{.origin = board.origin,
            .is_wall = {board.is_wall.begin(), board.is_wall.end()},
            .starts = places_of(space, problem.query.starts),
            .by_cell = space.facts().states_are_cells,
            .asks_goal = space.facts().has_goal,
            .max_depth = one.max_depth,
            .max_states = states,
            .max_moves = states * kMovesAState};
  if (problem.query.goal) plan.goals = places_of(space, problem.query.goal->states);
  if (const Grid* grid = board.grid.get()) {
    std::tie(plan.levels, plan.rows, plan.cols) = std::tie(grid->levels, grid->rows, grid->cols);
    plan.symbols = grid->codes;
    plan.numbers = grid->numbers;
  }
  const std::vector<std::string> names = param_names(space.rule());
  for (const ParamValue& value : read_param_values(space.rule(), *one.setting, one.where)) {
    plan.params.push_back({names[plan.params.size()], value.texts, value.integers});
  }
  return plan;
}

Verdict verdict_of(sandbox::Outcome outcome) {
  using sandbox::Outcome;
  return outcome == Outcome::time_limit     ? Verdict::kTimeLimit
         : outcome == Outcome::memory_limit ? Verdict::kMemoryLimit
         : outcome == Outcome::output_limit ? Verdict::kOutputLimit
                                            : Verdict::kRuntimeError;
}

}  // namespace

// The tour's own work, naming every state, is most of the time and the memory.
sandbox::Language rule_language() {
  return {.name = "rule",
          .extensions = {".cpp", ".cc", ".cxx", ".c++"},
          .compile = {"g++", "-std=c++20", "-O1", "-pipe", "-D_GLIBCXX_ASSERTIONS", "-I.lab", "-x",
                      "c++", "{sources}", "-o", "{program}"},
          .run = {"{program}"},
          .time_factor = 5,
          .extra_time = std::chrono::seconds(5),
          .extra_memory_bytes = 256 * sandbox::kMebibyte,
          .entry = "BFSLAB_RULE(",
          .out_of_memory = BFSLAB_OUT_OF_MEMORY,
          .package = "g++"};
}

RuleExam::RuleExam(const LoadedScenario& scenario)
    : host_files_(host_files()), limits_(grading::limits_of(scenario.terms)) {
  if (scenario.cases.size() > kMostCases) {
    throw InputError(
        scenario.where,
        "an assignment that asks for a rule may have at most " + counted(kMostCases, "case"), "");
  }
  for (const auto& group : scenario.terms.points) points_ += group.second;
  if (points_ == 0) points_ = 100;
  Binder binder(scenario.rule);
  for (const Case& one : scenario.cases) {
    add_trial(binder.bind(one), one, std::min(kStatesACase, kStatesInAll / scenario.cases.size()));
  }
}

void RuleExam::add_trial(const Problem& problem, const Case& one, std::uint64_t states) {
  if (problem.query.ask != Ask::kRoute ||
      (problem.query.uses_costs() && problem.space->facts().has_costs)) {
    throw InputError(one.where,
                     "an assignment that asks for a rule compares only where its moves lead, so "
                     "its cases can have no costs and no 'ask'",
                     "");
  }
  Plan plan = plan_of(problem, one, states);
  std::ostringstream text;
  transfer(text, plan);
  Trial trial{one.label(), text.str(), "", problem.space->board()};
  try {
    Tour(problem.space->rule().table(), plan).walk([&](const std::string& line) {
      (trial.tour += line) += '\n';
    });
  } catch (const std::runtime_error& error) {
    throw InputError(one.where,
                     std::string("the assignment's own rule fails here: ") + error.what());
  }
  trials_.push_back(std::move(trial));
}

bool RuleExam::passes(const Trial& trial, const sandbox::Program& program,
                      grading::Grade& grade) const {
  sandbox::Limits limits = limits_;
  limits.output_bytes = trial.tour.size() + sandbox::kMebibyte;
  const sandbox::RunResult run = program.run(trial.plan, limits);
  if (run.outcome == sandbox::Outcome::ok && run.output == trial.tour) return true;

  const TourDifference difference = find_tour_difference(trial.tour, run.output);
  grading::Counterexample example = show_tour_difference(difference, trial.board);
  // A wrong move often leads on to a crash, or to a tour without end. The move is the news.
  if (!difference.theirs && run.outcome != sandbox::Outcome::ok) {
    const bool state_is_known =
        run.outcome == sandbox::Outcome::runtime_error && !difference.path.empty();
    if (!state_is_known) example = {};
    example.verdict = verdict_of(run.outcome);
    example.errors = run.errors;
    example.reason = run.reason;
    if (state_is_known)
      example.reason = sentences({example.reason, tr("That was at or just before {state}.",
                                                     {{"state", difference.path.back()}})});
  }
  grade.verdict = example.verdict;
  if (!example.input.empty()) {
    grade.hint = tr(
        "The input is a state, and the outputs are the states one move from it. Work them out by "
        "hand.");
  }
  grade.counterexample = std::move(example);
  return false;
}

grading::Grade RuleExam::grade(const sandbox::Sandbox& sandbox, sandbox::Source source) const {
  source.files.insert(source.files.end(), host_files_.begin(), host_files_.end());
  const sandbox::Program program = sandbox.build(source);
  grading::Grade grade{.max_score = points_};
  grading::GroupResult group{"moves", tr("the same moves as the teacher's rule, at every state")};
  group.points = points_;
  group.tests = static_cast<int>(trials_.size());
  if (program.compiled()) {
    while (group.passed < group.tests && passes(trials_[group.passed], program, grade))
      ++group.passed;
    group.verdict = grade.verdict;
    if (group.passed < group.tests) group.failed_test = trials_[group.passed].name;
  } else {
    grade.verdict = Verdict::kCompileError;
    grade.compiler_messages = program.compilation().errors;
  }
  if (grade.verdict == Verdict::kAccepted) grade.score = group.score = points_;
  grade.groups = {group};
  return grade;
}

}  // namespace lab::rule_exam
