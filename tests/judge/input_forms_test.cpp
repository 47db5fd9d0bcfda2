// Each form of input: what is read from it, that it is written back the same, and its faults.
#include "judge/answer_writer.hpp"
#include "judge/checker.hpp"
#include "judge/input_reader.hpp"
#include "judge/input_writer.hpp"
#include "loader/scenario_loader.hpp"
#include "support/lab.hpp"
#include "text/strings.hpp"

namespace lab::test {
namespace {

using testing::HasSubstr;

class InputForms : public LabTest {
 protected:
  void declare(const std::string& keys, const std::string& input, const std::string& output) {
    write("s.yaml", keys + "\njudge:\n  input: " + input + "\n  output: " + output);
    scenario_ = load_scenario(folder() / "s.yaml");
  }
  // Three vertices: distances from the first.
  void declare_graph(const std::string& reads) {
    declare("rule: graph\nparams: {directed: true}\norigin: 1\nstart: 1\nask: distances",
            "{cases: eof, read: [" + reads + "], bind: {params: {vertices: n}}}",
            "{explored: '{distances}', distances: {unreached: -1}}");
  }
  void declare_map(const std::string& reads) {
    declare("rule: grid4\nask: regions", "{cases: eof, read: [" + reads + "]}",
            "{explored: '{sizes}'}");
  }

  std::vector<judge::CaseInput> cases_of(const std::string& input) const {
    judge::InputReader reader(*scenario_.declaration, *scenario_.base.setting,
                              judge::bytes_of(input), "input");
    std::vector<judge::CaseInput> cases;
    while (auto one = reader.next()) cases.push_back(*one);
    return cases;
  }
  std::string written(const std::vector<judge::CaseInput>& cases) const {
    return judge::write_input(*scenario_.declaration, scenario_.base.setting->origin, cases);
  }
  void expect_reads(const std::string& input, const std::string& output) const {
    std::string windows = "\xEF\xBB\xBF" + input + "\n";
    replace_all(windows, "\n", " \r\n");
    for (const std::string& text : {input, windows}) {
      const Finished run = bfslab({"solve", "s.yaml"}, text);
      EXPECT_EQ(run.out, output) << text << run.err;
      EXPECT_EQ(written(cases_of(text)), input);
    }
  }
  Finished solve(const std::string& input) const { return bfslab({"solve", "s.yaml"}, input); }

