// `run`, `list` and the command line itself: what is printed, and the exit status.
#include <nlohmann/json.hpp>

#include "support/lab.hpp"
#include "system/unicode.hpp"
#include "text/strings.hpp"

namespace lab::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Run : public LabTest {
 protected:
  json first_case(std::vector<std::string> arguments, int status = 0) {
    arguments.insert(arguments.begin(), {"run", "--json"});
    const Finished run = bfslab(arguments);
    EXPECT_EQ(run.status, status) << run.err;
    return json::parse(run.out)["cases"][0];
  }
  std::string maze(const std::string& more = "") {
    return write("maze.yaml", "rule: grid4\ngrid: |\n  S.#\n  ..E\n" + more);
  }
};

TEST_F(Run, ShowsTheMapThePathTheEnginesAndTheChecks) {
  const Finished run = bfslab({"run", (kSourceDir / "scenarios/poj3984.yaml").string()});
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.out,
              AllOf(HasSubstr("  0 S # . . .\n  1 v # . # .\n  2 > > > > v\n"),
                    HasSubstr("(0, 0) (1, 0) (2, 0) (2, 1) (2, 2) (2, 3) (2, 4) (3, 4) (4, 4)"),
                    HasSubstr("D D R R R R D D"), HasSubstr("boost       8       18"),
                    HasSubstr("agree on steps, path and discovery order"), Not(HasSubstr("\x1B"))));
}

TEST_F(Run, TheTutorialsAnswers) {
  EXPECT_EQ(first_case({"hrbust1181", "--start", "299 299", "--goal", "(298,298)"})["steps"], 2);
  EXPECT_EQ(first_case({"hrbust1181", "--start", "0,0", "--goal", "[1, 1]"})["steps"], 4);
  EXPECT_EQ(first_case({"NYOJ58", "--case", "2"})["steps"], 11);
  EXPECT_EQ(first_case({"fzu2285", "--case", "walled in"})["status"], "unreachable");
  const json waves = first_case({"intro-waves"});
  EXPECT_EQ(waves["layers"], json({1, 2, 3, 4, 4, 4, 3, 2}));
  EXPECT_EQ(waves["path"][0], "(1, 1)");
}

TEST_F(Run, JsonIsALineAScenarioWithThePromisedFields) {
  const Finished run = bfslab({"run", "--json", maze(), "nyoj58"});
  const auto lines = split(run.out, "\n");
  ASSERT_EQ(lines.size(), 2);
  const json report = json::parse(lines[0]);
  EXPECT_EQ(report["format"], 1);
  EXPECT_EQ(report["scenario"], "maze");
  EXPECT_EQ(report["agree"], true);
  const json& one = report["cases"][0];
  EXPECT_EQ(one["path"], json({"(0, 0)", "(1, 0)", "(1, 1)", "(1, 2)"}));
  EXPECT_EQ(one["moves"], json({"D", "R", "R"}));
  EXPECT_EQ(one["engines"][1]["name"], "boost");
  EXPECT_EQ(one["engines"][1]["visited"], 5);
  EXPECT_GT(one["engines"][1]["search_ns"], 0);
  for (const char* key : {"path", "moves", "layers"}) {
    EXPECT_FALSE(first_case({maze(), "--no-path"}).contains(key));
  }
}

TEST_F(Run, OptionsChangeTheQuestionAndDropItsExpectation) {
  const std::string file = maze("expect: {steps: 3, path: [(0, 0), (1, 0), (1, 1), (1, 2)]}\n");
  EXPECT_EQ(first_case({file})["steps"], 3);
  EXPECT_EQ(first_case({file, "--set", "order=RDLU"})["moves"], json({"R", "D", "R"}));
  EXPECT_EQ(first_case({file, "--goal", "0,1", "--goal", "1,2"})["steps"], 1);
  EXPECT_EQ(first_case({file, "--engine", "boost", "--repeat", "7"})["engines"][0]["repeats"], 7);
  EXPECT_EQ(first_case({file, "--max-depth", "3"})["steps"], 3);
  EXPECT_TRUE(first_case({file, "--max-depth", "2"})["steps"].is_null());
  EXPECT_THAT(bfslab({"run", file, "--max-depth", "2"}).out,
              HasSubstr("unreachable within 2 steps"));
}

