// Rules that are broken on purpose, under `check` and under `run`.
#include "support/lab.hpp"

namespace lab::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const std::string kRules = kSourceDir / "tests/conformance/rules";

class FaultyRule : public LabTest {
 protected:
  Finished with_fault(const std::string& command, const std::string& fault,
                      const std::string& row = "S.......") const {
    write("faulty.cpp", read_bytes(kRules + "/faulty.cpp"));
    write("row.yaml", "rule: faulty.cpp\ngrid: '" + row + "'\nparams: {fault: " + fault + "}\n");
    return bfslab({command, "row.yaml"});
  }
};

TEST_F(FaultyRule, PassesWithoutItsFault) {
  const Finished run = with_fault("check", "none");
  EXPECT_EQ(run.status, 0) << run.out << run.err;
  EXPECT_THAT(run.out,
              AllOf(HasSubstr("taken back"), HasSubstr("declared offsets"),
                    HasSubstr("8 states and 14 moves in 1 case: all that can be reached")));
}

TEST_F(FaultyRule, RunNoticesVisitedMarksInTheRule) {
  const Finished run = with_fault("run", "remembers", "...S...E");
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.out, HasSubstr("no visited marks"));
}

TEST_F(FaultyRule, NoTestsAreMadeFromAFalsePromise) {
  with_fault("check", "one-way");
  write("row.yaml", read("row.yaml") +
                        "goal: [0, 7]\njudge:\n  input: {read: [line: {start: cell}]}\n"
                        "  output: {found: '{steps}', unreachable: '-1'}\n");
  EXPECT_TRUE(refused(bfslab({"export", "row.yaml", "--to", "oj", "--out", "oj"}),
                      "row.yaml: ", "claims to be reversible"));
}

TEST_F(FaultyRule, CheckNamesEachFault) {
  const std::pair<std::string, std::string> faults[] = {
      {"remembers", "moves from (0, 3) differ from call to call: first [(0, 2); (0, 4)], then []"},
      {"reorders", "moves from (0, 3) differ from call to call"},
      {"bound", "expanding (0, 3): it made the id 4, which is not below its declared bound of 4"},
      {"shares-ids", "expanding (0, 3): `state` does not undo `id`"},
      {"garbles", "'three' cannot be read back"},
      {"misprints", "'(0, 2)' is the text of two different states"},
      {"one-way", "reversible, but (0, 2) leads to (0, 3), which has no move back"},
      {"leaps", "offsets lead to [(0, 2); (0, 4)], but its moves to [(0, 2); (0, 4); (0, 5)]"},
      {"throws", "rule 'faulty.cpp' failed while expanding (0, 3): no luck"}};
  for (const auto& [fault, message] : faults) {
    const Finished run = with_fault("check", fault);
    EXPECT_EQ(run.status, 1) << fault << run.err;
    EXPECT_THAT(run.out, HasSubstr(message));
  }
}

TEST_F(FaultyRule, CheckTestsThePromisesThatBuySpeed) {
  write("claims.cpp", read_bytes(kRules + "/claims.cpp"));
  write("row.yaml", "rule: claims.cpp\ngrid: S..E\n");
  const std::pair<std::string, std::string> faults[] = {
      {"none", "exactly the listed edges"},
      {"order", "(0, 2)"},
      {"label", "from (0, 2) a move is named 'back', but elsewhere its offset is 'L'"},
      {"cost", "from (0, 2) the move to (0, 3) costs 5, but its offset 2"},
      {"edges", "from (0, 2) its edges are not its moves"}};
  for (const auto& [fault, message] : faults) {
    const Finished run = bfslab({"check", "row.yaml", "--set", "fault=" + fault});
    EXPECT_EQ(run.status, fault == "none" ? 0 : 1) << fault << run.err;
    EXPECT_THAT(run.out, HasSubstr(message));
  }
}

// The start never meets this fault, but a search from both ends would.
TEST_F(FaultyRule, CheckLooksFromTheGoalToo) {
  EXPECT_THAT(with_fault("check", "goal-one-way", "S.#....E").out,
              HasSubstr("(0, 7) leads to (0, 0), which has no move back"));
}

TEST_F(FaultyRule, RunNamesTheRuleAndTheState) {
  const std::pair<std::string, std::string> faults[] = {
      {"throws", "failed while expanding (0, 3): no luck"},
      {"throws-number", "failed while expanding (0, 3): it threw something"},
      {"never-stops", "failed while expanding (0, 3): it adds moves without end"},
      {"bound", "failed while expanding (0, 3): it made the id 4"},
      {"segfaults", "crashed while expanding (0, 3) (a segmentation fault"},
      {"recurses", "crashed while expanding (0, 3) (a segmentation fault"},
      {"aborts", "crashed while expanding (0, 3) (an abort"},
      {"overruns", "crashed while expanding (0, 3) (an abort"},
      {"exits", "crashed while expanding (0, 3) (a call of exit)"},
      {"wrecks", "crashed while expanding (a segmentation fault"}};
  for (const auto& [fault, message] : faults) {
    const Finished run = with_fault("run", fault);
    EXPECT_EQ(run.status, 2) << fault;
    EXPECT_THAT(run.err, HasSubstr("rule 'faulty.cpp' " + message));
  }
}

