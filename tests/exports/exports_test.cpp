// Kattis, oj, the handout and the command itself.
#include <map>

#include "exports/course.hpp"
#include "text/strings.hpp"

namespace lab::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

using Kattis = CourseTest;
using Handout = CourseTest;
using Export = CourseTest;

class Judges : public CourseTest {
 protected:
  // The programs differ only after the scenario, and the rest takes ten seconds to compile. So they
  // are built as one, by the package's own script, and each is run by a link of its name. The
  // solution comes first, since it carries the most.
  void build(const std::vector<std::pair<std::string, std::string>>& sources) const {
    std::string head, tail, mains, choice;
    for (const auto& [name, path] : sources) {
      const std::string text = read(path);
      std::size_t begin = text.find("// ---- The program");
      const std::size_t end = text.find("// ---- The rule");
      if (head.empty()) head = text.substr(0, begin), tail = text.substr(end);
      if (name == "checker") begin = text.find("int main", begin);  // the rest is the validator's
      std::string main = text.substr(begin, end - begin);
      const std::string arguments = contains(main, "int main()") ? "()" : "(argc, argv)";
      mains += main.replace(main.find("int main"), 8, "int main_" + name);
      choice += "if (name == \"./" + name + "\") return main_" + name + arguments + ";\n";
      fs::create_symlink(kValidator + "run", folder() / name);
    }
    write(kValidator + "output_validator.cpp",
          head + mains + "int main(int argc, char** argv) { const std::string name = argv[0];\n" +
              choice + "return 99; }\n" + tail);
    const Finished built = shell(kValidator + "build");
    ASSERT_EQ(built.status, 0) << built.err;
  }

  void expect_kattis_verdicts() const;
  void expect_oj_verdicts() const;

  const std::string kValidator = "tunnels/output_validators/output_validator/";
};

void Judges::expect_kattis_verdicts() const {
  fs::create_directory(folder() / "feedback");
  EXPECT_EQ(shell("./solution", kInput).out, kAnswer);
  const auto verdict = [&](std::string_view output) {
    return shell("./out 1.in 1.ans feedback/", output).status;
  };
  EXPECT_EQ(verdict(kAnswer), 42);
  EXPECT_EQ(verdict(kTied), 42);
  for (const char* wrong : {kTooLong, "", "\x80", kThroughTheWall}) EXPECT_EQ(verdict(wrong), 43);
  EXPECT_THAT(read("feedback/judgemessage.txt"), HasSubstr("the route is at (0, 1), short of"));
  EXPECT_EQ(shell("./out 1.in absent.ans feedback/", kAnswer).status, 1);

  EXPECT_EQ(shell("./in", kInput).status, 42);
  for (const char* invalid : {"", "0\n", "1\n0 0 1 1\n", "1\n0 0 9 9\n", "1\n0  0 2 2\n",
                              "1\n0 0 2 02\n", "1\n0 0 2 2", "2\n0 0 2 2\n"}) {
    EXPECT_EQ(shell("./in", invalid).status, 43) << invalid;
  }
  EXPECT_EQ(shell("(echo 20; yes 0 0 2 2 | head -20) | ./in").status, 42);
  EXPECT_EQ(shell("(echo 21; yes 0 0 2 2 | head -21) | ./in").status, 43);

  const Finished all = shell(R"(for test in tunnels/data/{sample,secret}/*.in; do
      ./in <"$test"; valid=$?
      ./solution <"$test" | ./out "$test" "${test%in}ans" feedback; echo $valid $?
    done | sort -u)");
  EXPECT_EQ(all.out, "42 42\n") << all.err;
}

void Judges::expect_oj_verdicts() const {
  const auto verdict = [&](std::string_view output) {
    return shell("./checker 1.in " + write("actual", output) + " 1.ans").status;
  };
  EXPECT_EQ(verdict(kAnswer), 0);
  EXPECT_EQ(verdict(kTied), 0);
  EXPECT_THAT(shell("./checker 1.in actual 1.ans").err, testing::StartsWith("ok "));
  for (const char* wrong : {kTooLong, "", kThroughTheWall}) EXPECT_EQ(verdict(wrong), 1);
  EXPECT_EQ(shell("./checker 1.in actual absent").status, 3);
  const Finished all = shell(R"(for test in oj/test/*.in; do
      ./solution <"$test" >actual; ./checker "$test" actual "${test%in}out"; echo $?
    done | sort -u)");
  EXPECT_EQ(all.out, "0\n") << all.err;
}