TEST_F(Run, AWrongExpectationIsExitOneButTheEnginesStillAgree) {
  for (const char* expect :
       {"{steps: 2}", "{unreachable: true}", "{layers: [1, 3]}", "{layers: [1, 2, 1, 2]}",
        "{path: [[0, 0], [0, 1], [1, 1], [1, 2]]}"}) {
    const Finished run = bfslab({"run", "--json", maze(std::string("expect: ") + expect + "\n")});
    EXPECT_EQ(run.status, 1) << expect;
    EXPECT_EQ(json::parse(run.out)["agree"], true);
    EXPECT_THAT(run.out, HasSubstr("maze.yaml:5: expected"));
  }
  EXPECT_EQ(bfslab({"run", maze("expect: {layers: [1, 2, 1, 1]}\n")}).status, 0);
}

TEST_F(Run, WithoutAGoalEverythingIsExplored) {
  const json one = first_case({write("open.yaml", "rule: grid4\nsize: [2, 3]\nstart: [0, 0]\n")});
  EXPECT_EQ(one["status"], "explored");
  EXPECT_EQ(one["layers"], json({1, 2, 2, 1}));
}

TEST_F(Run, AnEndlessBoardStopsAtTheLimitWithExitThree) {
  const std::string file = write("endless.yaml", "rule: knight\nstart: [0, 0]\n");
  EXPECT_EQ(first_case({file, "--max-states", "1000"}, 3)["status"], "limit");
  EXPECT_EQ(first_case({file, "--goal", "-1,-1"})["steps"], 2);
}

TEST_F(Run, ManyCasesAreALineEachAndChineseNamesLineUp) {
  std::string cases = "cases:\n";
  for (const char* name : {"迷宫一", "two", "三", "four!", "five"})
    cases += std::string("  - name: ") + name + "\n";
  const Finished run = bfslab({"run", maze(cases)});
  std::vector<int> columns;
  for (const std::string_view line : split(run.out, "\n")) {
    if (contains(line, "3 steps"))
      columns.push_back(display_width(line.substr(0, line.find("3 steps"))));
  }
  EXPECT_THAT(columns, AllOf(testing::SizeIs(5), testing::Each(columns.at(0))));
  EXPECT_THAT(run.out, HasSubstr("5 cases: 5 found"));
}

TEST_F(Run, InputTakesCasesFromAJudgeFile) {
  const Finished run =
      bfslab({"run", "nyoj58", "--json", "--input", write("in.txt", "2\n1 1 1 2\n3 1 6 7\n")});
  EXPECT_EQ(json::parse(run.out)["cases"][1]["steps"], 11);
}

TEST_F(Run, ColourOnlyOnATerminalAndNeverUnderNoColor) {
  const std::string on_terminal = "TERM=xterm script -qec 'bfslab run poj3984' /dev/null";
  EXPECT_THAT(shell("NO_COLOR= " + on_terminal).out, HasSubstr("\x1B[32mok"));
  EXPECT_THAT(shell("NO_COLOR=1 " + on_terminal).out,
              AllOf(HasSubstr("8 steps"), Not(HasSubstr("\x1B"))));
}

TEST_F(Run, ControlCharactersInAScenarioNeverReachTheTerminal) {
  const std::string file = maze("title: \"a\\e[2Jb\"\ncases: [{name: \"\\a\\x9b\"}]\n");
  for (const char* command : {"run", "list"}) {
    EXPECT_THAT(bfslab({command, file}).out, AllOf(HasSubstr("a\\x1B[2Jb"), Not(HasSubstr("\a"))));
  }
}

TEST_F(Run, ACompiledSolutionDoesNotHideItsScenario) {
  write("poj3984",
        "\x7F"
        "ELF");
  EXPECT_EQ(first_case({"poj3984"})["steps"], 8);
}