using Check = LabTest;

TEST_F(Check, AnEndlessSpaceIsSampledWhereARunGivesUp) {
  write("endless.yaml", "rule: knight\nstart: [0, 0]\n");
  EXPECT_EQ(bfslab({"run", "endless.yaml", "--max-states", "500"}).status, 3);
  const Finished run = bfslab({"check", "endless.yaml", "--max-states", "500", "--json"});
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.out, HasSubstr(R"("states": 500, "moves": 4000, "complete": false)"));
  EXPECT_THAT(bfslab({"check", "endless.yaml"}).out,
              HasSubstr("250,000 states and 2,000,000 moves in 1 case: only the nearest"));
  EXPECT_THAT(bfslab({"check", "endless.yaml", "--max-depth", "2"}).out, HasSubstr(" 9 states"));
}

using Against = LabTest;

TEST_F(Against, OrderLabelsAndTheTypeOfStateDoNotCount) {
  const Finished run = bfslab({"check", "poj2243", "--against", kRules + "/pair-knight.cpp"});
  EXPECT_EQ(run.status, 0) << run.out << run.err;
  EXPECT_THAT(run.out, HasSubstr("192 states"));
  write("mine.yaml", "rule: " + kRules + "/pair-knight.cpp\nsize: [5, 5]\nstart: [0, 0]\n");
  EXPECT_EQ(bfslab({"check", "mine.yaml", "--against", "knight"}).status, 0);
}

// The last row is in reach from row 5, which is three jumps from the first start and one from the
// second.
TEST_F(Against, GivesTheNearestDifferenceOfAllCases) {
  write("board.yaml", "rule: knight\nsize: [8, 8]\ncases: [start: [0, 0], start: [3, 0]]\n");
  const Finished run = bfslab({"check", "board.yaml", "--against", kRules + "/pair-knight.cpp",
                               "--set", "typo=true", "--json"});
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(
      run.out,
      HasSubstr(R"json("difference": {"case": "case 2", "state": "(5, 1)", "distance": 1, )json"
                R"json("path": ["(3, 0)", "(5, 1)"], "only_rule": ["(7, 2)", "(7, 0)"], )json"
                R"json("only_against": []})json"));
}

TEST_F(Against, SaysWhatEachRuleHasAlone) {
  write("open.yaml", "rule: grid4\nparams: {order: UDLR}\nsize: [3, 3]\nstart: [0, 0]\n");
  const Finished run =
      bfslab({"check", "open.yaml", "--against", "offsets", "--set", "moves=0 1, 1 1"});
  EXPECT_EQ(run.status, 1) << run.err;
  EXPECT_THAT(run.out, AllOf(HasSubstr("differ at (0, 0), the start"),
                             HasSubstr("only grid4 moves to (1, 0)\n"),
                             HasSubstr("only offsets moves to (1, 1)\n")));
  EXPECT_TRUE(refused(bfslab({"check", "open.yaml", "--against", "knight", "--set", "oder=1"}),
                      "--set:", "no parameter 'oder'"));
  EXPECT_TRUE(
      refused(bfslab({"check", "open.yaml", "--against", "night"}), "--against:", "knight"));
}

TEST_F(Against, TheOtherRuleGetsTheSameMap) {
  write("door.yaml", "rule: keys-doors\ngrid: 'S.B.b#E'\n");
  EXPECT_THAT(bfslab({"check", "door.yaml", "--against", "grid4"}).out,
              AllOf(HasSubstr("differ at (0, 1), 1 step from the start"),
                    HasSubstr("only grid4 moves to (0, 2)")));
}

TEST_F(Against, SaysWhenTheOtherRuleHasOtherStates) {
  write("line.yaml", "rule: number-line\nstart: 5\n");
  EXPECT_TRUE(refused(bfslab({"check", "line.yaml", "--against", "knight"}),
                      "line.yaml:2:", "the other rule, 'knight'"));
}

TEST_F(Against, ARuleThatThrowsDoesNotPass) {
  write("row.yaml", "rule: grid4\ngrid: S.......\n");
  const Finished run =
      bfslab({"check", "row.yaml", "--against", kRules + "/faulty.cpp", "--set", "fault=throws"});
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.out, AllOf(HasSubstr("(0, 3): no luck"), Not(HasSubstr("  ok  "))));
}

}  // namespace
}  // namespace lab::test
