// Generated tests, and what grading makes of a failure. measure.py tests the naming of mistakes.
#include "grading/suite.hpp"

#include <algorithm>

#include "course/feedback/feedback_text.hpp"
#include "grading/grade.hpp"
#include "judge/checker.hpp"
#include "support/lab.hpp"
#include "text/strings.hpp"

namespace lab::test {
namespace {

using namespace grading;
using testing::HasSubstr;
using testing::Not;

const fs::path kHere = kSourceDir / "tests/grading";

std::vector<grading::Test> tests_of(const Suite& suite) {
  std::vector<grading::Test> tests;
  for (const Group& group : suite.groups)
    tests.insert(tests.end(), group.tests.begin(), group.tests.end());
  return tests;
}

std::vector<std::string> texts_of(const Suite& suite) {
  std::vector<std::string> texts;
  for (const grading::Test& test : tests_of(suite)) texts.push_back(test.input + test.answer);
  return texts;
}

class Suites : public LabTest, public testing::WithParamInterface<std::string> {};

// `solve` refuses an input that breaks a promise, and here answers with Boost.Graph's search,
// which takes no part in making a suite.
TEST_P(Suites, KeepThePromisesAndAgreeWithSolve) {
  const fs::path own = kHere / "scenarios" / (GetParam() + ".yaml");
  const fs::path path = fs::exists(own) ? own : kSourceDir / "scenarios" / (GetParam() + ".yaml");
  const LoadedScenario scenario = load_scenario(path);
  const Suite suite = build_suite(scenario, 5);
  int points = 0;
  for (const Group& group : suite.groups) points += group.points;
  EXPECT_EQ(points, 100);
  EXPECT_TRUE(suite.groups.front().sample);
  EXPECT_GE(tests_of(suite).size(), 15U);
  for (const grading::Test& test : tests_of(suite)) {
    EXPECT_LE(std::ssize(test.cases), scenario.terms.max_cases.value_or(100));
    const Finished run = bfslab({"solve", path, "--engine", "boost"}, test.input);
    ASSERT_EQ(run.status, 0) << test.name << run.err;
    EXPECT_EQ(judge::check_output(*scenario.declaration, scenario.base, scenario.rule, test.input,
                                  test.answer, run.out)
                  .reason,
              "")
        << test.name;
  }
}

INSTANTIATE_TEST_SUITE_P(Problems, Suites,
                         testing::Values("poj3984", "nyoj58", "poj2251", "poj2243", "poj3414",
                                         "eight-puzzle", "key-task", "roads", "ladder", "reach"));

// .ci/run compares the suites of two compilers as well.
TEST(Suite, DependsOnItsSeed) {
  const LoadedScenario scenario = load_scenario(kSourceDir / "scenarios/key-task.yaml");
  const std::vector<std::string> first = texts_of(build_suite(scenario, 1));
  EXPECT_TRUE(texts_of(build_suite(scenario, 2)) != first);
  EXPECT_TRUE(texts_of(build_suite(scenario, 1)) == first);
}

class Grading : public LabTest {
 protected:
  Suite suite(const std::string& keys) const {
    const std::string text = read_bytes(kSourceDir / "scenarios/fzu2285.yaml");
    return build_suite(
        load_scenario(folder() / write("a.yaml", text + "assignment: {" + keys + "}\n")), 1);
  }
  Grade graded(const Suite& tests, const std::string& old_text, const std::string& new_text,
               const GradeOptions& options = {}) const {
    std::string text = read_bytes(kHere / "programs/fzu2285.c");
    text.replace(text.find(old_text), old_text.size(), new_text);
    return grade(tests,
                 sandbox::Sandbox().build(sandbox::read_source(folder() / write("a.c", text))),
                 options);
  }
};

TEST_F(Grading, CoversEveryMistakeThatAMazeHasRoomFor) {
  std::vector<std::string> caught;
  for (const Coverage& one : suite("").coverage) {
    if (!one.caught_by.empty()) caught.emplace_back(name_of(one.mistake));
  }
  EXPECT_EQ(std::ssize(caught), 14);
  EXPECT_THAT(
      caught,
      Not(testing::Contains(testing::AnyOf("start-is-goal", "path-reversed", "path-end-missing"))));
}

TEST_F(Grading, ObeysTheAssignment) {
  const Suite tuned =
      suite("largest: {n: 40}, max_cases: 1, points: {small: 6, many: 2, large: 2}");
  std::int64_t largest = 0;
  for (const grading::Test& test : tests_of(tuned))
    largest = std::max(largest, test.cases[0].amount({0, "n"}));
  EXPECT_EQ(largest, 40);
  std::vector<int> points;
  for (const Group& group : tuned.groups) points.push_back(group.points);
  EXPECT_THAT(points, testing::ElementsAre(0, 8, 0, 2));
  // It fails only in a group that has no points.
  const Grade result = graded(tuned, "return -1;", "return n == 3 ? 0 : -1;");
  EXPECT_EQ(result.verdict, Verdict::kWrongAnswer);
  EXPECT_EQ(result.score, 9);
}

TEST_F(Grading, ShrinksToTheSmallestFailure) {
  const Suite tests = suite("largest: {n: 40}");
  const Grade result = graded(tests, "return dist[r][c];", "return dist[r][c] + (n > 6);");
  ASSERT_TRUE(result.counterexample);
  const std::string& input = result.counterexample->input;
  EXPECT_TRUE(input.starts_with("7\n")) << input;
  EXPECT_THAT(input, Not(HasSubstr("#")));
  EXPECT_EQ(result.counterexample->expected, "1\n");
  EXPECT_EQ(result.counterexample->output, "2\n");
  EXPECT_FALSE(result.mistake);

  const Grade unexplained =
      graded(tests, "return dist[r][c];", "return dist[r][c] + (n > 6);", {{}});
  EXPECT_EQ(unexplained.score, result.score);
  EXPECT_TRUE(unexplained.counterexample->budget_ran_out);
}

TEST_F(Grading, KeepsTwoCasesForABugThatNeedsThem) {
  const Grade result = graded(suite("largest: {n: 40}"), "memset(seen, 0, sizeof seen);", "");
  EXPECT_EQ(result.mistake, Mistake::kStateKeptBetweenCases);
  EXPECT_EQ(result.counterexample->cases, 2);
  EXPECT_EQ(result.counterexample->drawn_case, 2);
  EXPECT_EQ(split(result.counterexample->input, "\n").size(), 6U);
}

TEST_F(Grading, PutsEachEndOnAWallWhereTheProblemAllowsIt) {
  write("a.yaml", R"(rule: grid4
start: top-left
goal: bottom-right
walled_ends: true
judge:
  input: {read: [ints: {n: [1, 9]}, grid: {shape: [n, n]}]}
  output: {found: "{steps}", unreachable: "no"}
)");
  const auto cases = texts_of(build_suite(load_scenario(folder() / "a.yaml"), 1));
  EXPECT_THAT(cases, testing::IsSupersetOf(
                         {"1\n#\nno\n", "3\n#..\n...\n...\nno\n", "3\n...\n...\n..#\nno\n"}));
}

TEST_F(Grading, RunsALanguageThatTheAssignmentAdds) {
  write("a.yaml", read_bytes(kSourceDir / "scenarios/hrbust1181.yaml") +
                      "assignment: {languages: {shell: {extensions: [sh], run: 'sh {main}'}}}\n");
  const Finished run = bfslab({"grade", "a.yaml", write("a.sh", "echo from a script\n")});
  EXPECT_EQ(run.status, 1) << run.err;
  EXPECT_THAT(run.out, HasSubstr("from a script"));
}

TEST(Feedback, DrawsBothRoutesAndKeepsTheProgramsBytesHarmless) {
  Board board{std::make_shared<Grid>(Grid{1, 2, 3, ".#...."}), {}, 0, 2};
  board.is_wall['#'] = 1;
  const CasePicture figure{board,
                           {{0, 0, 0}},
                           {{0, 0, 2}},
                           {{0, 0, 0}, {0, 1, 0}, {0, 1, 1}, {0, 1, 2}, {0, 0, 2}},
                           {{0, 0, 0}, {0, 0, 1}, {0, 0, 2}}};
  const Grade result{.verdict = Verdict::kWrongAnswer,
                     .counterexample = Counterexample{
                         .output = "\x1b[2Jgone\n", .reason = "\x1b]0;x", .figure = figure}};
  const std::string text = course::feedback_text("a\x1b.c", result, Terminal{});
  EXPECT_THAT(text, testing::ContainsRegex("0 S # E +0 S X E\n +1 > > \\^ +1 \\. \\. \\.\n"));
  EXPECT_THAT(text, HasSubstr("gone"));
  EXPECT_THAT(text, Not(HasSubstr("\x1b")));
}

}  // namespace
}  // namespace lab::test
