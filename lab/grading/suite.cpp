#include "grading/suite.hpp"

#include <algorithm>

#include "core/message.hpp"
#include "grading/cases/rule_audit.hpp"
#include "grading/known_programs.hpp"
#include "grading/models/near_misses.hpp"
#include "grading/soundness.hpp"
#include "grading/test_choice.hpp"
#include "judge/checker.hpp"
#include "judge/promises.hpp"

namespace lab::grading {
namespace {

// Drops the empty groups, and shares their points among the rest, in proportion.
void share_points(const Assignment& terms, Suite& suite) {
  constexpr int kUsualPoints[] = {10, 30, 25, 15, 20};
  int total = 0, present = 0;
  for (std::size_t i = 0; i < suite.groups.size(); ++i) {
    Group& group = suite.groups[i];
    const auto given = terms.points.find(group.name);
    group.points = terms.points.empty()          ? kUsualPoints[i]
                   : given != terms.points.end() ? given->second
                                                 : 0;
    total += group.points;
    present += group.tests.empty() ? 0 : group.points;
  }
  std::erase_if(suite.groups, [](const Group& group) { return group.tests.empty(); });
  int left = suite.max_score = total;
  for (Group& group : suite.groups)
    left -= group.points = group.points * total / std::max(present, 1);
  std::max_element(suite.groups.begin(), suite.groups.end(), [](const Group& a, const Group& b) {
    return a.points < b.points;
  })->points += left;
}

// It is written out afresh, so that every test is set out as the handout says.
void add_own_test(const OwnTest& own, Suite& suite, Solver& solver) {
  constexpr std::size_t kLargeBytes = 4096;
  const LoadedScenario& scenario = *suite.scenario;
  for (const CaseInput& input : own.cases) {
    judge::check_unique_route(scenario.declaration->promises, input, solver.bind_draft(input));
  }
  Test test = solver.compose_known(own.cases);
  test.about = tr("one of the teacher's own");
  test.own = true;
  test.reason = Test::kForTheTeacher;
  const judge::Check check = judge::check_output(
      *scenario.declaration, scenario.base, scenario.rule, test.input, test.answer, own.answer);
  if (!check.accepted) {
    suite.remarks.push_back(
        {Remark::kFault, own.answer_file,
         tr("this answer differs from the lab's, so it or the scenario is wrong: {reason}",
            {{"reason", check.reason}})});
  }
  const bool large = test.input.size() / test.cases.size() > kLargeBytes;
  suite.groups[large ? kLarge : test.cases.size() > 1 ? kMany : kSpecial].add(std::move(test));
}

Pool draw_pool(CaseDrawer& drawer) {
  Pool pool;
  for (const Example& example : drawer.samples().examples) {
    pool.add(example, example.kind, example.about);
  }
  add_small_examples(drawer, pool);
  add_large_examples(drawer, pool);
  add_extreme_examples(drawer, pool);
  for (const Example& seed : drawer.samples().seeds) {
    if (pool.examples().empty()) pool.add(seed, Example::Kind::kSmall, tr_later("a small case"));
  }
  if (!pool.examples().empty()) return pool;
  const std::string& refusal = drawer.solver().last_refusal();
  throw InputError(
      drawer.solver().layout().scenario.judge->where(),
      tr(refusal.empty()
             ? tr_later("no valid input could be generated; list one under 'cases' to start from, "
                        "or name a folder of tests with 'assignment: {tests: FOLDER}'")
             : tr_later("no valid input could be generated; list one under 'cases' to start from, "
                        "or name a folder of tests with 'assignment: {tests: FOLDER}'. The last "
                        "try met: {refusal}"),
         {{"refusal", refusal}}));
}

}  // namespace

const Test& Group::add(Test test) {
  const std::size_t number = tests.size() + 1;
  // Judges call their samples sample-1 and so on.
  test.name = (sample ? "sample-" : name + (number < 10 ? "-0" : "-")) + std::to_string(number);
  return tests.emplace_back(std::move(test));
}

Suite draw_suite(const LoadedScenario& written, std::uint64_t seed,
                 const std::vector<OwnTest>& own_tests, const BuildKnown& build) {
  const auto scenario = std::make_shared<LoadedScenario>(written);
  learn_spacing(*scenario, own_tests);
  Suite suite{
      .scenario = scenario, .seed = seed, .layout = std::make_shared<Layout>(*scenario, own_tests)};

  Solver solver(*suite.layout);
  Random random(seed);
  const Samples samples = find_samples(solver, own_tests);
  suite.remarks = samples.remarks;
  CaseDrawer drawer(solver, samples, random);
  Pool pool = draw_pool(drawer);
  audit_rule(*scenario, pool.examples());
  if (scenario->declaration->output.prints_route()) {
    suite.moves = find_named_moves(solver, pool.examples());
  }
  expose_near_misses(drawer, pool, suite.moves);
  suite.pool = std::make_shared<const std::vector<Example>>(pool.finish());

  choose_tests(suite, solver, random);
  for (const OwnTest& own : own_tests) add_own_test(own, suite, solver);
  defeat_constant_outputs(suite, solver);
  suite.known_programs =
      std::make_shared<const std::vector<KnownResult>>(try_known_programs(suite, drawer, build));
  share_points(scenario->terms, suite);
  remark_on_tests(suite, drawer);
  return suite;
}

void refuse_faults(const Suite& suite) {
  for (const Remark& remark : suite.remarks) {
    if (remark.severity != Remark::kFault) continue;
    throw InputError(Where::named(remark.where),
                     remark.text + "\nThese tests would give wrong marks. 'bfslab audit " +
                         suite.scenario->path.string() + "' shows them.");
  }
}

std::string warnings_of(const Suite& suite) {
  std::string text;
  for (const Remark& remark : suite.remarks) {
    if (remark.severity == Remark::kWarning) text += "warning: " + remark.message() + "\n";
  }
  return text;
}

}  // namespace lab::grading
