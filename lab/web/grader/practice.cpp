#include "web/grader/practice.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/message.hpp"
#include "course/report/student_page.hpp"
#include "grading/examiner.hpp"
#include "grading/wording.hpp"
#include "judge/input_reader.hpp"
#include "scenario/legend.hpp"
#include "text/strings.hpp"
#include "views/wording.hpp"
#include "web/engine/question.hpp"
#include "web/grader/browser_program.hpp"
#include "web/grader/statement_page.hpp"

namespace lab::web {
namespace {

using namespace std::chrono_literals;

// Where each test is one small board, a right program ends at once, and the student need not wait
// out the whole limit for one that never does.
constexpr int kTinyCells = 64;
constexpr auto kTinyTimeLimit = 150ms;
constexpr auto kTinyExplainBudget = 3s, kExplainBudget = 15s;
constexpr std::size_t kMostShownBytes = std::size_t{64} << 10;

LoadedScenario scenario_of(const std::string& name, const Json& keys) {
  Scenario scenario = read_keys(name, keys);
  std::shared_ptr<const Rule> rule = linked_rule(scenario);
  return with_rule(std::move(scenario), name, std::move(rule));
}

std::vector<judge::CaseInput> cases_in(const LoadedScenario& scenario, const std::string& input) {
  judge::InputReader reader(*scenario.declaration, *scenario.base.setting, judge::bytes_of(input),
                            "input");
  std::vector<judge::CaseInput> cases;
  while (auto one = reader.next()) cases.push_back(std::move(*one));
  return cases;
}

bool is_tiny(const grading::Suite& suite) {
  for (const grading::Group& group : suite.groups) {
    for (const grading::Test& test : group.tests) {
      if (test.cases.size() > 1) return false;
    }
  }
  return std::all_of(suite.pool->begin(), suite.pool->end(), [](const grading::Example& one) {
    const std::int64_t cells = std::int64_t{one.sides[0]} * one.sides[1] * one.sides[2];
    return one.shape.near && cells > 0 && cells <= kTinyCells;
  });
}

Json location_json(const std::optional<grading::Location>& location) {
  if (!location) return nullptr;
  return {{"line", location->line}, {"text", sentence_of(*location)}};
}

}  // namespace

Practice::Practice(const std::string& name, const Json& keys, std::uint64_t seed)
    : suite_(grading::draw_suite(scenario_of(name, keys), seed)),
      drawn_from_(suite_.scenario),
      options_{kExplainBudget} {
  refuse_faults(suite_);
  if (!is_tiny(suite_)) return;
  const auto hurried = std::make_shared<LoadedScenario>(*drawn_from_);
  hurried->terms.time_limit = std::min(hurried->terms.time_limit, kTinyTimeLimit);
  suite_.scenario = hurried;
  options_.explain_budget = kTinyExplainBudget;
}

Json Practice::describe() const {
  Json limits = Json::array();
  for (const sandbox::Language& language : browser_languages()) {
    const sandbox::Limits here = scaled(grading::limits_of(suite_.scenario->terms), language);
    limits.push_back({{"language", language.name},
                      {"milliseconds", here.cpu_time.count()},
                      {"mebibytes", here.memory_bytes / sandbox::kMebibyte}});
  }
  return {{"statement", statement_page(suite_, drawn_from_->terms)},
          {"sample", suite_.groups.front().tests.front().input},
          {"limits", limits}};
}

Json Practice::grade(const sandbox::Source& source) const {
  const LoadedScenario& scenario = *suite_.scenario;
  const BrowserProgram program(source, grading::limits_of(scenario.terms));
  const course::Marked marked{.student = source.files[0].name,
                              .grade = grading::grade(suite_, program, options_)};
  const grading::Grade& grade = marked.grade;
  Json reply = {{"verdict", name_of(grade.verdict)},
                {"score", grade.score},
                {"mistake", grade.mistake_name()},
                {"feedback", course::student_page(title_of(scenario), marked)},
                {"compiler", program.compilation().errors},
                {"location", location_json(grade.location)},
                {"tooOld", scenario.terms.strict && !grade.old_habits.empty()}};
  if (grade.counterexample) reply["failure"] = failing_case(*grade.counterexample);
  return reply;
}

Json Practice::failing_case(const grading::Counterexample& example) const {
  const LoadedScenario& scenario = *suite_.scenario;
  const judge::CaseInput input = cases_in(scenario, example.input).at(example.drawn_case - 1);
  const Board& board = example.figure.board;
  Json route = Json::array();
  for (const Cell cell : example.figure.printed_route) {
    route.push_back({cell.level + board.origin, cell.row + board.origin, cell.col + board.origin});
    if (board.dimensions < 3) route.back().erase(0);
  }
  const Case one = judge::to_case(*scenario.declaration, scenario.base, input);
  return {{"input", example.input}, {"keys", changed_keys(scenario.base, one)}, {"route", route}};
}

Json Practice::try_input(const sandbox::Source& source, const std::string& input) const {
  const LoadedScenario& scenario = *suite_.scenario;
  Json reply;
  std::string answer;
  try {
    grading::Solver solver(*suite_.layout);
    std::vector<judge::CaseInput> cases = cases_in(scenario, input);
    if (cases.empty()) throw InputError(Where::named("input"), tr("the input holds no case"));
    for (const judge::CaseInput& one : cases) solver.bind_draft(one);
    answer = solver.compose_known(std::move(cases)).answer;
    reply["expected"] = answer.substr(0, kMostShownBytes);
  } catch (const UnknownSymbol& error) {  // whose advice is for the scenario's author
    const std::string cause = tr("the map may not hold {symbol}, which is at {cell}",
                                 {{"symbol", in_quotes(error.symbol)}, {"cell", error.cell}});
    reply["refusal"] = InputError(error.where, cause).what();
  } catch (const InputError& error) {
    reply["refusal"] = error.what();
  }
  const BrowserProgram program(source, grading::limits_of(scenario.terms));
  reply["compiler"] = program.compilation().errors;
  grading::Examiner examiner(suite_, program);
  const grading::Attempt attempt =
      reply.contains("expected") ? examiner.run(input, answer) : examiner.run_unjudged(input);
  if (program.compiled() && !attempt.passed() && !attempt.blew_up())
    reply["location"] = location_json(examiner.locate(input, attempt));
  reply.update({{"verdict", name_of(attempt.verdict)},
                {"reason", attempt.reason},
                {"output", attempt.output.substr(0, kMostShownBytes)},
                {"errors", attempt.errors}});
  return reply;
}

}  // namespace lab::web