TEST_F(Judges, TheirProgramsBuildAndJudgeFromTheExportAlone) {
  ASSERT_EQ(bfslab({"export", kScenario, "--to", "oj", "--out", "oj"}).status, 0);
  ASSERT_EQ(export_alone("kattis", "tunnels").status, 0);
  ASSERT_NO_FATAL_FAILURE(
      build({{"solution", "tunnels/submissions/accepted/solution.cpp"},
             {"in", "tunnels/input_validators/input_validator/input_validator.cpp"},
             {"out", kValidator + "output_validator.cpp"},
             {"checker", "oj/checker.cpp"}}));
  write("1.in", kInput);
  write("1.ans", kAnswer);
  expect_kattis_verdicts();
  expect_oj_verdicts();
}

TEST_F(Kattis, ABundledRuleCompilesWithKattissOwnStandard) {
  ASSERT_EQ(bfslab({"export", "poj3414", "--to", "kattis", "--out", "pots"}).status, 0);
  const Finished run = shell("g++ -std=gnu++23 -fsyntax-only pots/output_validators/*/*.cpp");
  EXPECT_EQ(run.status, 0) << run.err;
}

TEST_F(Kattis, TheTeachersTextStaysText) {
  ASSERT_EQ(export_alone("kattis", "tunnels").status, 0);
  EXPECT_THAT(
      read("tunnels/problem_statement/problem.en.tex"),
      AllOf(
          HasSubstr(
              R"(\problemname{隧道 "100\%" \textless{}b\textgreater{}\&\_\{x\}\textbackslash{}})"),
          HasSubstr(R"(\textbackslash{}input\{secret\} costs \$5 \#1 @INPUT@)"),
          HasSubstr(R"(\texttt{...\#.})")));
  EXPECT_THAT(read("tunnels/problem.yaml"), AllOf(HasSubstr(R"(name: "隧道 \"100%\" <b>&_{x}\\")"),
                                                  HasSubstr("validation: custom")));
  EXPECT_EQ(shell("find tunnels | LC_ALL=C grep -v '^[a-zA-Z0-9_./-]*$'").out, "");
}

TEST_F(Handout, HoldsTheStatementAndNothingSecret) {
  ASSERT_EQ(export_alone("handout", "paper").status, 0);
  EXPECT_EQ(shell("cd paper; find -type f | LC_ALL=C sort").out,
            "./samples/1.in\n./samples/1.out\n./starter.cpp\n./starter.py\n./statement.html\n");
  EXPECT_EQ(read("paper/samples/1.in"), "1\n0 0 2 2\n");
  EXPECT_THAT(read("paper/statement.html"),
              AllOf(HasSubstr("<h1>隧道 &quot;100%&quot; &lt;b&gt;&amp;_{x}\\</h1>"),
                    HasSubstr("#1 @INPUT@"), Not(HasSubstr("<script")), HasSubstr("<svg"),
                    HasSubstr(".....\n.#...\n....#\n...#.\n"), HasSubstr("0 4 3 4"),
                    HasSubstr("up to 20 cases"), HasSubstr("<td>1 s</td><td>256 MiB</td>")));
}

struct StarterCase {
  std::string scenario, input, in_cpp, in_python, printed;
};

