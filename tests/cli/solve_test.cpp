// `solve`: judge input in, judge output out.
#include "support/lab.hpp"

namespace lab::test {
namespace {

class Solve : public LabTest {
 protected:
  Finished solve(const std::string& scenario, std::string_view input) {
    return bfslab({"solve", scenario}, input);
  }
  Finished declared(const std::string& judge) {
    return solve(write("j.yaml", "rule: grid4\nsize: [3, 3]\njudge:\n" + judge), "0 0 1 1\n");
  }
};

const std::string kMaze = "0 1 0 0 0\n0 1 0 1 0\n0 0 0 0 0\n0 1 1 1 0\n0 0 0 1 0\n";
const std::string kRoute =
    "(0, 0)\n(1, 0)\n(2, 0)\n(2, 1)\n(2, 2)\n(2, 3)\n(2, 4)\n(3, 4)\n(4, 4)\n";

TEST_F(Solve, GivesTheStatementsSamples) {
  EXPECT_EQ(solve("poj3984", kMaze + kMaze).out, kRoute + kRoute);
  EXPECT_EQ(solve("nyoj58", "2\n3 1 5 7\n3 1 6 7\n").out, "12\n11\n");
  EXPECT_EQ(solve("hrbust1181", "299 299 298 298\n0 0 1 1\n7 7 7 7\n").out, "2\n4\n0\n");
  EXPECT_EQ(solve("fzu2285", "2\nS.\n#E\n2\nS#\n#E\n").out, "2\n-1\n");
  EXPECT_EQ(solve("fzu2285", "").status, 0);
}

TEST_F(Solve, TakesAnyLayoutThatScanfWould) {
  std::string one_line = kMaze, a_cell_a_line = kMaze;
  std::replace(one_line.begin(), one_line.end(), '\n', ' ');
  std::replace(a_cell_a_line.begin(), a_cell_a_line.end(), ' ', '\n');
  EXPECT_EQ(solve("poj3984", one_line + one_line).out, kRoute + kRoute);
  EXPECT_EQ(solve("poj3984", a_cell_a_line).out, kRoute);
  EXPECT_EQ(solve("poj3984", "01000\n01010\n00000\n01110\n00010").out, kRoute);
  EXPECT_EQ(solve("fzu2285",
                  "\xEF\xBB\xBF"
                  "2 \r\n\r\nS.\t\r\n#E\r\n\x1A")
                .out,
            "2\n");
  EXPECT_EQ(solve("fzu2285", "2 S. #E 2\nS . \n. E").out, "2\n2\n");
  EXPECT_EQ(solve("fzu2285", "3\nS;.;.\n#;#;.\nE;.;.\n").out, "6\n");
  EXPECT_EQ(solve("hrbust1181", "(0, 0)\n(1, 1)").out, "4\n");
}

TEST_F(Solve, ReadsBlankFloorAndDigitsWithoutBlanks) {
  const auto problem = [&](const std::string& keys, const std::string& grid) {
    return write("p.yaml", "rule: grid4\n" + keys + "judge:\n  input: {cases: eof, read: [grid: " +
                               grid + "]}\n  output: {found: \"{steps}\"}\n");
  };
  EXPECT_EQ(solve(problem("floor: ' '\n", "{shape: [3, 3]}"), "S#E\n\n###\n S\n # \n  E\n").out,
            "4\n3\n");
  const std::string digits =
      problem("start: top-left\ngoal: bottom-right\n", "{shape: [2, 2], numbers: [0, 1]}");
  EXPECT_EQ(solve(digits, "01\n00\n").out, "2\n");
  EXPECT_TRUE(refused(solve(digits, "02\n00\n"), "stdin:1: ", "too large"));
}

TEST_F(Solve, AnswersACaseBeforeTheNextArrives) {
  const Finished run = shell(R"(
    coproc bfslab solve fzu2285
    printf '2\nS.\n.E\n' >&"${COPROC[1]}"
    read -r -t 60 answer <&"${COPROC[0]}"
    echo "$answer")");
  EXPECT_EQ(run.out, "2\n");
}

TEST_F(Solve, BadInputNamesItsLineAfterTheEarlierAnswers) {
  const struct {
    const char *input, *where, *cause;
  } cases[] = {{"2\n..\n.E\n", "stdin:5: ", "no start mark 'S'"},
               {"2\nS.\n..\n", "stdin:5: ", "no goal mark 'E'"},
               {"2\nS.\nSE\n", "stdin:6: ", "second start mark"},
               {"2\nS?\n.E\n", "stdin:5: ", "unknown symbol '?' at (0, 1)"},
               {"2\nS1\n.E\n", "stdin:5: ", "unknown symbol '1'"},
               {"3\nS..\n..\n..E\n", "stdin:6: ", "ragged"},
               {"2\nS..\n.E\n", "stdin:5: ", "ragged"},
               {"3\nS..\n", "stdin:5: ", "ends too early"},
               {"two\n", "stdin:4: ", "whole number"},
               {"1000000000\n", "stdin:4: ", "too large"}};
  for (const auto& bad : cases) {
    const Finished run = solve("fzu2285", std::string("2\nS.\n.E\n") + bad.input);
    EXPECT_TRUE(refused(run, bad.where, bad.cause));
    EXPECT_EQ(run.out, "2\n");
  }
}

TEST_F(Solve, RefusesWhatTheTutorialsProgramsGetWrong) {
  EXPECT_TRUE(refused(solve("poj3984", "0 1 0 0 0\n1 1 0 1 0" + kMaze.substr(19)),
                      "stdin:1: ", "promises one"));
  EXPECT_TRUE(refused(solve("poj3984", "1" + kMaze.substr(1)), "stdin:1: ", "(0, 0) is on a wall"));
  EXPECT_TRUE(refused(solve("poj3984", "0 " + kMaze), "stdin:1: ", "ragged"));
  EXPECT_TRUE(refused(solve("poj3984", kMaze.substr(0, 49) + " 0\n"), "stdin:5: ", "ragged"));
  EXPECT_TRUE(refused(solve("nyoj58", "1\n0 0 1 1\n"), "stdin:2: ", "on a wall"));
  EXPECT_TRUE(refused(solve("nyoj58", "2\n1 1 1 2\n"), "stdin:2: ", "ends too early"));
  EXPECT_TRUE(refused(solve("nyoj58", "1\n1 1 1 2\n1 1 1 2\n"), "stdin:3: ", "goes on"));
  EXPECT_TRUE(refused(solve("hrbust1181", "0 0 301 0\n"), "stdin:1: ", "off the map"));
  EXPECT_TRUE(refused(solve("hrbust1181", "0，0 1，1\n"), "stdin:1: ", "full-width comma"));
  EXPECT_TRUE(refused(solve("intro-waves", ""), "", "'judge'"));
}

TEST_F(Solve, AClaimOfAHugeMapIsRefusedBeforeItIsAllocated) {
  const std::string file = write(
      "big.yaml",
      "rule: grid4\njudge:\n  input: {read: [ints: {n: [1, 2000000000]}, grid: {shape: [n, n]}]}\n"
      "  output: {found: \"{steps}\"}\n");
  EXPECT_TRUE(refused(solve(file, "1000000000\nSE\n"), "stdin:1: ", "too large"));
}

TEST_F(Solve, MistakesInADeclarationNameTheirLine) {
  const std::string input = "  input: {read: [line: {start: cell, goal: cell}]}\n";
  EXPECT_EQ(declared(input + "  output: {found: \"{{{steps}}}\"}\n").out, "{2}\n");
  EXPECT_TRUE(
      refused(declared(input + "  output: {found: {steps}}\n"), "j.yaml:5: ", "needs quotes"));
  EXPECT_TRUE(
      refused(declared(input + "  output: {found: \"{step}\"}\n"), "j.yaml:5: ", "'steps'?"));
  EXPECT_TRUE(refused(declared(input + "  output: {found: '{steps}\\n'}\n"),
                      "j.yaml:5: ", "double quotes"));
  const std::string output = "  output: {found: \"{steps}\"}\n";
  EXPECT_TRUE(refused(declared("  input: {read: [line: {start: cell, gaol: cell}]}\n" + output),
                      "j.yaml:4: ", "'goal'?"));
  EXPECT_TRUE(refused(declared("  input: {read: [grid: {shape: [n, n]}]}\n" + output),
                      "j.yaml:4: ", "read earlier"));
}

TEST_F(Solve, GivesTheSameBytesAsTheTutorialsPrograms) {
  SKIP_WITHOUT_OUTSIDE_DATA();
  const Finished race =
      run_process({"python3", *outside_data() / "tutorials/race", "--same", kProgram});
  EXPECT_EQ(race.status, 0) << race.out << race.err;
}

}  // namespace
}  // namespace lab::test