TEST_F(Run, NotesAPathThatTheRuleLetsThroughAWall) {
  write("ghost.cpp", R"(#include <bfslab/rule.hpp>
    struct Ghost : bfslab::Rule<bfslab::Cell> {
      void moves(Cell at, Moves& out) const { if (at.col < 2) out.add({at.row, at.col + 1}); }
    };
    BFSLAB_RULE(Ghost))");
  EXPECT_THAT(bfslab({"run", write("g.yaml", "rule: ghost.cpp\ngrid: S#E\n")}).out,
              HasSubstr("through the wall at (0, 1)"));
  EXPECT_TRUE(refused(bfslab({"run", "ghost.cpp"}), "ghost.cpp: ", "a rule, not a scenario"));
}

TEST_F(Run, MistypedNamesGetASuggestion) {
  EXPECT_TRUE(refused(bfslab({"rnu"}), "bfslab: ", "did you mean 'run'?"));
  EXPECT_TRUE(
      refused(bfslab({"run", "poj3984", "--jsno"}), "bfslab run: ", "did you mean '--json'?"));
  EXPECT_TRUE(
      refused(bfslab({"run", "poj3984", "--max-d", "1"}), "bfslab run: ", "'--max-depth'?"));
  EXPECT_TRUE(refused(bfslab({"run", "poj3948"}), "poj3948: ", "did you mean 'poj3984'?"));
  EXPECT_TRUE(refused(bfslab({"run", "poj3984", "--engine", "bost"}), "bfslab run: ", "'boost'?"));
  EXPECT_TRUE(refused(bfslab({"run", "poj3984", "--set", "ordre=DURL"}), "--set: ", "'order'?"));
  EXPECT_TRUE(refused(bfslab({"list", "knigt"}), "bfslab list: ", "'knight'?"));
}

TEST_F(Run, BadUsageIsExitTwo) {
  EXPECT_TRUE(refused(bfslab({"run"}), "bfslab run: ", "SCENARIO is missing"));
  EXPECT_TRUE(
      refused(bfslab({"run", "poj3984", "--max-depth", "-1"}), "--max-depth: ", "too small"));
  EXPECT_TRUE(
      refused(bfslab({"run", "poj3984", "--start", "--json"}), "bfslab run: ", "needs its STATE"));
  EXPECT_TRUE(refused(bfslab({"run", "poj3984", "--start", "0,1"}), "--start: ", "on a wall"));
  EXPECT_TRUE(refused(bfslab({"solve", "poj3984", "extra"}), "bfslab solve: ", "too many"));
}

TEST_F(Run, EveryCommandHasHelpWithAnExample) {
  EXPECT_THAT(bfslab({"--version"}).out, testing::MatchesRegex("bfslab [0-9.]+\n"));
  for (const std::string name :
       {"run", "solve", "list", "new", "check", "bench", "show", "grade", "export"}) {
    EXPECT_THAT(bfslab({"--help"}).out, HasSubstr("\n  " + name + " "));
    const Finished help = bfslab({name, "--help"});
    EXPECT_EQ(help.status, 0);
    EXPECT_THAT(help.out, testing::ContainsRegex("Example:\n.*bfslab " + name));
  }
}

TEST_F(Run, ListNamesScenariosRulesAndParameters) {
  EXPECT_THAT(bfslab({"list"}).out, AllOf(HasSubstr("intro-waves"), HasSubstr("A chess knight")));
  EXPECT_THAT(bfslab({"list", "GRID4"}).out, AllOf(HasSubstr("order"), HasSubstr("default DURL")));
}

TEST_F(Run, AClosedPipeIsQuietAndAFullDiskIsAnError) {
  EXPECT_EQ(
      shell("yes 0 0 1 2 2>/dev/null | (trap '' PIPE; bfslab solve hrbust1181) | head -1").err, "");
  EXPECT_TRUE(refused(shell("bfslab run poj3984 >/dev/full"), "bfslab: ", "No space left"));
}

TEST_F(Run, AFailedWriteLeavesTheOldFile) {
  write("page.html", "old");
  EXPECT_TRUE(refused(shell("ulimit -f 1; bfslab show poj3984 --html page.html"),
                      "page.html: ", "cannot write"));
  EXPECT_EQ(read("page.html"), "old");
  EXPECT_EQ(shell("ls -A").out, "page.html\n");
}

}  // namespace
}  // namespace lab::test