// Each starter gets a line that prints some of what it read, in the place of its TODO.
TEST_F(Handout, StartersReadTheInput) {
  const std::vector<StarterCase> cases = {
      {kScenario, kInput, "c.from_.col << c.goal.row << kMap[1][1] << kTunnels[0][2]",
       "c.from_.col, c.goal.row, MAP[1][1], TUNNELS[0][2]", "02#3\n33#3\n40#3\n"},
      {"poj2251", "2 1 3\nS.#\n\n#.E\n\n1 1 2\nES\n\n0 0 0\n", "c.cols << c.grid.back()[0]",
       "c.cols, c.grid[-1][0]", "3#.E\n2ES\n"},
      {"poj2243", "e2 h4\na1 b8\n", "c.start.col << c.goal.row", "c.start.col, c.goal.row",
       "43\n07\n"},
      {write("roads.yaml", R"(rule: graph
params: {edges: [[1, 2]]}
start: 1
goal: 2
judge:
  input:
    read:
      - ints: {n: [2, 9], m: [1, 9]}
      - lines: {edges: {count: m, each: [[1, n], [1, n]]}}
  output: {found: "{steps}\n", unreachable: "no\n"})"),
       "3 2\n1 2\n3 1\n", "c.edges.size() << std::get<0>(c.edges.back())",
       "len(c.edges), c.edges[-1][0]", "23\n"}};
  for (const StarterCase& one : cases) {
    SCOPED_TRACE(one.scenario);
    const Finished run = bfslab({"export", one.scenario, "--to=handout", "--out=h", "--force"});
    ASSERT_EQ(run.status, 0) << run.err;
    const Finished built = shell("sed 's|// TODO.*|std::cout << " + one.in_cpp +
                                 " << std::endl;|' h/starter.cpp >a.cpp\n"
                                 "sed 's|# TODO.*|print(" +
                                 one.in_python +
                                 ", sep=\"\")|' h/starter.py >a.py\n"
                                 "g++ -std=c++11 -Wall -Wextra -Werror a.cpp");
    ASSERT_EQ(built.status, 0) << built.err;
    for (const std::string program : {"./a.out", "python3 a.py"}) {
      EXPECT_EQ(shell(program, one.input).out, one.printed);
      EXPECT_THAT(shell(program + " <h/samples/1.in && echo ok").out, testing::EndsWith("\nok\n"));
    }
  }
}

TEST_F(Export, TheSeedAloneDecidesTheBytes) {
  const Finished run = shell(R"(set -e
    for format in gradescope kattis oj handout; do
      bfslab export nyoj58 --to $format --out one/$format
      (umask 077; TZ=Asia/Tokyo bfslab export nyoj58 --to $format --out two/$format --seed 1)
      bfslab export nyoj58 --to $format --out other/$format --seed 2
    done >/dev/null
    diff -r one two
    for format in gradescope kattis oj handout; do diff -rq {one,other}/$format >&2 || echo $format; done
    unzip -ZT one/gradescope | grep '^-' | awk '{print $7}' | sort -u)");
  EXPECT_EQ(run.out, "gradescope\nkattis\noj\n20000101.000000\n") << run.err;
}

TEST_F(Export, OverwritesOnlyWithForceAndOnlyItsOwn) {
  write("oj/checker.cpp", "old");
  write("oj/test/gone.in", "old");
  write("oj/test/notes.txt", "mine");
  write("a.zip", "old");
  EXPECT_TRUE(refused(shell("bfslab export nyoj58 --to oj --out oj"), "oj:", "--force"));
  EXPECT_TRUE(
      refused(shell("bfslab export nyoj58 --to gradescope --out a.zip"), "a.zip:", "--force"));
  EXPECT_TRUE(
      refused(shell("bfslab export nyoj58 --to oj --out a.zip --force"), "a.zip:", "a file"));
  EXPECT_TRUE(
      refused(shell("bfslab export nyoj58 --to gradescope --out oj --force"), "oj:", "zip"));
  EXPECT_EQ(read("oj/checker.cpp") + read("a.zip"), "oldold");

  const Finished forced = shell("bfslab export nyoj58 --to oj --out oj/ --force");
  EXPECT_EQ(forced.status, 0);
  EXPECT_THAT(forced.err, HasSubstr("test/notes.txt"));
  EXPECT_THAT(read("oj/checker.cpp"), HasSubstr("int main"));
  EXPECT_EQ(read("oj/test/notes.txt"), "mine");
  EXPECT_FALSE(fs::exists(folder() / "oj/test/gone.in"));
}