  LoadedScenario scenario_;
};

const std::string kSizes = "ints: {n: [1, 9]}, unstated: {m: [0, 9]}, ";
std::string edges(const std::string& keys, const std::string& cost = "") {
  return "lines: {edges: {count: m, each: [[1, n], [1, n]" + cost + "], " + keys + "}}";
}

TEST_F(InputForms, RowsMayCarryTheirOwnLength) {
  declare_graph(kSizes + edges("rows: counted"));
  expect_reads("3\n1 3\n0\n2 2 1\n1\n0\n", "0 2 1\n0\n");
  EXPECT_TRUE(refused(solve("2\n1 3\n0\n"), "stdin:2:", "too large"));
  EXPECT_TRUE(refused(solve("2\n1 2\n"), "stdin:2:", "row 2 of 'edges'"));
  declare_graph(kSizes + edges("rows: numbered", ", [0, 9]"));
  expect_reads("3\n1 2 3 5 2 9\n2 0\n3 1 2 1\n", "0 6 5\n");
  EXPECT_EQ(solve("2\n2 0\n1 1 2 4\n").out, "0 4\n");
  EXPECT_TRUE(refused(solve("2\n1 0\n1 0\n"), "stdin:3:", "has a row already"));
}

TEST_F(InputForms, PlainRowsEndWithTheirLineOrASentinel) {
  declare_graph(kSizes + edges("rows: plain"));
  expect_reads("3\n3\n\n2 1\n", "0 2 1\n");
  declare_graph(kSizes + edges("rows: plain, until: 0"));
  expect_reads("3\n3 0\n0\n2 1 0\n", "0 2 1\n");
  declare_graph("unstated: {n: [1, 9], m: [0, 9]}, " + edges("rows: plain, brackets: true"));
  expect_reads("[[3],[],[2,1]]\n[[]]\n", "0 2 1\n0\n");
}

TEST_F(InputForms, AMatrixIsAListOfEdges) {
  declare_graph(kSizes + edges("rows: matrix, none: -1, diagonal: 0", ", [0, 99]"));
  expect_reads("3\n0 20 0\n-1 0 -1\n-1 7 0\n", "0 7 0\n");
  declare_graph(kSizes + edges("rows: matrix, listed: both"));
  expect_reads("3\n0 1 0\n1 0 1\n0 1 0\n", "0 1 2\n");
  EXPECT_EQ(solve("3\n010\n101\n010\n").out, "0 1 2\n");
  EXPECT_TRUE(refused(solve("2\n0 1\n0 0\n"), "stdin:2:", "disagree"));
  EXPECT_TRUE(refused(solve("2\n0 2\n2 0\n"), "stdin:2:", "too large"));
}

TEST_F(InputForms, AListNeedNotStateItsLength) {
  declare_graph(kSizes + edges("until: [0, 0]"));
  expect_reads("3\n1 3\n3 2\n0 0\n1\n0 0\n", "0 2 1\n0\n");
  declare_graph(kSizes + edges("brackets: false"));
  expect_reads("3\n1 3\n3 2\n\n2\n2 1\n", "0 2 1\n0 -1\n");
  declare_graph(kSizes + edges("brackets: true"));
  expect_reads("3\n[[1,3],[3,2]]\n1\n[]\n", "0 2 1\n0\n");
  EXPECT_EQ(solve("n = 3, edges = [\n  [1, 3],\n  [3, 2]\n]\n").out, "0 2 1\n");
  EXPECT_TRUE(refused(solve("3\n[[1,3,2]]"), "stdin:2:", "2 values"));
  EXPECT_TRUE(refused(solve("3\n[[1,3],[3,2]"), "stdin:2:", "closing ]"));
}

TEST_F(InputForms, AMapNeedNotStateItsSize) {
  const std::string sides = "unstated: {h: [1, 3], w: [1, 4]}, ";
  declare_map(sides + "grid: {shape: [h, w]}");
  expect_reads("..#\n##.\n\n.\n.\n", "2 1\n2\n");
  EXPECT_TRUE(refused(solve("..#\n#.\n"), "stdin:2:", "is 2, but should be 3"));
  EXPECT_TRUE(refused(solve(".\n.\n.\n.\n"), "stdin:1:", "too large"));
  declare_map(sides + "grid: {shape: [h, w], brackets: quoted}");
  expect_reads("[[\"0\",\"1\"],[\"1\",\"0\"]]\n[[\"0\"]]\n", "1 1\n1\n");
  EXPECT_EQ(solve("grid = [[0, 0, 1],\n        [1, 1, 0]]").out, "2 1\n");
  EXPECT_EQ(solve("[\"..#\",\"##.\"]").out, "2 1\n");
  EXPECT_TRUE(refused(solve("0 1\n"), "stdin:1:", "must begin with ["));
  EXPECT_TRUE(refused(solve("[[0,1],[[0,1]]]"), "stdin:1:", "rows of them"));
  EXPECT_TRUE(refused(solve("[[0,1],[]]"), "stdin:1:", "is 0, but should be 2"));
}

TEST_F(InputForms, OneWordIsARowOfDigitsOrOneLongNumber) {
  declare("rule: grid4\nask: regions\nwalls: [-1, 1]\nfloor: [0, 99]",
          "{read: [unstated: {h: [1, 9], w: [1, 9]}, grid: {shape: [h, w], brackets: true}]}",
          "{explored: '{sizes}'}");
  expect_reads("[[99],[-1],[0],[99]]\n", "1 2\n");
  declare("rule: grid4\nask: regions\nwalls: [-1, 1]",
          "{read: [unstated: {h: [1, 9], w: [1, 9]}, grid: {shape: [h, w], numbers: [-1, 1]}]}",
          "{explored: '{sizes}'}");
  EXPECT_EQ(solve("0001\n").out, "3\n");
  expect_reads("0\n-1\n0\n", "1 1\n");
}

TEST_F(InputForms, QueriesShareTheirCasesMap) {
  const std::string reads =
      "{cases: count, read: [ints: {w: [1, 9], q: [1, 2]}, grid: {shape: [1, w]}], ";
  declare(
      "rule: grid4", reads + "queries: {count: q, read: [line: {start: cell, goal: cell}]}}",
      R"({heading: "Map {case}", found: "{query}/{serial}:{steps:3}", unreachable: no, footer: end, between_cases: "\n"})");
  expect_reads("2\n4 2\n..#.\n0 0 0 1\n0 0 0 3\n3 1\n...\n0 2 0 0\n",
               "Map 1\n1/1:  1\nno\nend\n\nMap 2\n1/3:  2\nend\n");

  // Three queries about one map need two cases.
  std::vector<judge::CaseInput> cases(3, cases_of("1\n2 1\n..\n0 0 0 1\n")[0]);
  EXPECT_EQ(written(cases), "2\n2 2\n..\n0 0 0 1\n0 0 0 1\n2 1\n..\n0 0 0 1\n");
  EXPECT_EQ(judge::arrange(*scenario_.declaration, cases), 2U);
  const Case first = judge::to_case(*scenario_.declaration, scenario_.base, cases[0]);
  EXPECT_EQ(judge::to_case(*scenario_.declaration, scenario_.base, cases[1], &first).setting,
            first.setting);
  EXPECT_NE(judge::to_case(*scenario_.declaration, scenario_.base, cases[2], &first).setting,
            first.setting);
}

TEST_F(InputForms, AQueryMaySetAParameter) {
  declare("rule: number-line\nstart: 5\ngoal: 9",
          "{read: [ints: {min: [0, 5]}], queries: {until: -1, read: [ints: {max: [9, 99]}]}}",
          "{found: '{steps}'}");
  expect_reads("5\n9\n10\n-1\n", "4\n2\n");
}

TEST_F(InputForms, AnyCheapestRouteIsRightWithItsOwnLength) {
  declare("rule: graph\nparams: {edges: [[a, b, 1], [b, c, 1], [a, c, 2], [a, d, 1], [d, c, 2]]}",
          "{read: [line: {start: word, goal: word}]}",
          "{found: '{steps}: {path}', path: {between: ' '}}");
  const auto check = [&](const std::string& output) {
    return judge::check_output(*scenario_.declaration, scenario_.base, scenario_.rule, "a c\n",
                               "1: a c\n", output);
  };
  EXPECT_TRUE(check("2: a b c\n").accepted);
  EXPECT_THAT(check("1: a b c\n").reason, HasSubstr("takes 2 steps"));
  EXPECT_THAT(check("2: a d c\n").reason, HasSubstr("cost 3, but the cheapest has cost 2"));
}

}  // namespace
}  // namespace lab::test