TEST_F(Export, AFailedWriteLeavesWhatWasThere) {
  write("old/checker.cpp", "old");
  const std::string limited = "ulimit -f 2; bfslab export nyoj58 --force ";
  EXPECT_TRUE(refused(shell(limited + "--to oj --out old"), "old", "cannot write"));
  EXPECT_TRUE(refused(shell(limited + "--to oj --out new"), "new", "cannot write"));
  EXPECT_TRUE(refused(shell(limited + "--to gradescope --out new.zip"), "new.zip", "cannot write"));
  EXPECT_EQ(shell("find old new*; cat old/*").out, "old\nold/checker.cpp\nold");
}

TEST_F(Export, SaysWhichMistakesItsTestsCatchAndMiss) {
  const Finished run = shell("bfslab export nyoj58 --to oj --out oj");
  EXPECT_THAT(run.out,
              AllOf(HasSubstr("not-breadth-first"), HasSubstr("state-kept-between-cases")));
  EXPECT_EQ(run.err, "");
  // A knight reaches every square of a chessboard, so no test can ask for this answer.
  write("board.yaml", R"(rule: knight
size: [8, 8]
judge:
  input: {read: [line: {start: cell, goal: cell}]}
  output: {found: "{steps}", unreachable: never})");
  const Finished missing = shell("bfslab export board.yaml --to handout --out h");
  EXPECT_EQ(missing.status, 0);
  EXPECT_THAT(missing.err, HasSubstr("warning: no test catches unreachable-unhandled"));
}

TEST_F(Export, EveryBundledProblemSurvivesTheJourney) {
  const Finished run =
      shell("set -e; for file in $(grep -l ^judge: " BFSLAB_SOURCE_DIR R"(/scenarios/*); do
      bfslab export $file --to gradescope --out a.zip --force
      unzip -qo a.zip 'assignment/*'
      bfslab export assignment/scenario.yaml --to handout --out h --force
      for sample in h/samples/*.in; do
        bfslab solve $file --engine queue <$sample | diff - ${sample%in}out >&2
      done
      python3 h/starter.py <h/samples/1.in 2>&1 | grep -q 'case 1 is read'
      echo $file >>done
    done)");
  EXPECT_EQ(run.status, 0) << run.err;
  EXPECT_THAT(read("done"), AllOf(HasSubstr("poj3984"), HasSubstr("eight-puzzle")));
}

TEST_F(Export, RefusesWhatItCannotPack) {
  EXPECT_TRUE(refused(shell("bfslab export nyoj58 --to katis --out x"), "bfslab", "'kattis'?"));
  EXPECT_TRUE(refused(shell("bfslab export nyoj58 --to oj"), "bfslab", "--out is missing"));
  EXPECT_TRUE(refused(shell("bfslab export intro-waves --to oj --out x"), "/", "'judge'"));
  fs::copy_file(BFSLAB_BINARY_DIR "/lib/bfslab/grid4.so", folder() / "built.so");
  std::string keys = read_bytes(kSourceDir / "scenarios/nyoj58.yaml");
  write("built.yaml", keys.replace(keys.find("grid4"), 5, "built.so"));
  for (const std::string format : {"gradescope", "kattis", "domjudge"}) {
    EXPECT_TRUE(refused(shell("bfslab export built.yaml --out x --to " + format),
                        "built.yaml:", "needs the rule's source"));
  }
  EXPECT_FALSE(fs::exists(folder() / "x"));
  EXPECT_EQ(shell("bfslab export built.yaml --to handout --out x").status, 0);
}

TEST_F(Export, AnAssignmentForARuleGetsAHandoutButNoJudge) {
  write("leap.yaml", R"(rule: knight
size: [8, 8]
cases: [{start: [0, 0], goal: [1, 2]}, {name: unseen, start: [7, 7], goal: [0, 0]}]
assignment:
  submit: rule
)");
  EXPECT_TRUE(
      refused(shell("bfslab export leap.yaml --to kattis --out x"), "leap.yaml:5:", "a rule"));
  ASSERT_EQ(shell("bfslab export leap.yaml --to handout --out h").status, 0);
  EXPECT_EQ(shell("grep -rli 'knight\\|unseen' h").out, "");
  const Finished run = shell("cd h; bfslab new mine; bfslab run sample.yaml --json");
  EXPECT_THAT(run.out, HasSubstr("unreachable")) << run.err;  // a camel keeps to its colour
}

}  // namespace
}  // namespace lab::test
