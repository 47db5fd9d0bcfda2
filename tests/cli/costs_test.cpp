// Moves with costs, as a user states and runs them. The small answers were worked out by hand.
#include <nlohmann/json.hpp>

#include "support/lab.hpp"

namespace lab::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const std::string kSwamp = "rule: grid4\ncosts: {'~': 5}\ngrid: |\n  S~E\n  ...\n";
const std::string kRoads = "rule: graph\nstart: a\ngoal: c\n";

class Costs : public LabTest {
 protected:
  Finished run(const std::string& yaml, std::vector<std::string> words = {},
               const std::string& command = "run") const {
    words.insert(words.begin(), {command, write("s.yaml", yaml)});
    return bfslab(words);
  }
  nlohmann::json answer(const std::string& yaml, std::vector<std::string> words = {}) const {
    words.insert(words.end(), {"--json", "--repeat", "1", "--engine", "queue,boost,fast"});
    const Finished done = run(yaml, words);
    EXPECT_EQ(done.status, 0) << yaml << done.out << done.err;
    return done.status == 0 ? nlohmann::json::parse(done.out)["cases"][0] : nlohmann::json();
  }
  std::string with_edges(const std::string& text) const {
    return kRoads + "params: {edges_file: " + write("edges.csv", text) + "}\n";
  }
};

TEST_F(Costs, TheDefaultIsDijkstraOnlyWhereSomeMoveDoesNotCostOne) {
  const nlohmann::json swamp = answer(kSwamp);
  EXPECT_EQ(swamp["algorithm"], "dijkstra");
  EXPECT_EQ(swamp["cost"], 4);
  EXPECT_EQ(answer("rule: grid4\ncosts: {'~': 1, x: 9}\ngrid: S~E\n")["algorithm"], "bfs");
  EXPECT_EQ(answer(kRoads + "params: {edges: [[a, c, 1]]}\n")["algorithm"], "bfs");
}

TEST_F(Costs, DepthFirstAndGreedySearchCanLoseAndSaySo) {
  // The stack takes the last move, right, and goes round. Greedy search heads for E, past the gap.
  const std::string ring = "rule: grid4\nparams: {order: ULDR}\ngrid: [S.., '.#.', E..]\n";
  const std::string trap =
      "rule: grid4\ngrid: ['.......', '.#####.', '.S...#E', '####.#.', '####.#.', '####.#.', "
      "'####...']\n";
  EXPECT_EQ(answer(ring + "expect: {steps: 2}\n", {"--algorithm", "dfs"})["steps"], 6);
  const nlohmann::json greedy = answer(trap, {"--algorithm", "greedy"});
  EXPECT_EQ(greedy["steps"], 13);
  EXPECT_EQ(greedy["cheapest_cost"], 11);
  EXPECT_THAT(run(ring, {"--algorithm", "dfs"}).out,
              AllOf(HasSubstr("dfs promises nothing. The best route: 2 steps."),
                    Not(HasSubstr("no path is shorter"))));
  EXPECT_EQ(run(ring, {"--algorithm", "bfs,dijkstra,dfs,greedy"}).status, 0);
  EXPECT_TRUE(refused(run(ring, {"--algorithm", "dfs", "--max-depth", "3"}), "s.yaml:1", "depth"));
  EXPECT_TRUE(refused(run("rule: grid4\ngrid: S..\nalgorithm: greedy\n"), "s.yaml:1", "a goal"));
  EXPECT_THAT(run(ring, {"--algorithm", "dfs"}, "show").err, HasSubstr("only --html"));
}

TEST_F(Costs, BfsGivesTheFewestMovesAndWhatTheCheapestSaves) {
  const std::string scenario = kSwamp + "expect: {cost: 4}\n";
  const nlohmann::json bfs = answer(scenario, {"--algorithm", "bfs"});
  EXPECT_EQ(bfs["steps"], 2);
  EXPECT_EQ(bfs["cost"], 6);
  EXPECT_EQ(bfs["cheapest_cost"], 4);
  EXPECT_EQ(run(kSwamp + "expect: {cost: 5}\n", {"--algorithm", "A*"}).status, 1);
  EXPECT_EQ(run(kSwamp + "expect: {cost: 5, tolerance: 1}\n").status, 0);
}

TEST_F(Costs, SymbolsKeepTheirCaseAndMarksStayMarks) {
  EXPECT_EQ(
      answer(
          "rule: grid4\ncosts: {a: 2, A: 30, '-': 400, '#': 5000, E: 0, 草: 7}\ngrid: 'SaA-#草E'\n")
          ["cost"],
      5439);
  EXPECT_EQ(answer("rule: grid4\ncosts:\n  ~: 5\ngrid: S~E\n")["cost"], 6);
  EXPECT_EQ(answer("rule: keys-doors\ncosts: {b: 3}\ngrid: 'bSBE'\n")["cost"], 6);
  EXPECT_TRUE(refused(run("rule: number-line\nstart: 1\nparams: {n: 1, N: 2}\n"),
                      "s.yaml:3:", "duplicate"));
}

TEST_F(Costs, AMapsNumbersCanBeItsCosts) {
  const std::string corners =
      "rule: grid4\ncosts: numbers\nstart: top-left\ngoal: bottom-right\ngrid: |\n";
  EXPECT_EQ(answer(corners + "  131\n  151\n  420\n")["cost"], 5);
  std::string row = "  0";  // more different numbers than a byte has codes
  for (int n = 1; n <= 300; ++n) row += " " + std::to_string(n);
  EXPECT_EQ(answer(corners + row + "\n")["cost"], 45150);
  EXPECT_TRUE(refused(run(corners + "  1 1\n  -1 1\n"), "s.yaml:7:", "negative"));
  EXPECT_EQ(answer(corners + "  1 7\n  -1 1\nwalls: [-1]\n")["cost"], 8);
}

TEST_F(Costs, AGraphTakesItsWeightsHoweverTheyAreWritten) {
  for (const char* text : {"a b 1\nb c 2\na c 9\n", "a,b,1.0\r\nb,c,2.0\r\n\r\na,c,9.0\r\n",
                           "Weight;To;From\n1;b;a\n2;c;b\n9;c;a\n",
                           "Roads\nid,source,target,distance (km)\n7,a,b,1\n8,b,c,2\n9,a,c,9\n",
                           "u v w\na b 1\nb c 2\na c 9\n", "a b 1, b c 2, a c 9"}) {
    EXPECT_EQ(answer(with_edges(text))["cost"], 3) << text;
  }
  EXPECT_EQ(answer(kRoads + "params: {edges: [[a, c, 9], [c, a, 4], [a, c, 6]]}\n")["cost"], 4);
}

TEST_F(Costs, ANamedColumnThatHoldsNoCostsIsIgnoredWithANote) {
  for (const std::string weight : {"0.5", "-1", "", "far"}) {
    const Finished done =
        run(with_edges("from,to,weight\na,b,1\nb,c," + weight + "\na,c,9\n"), {"--json"});
    EXPECT_THAT(done.out, HasSubstr(R"("steps": 1, "cost": 1, "algorithm": "bfs")"));
    EXPECT_THAT(done.err, HasSubstr("edges.csv:3: note:"));
  }
}

TEST_F(Costs, AnAlgorithmByCostsRefusesATableWhoseCostsWereNotRead) {
  const std::string roads = with_edges("from,to,weight\na,b,1\nb,c,0.5\na,c,9\n");
  for (const char* command : {"run", "show", "bench"}) {
    EXPECT_TRUE(refused(run(roads, {"--algorithm", "astar"}, command), "edges.csv:3:", "'0.5'"));
    EXPECT_TRUE(refused(run(roads + "algorithm: dijkstra\n", {}, command), "edges.csv:3:", "bfs"));
  }
  EXPECT_TRUE(refused(run(roads, {"--json", "--algorithm", "bfs,dijkstra"}), "edges.csv:3:", ""));
  EXPECT_EQ(answer(roads + "algorithm: dijkstra\n", {"--algorithm", "bfs"})["steps"], 1);
  write("s.yaml",
        "rule: graph\nparams: {edges_file: edges.csv}\nalgorithm: dijkstra\njudge:\n"
        "  input: {read: [line: {start: word, goal: word}]}\n"
        "  output: {found: \"{cost}\\n\"}\n");
  EXPECT_TRUE(refused(bfslab({"solve", "s.yaml"}, "a c\n"), "edges.csv:3:", "'0.5'"));

  const std::vector<std::string> by_cost = {"--algorithm", "dijkstra"};
  EXPECT_TRUE(refused(run(with_edges("from,to,time\na,c,9\n"), by_cost), "edges.csv:1:", "weight"));
  EXPECT_EQ(answer(with_edges("from,to,road\na,c,M1\n"), by_cost)["cost"], 1);
}

TEST_F(Costs, AColumnOfCostsWinsOverOneOfDistances) {
  EXPECT_EQ(answer(with_edges("from,to,distance,cost,weight\na,c,2,3,4\n"))["cost"], 3);
}

TEST_F(Costs, WhatCannotBeRightIsRefusedWithItsPlace) {
  EXPECT_TRUE(refused(run(with_edges("a b 1\nb c -2\n")), "edges.csv:2:", "negative"));
  EXPECT_TRUE(refused(run(with_edges("a b 1\nb c 2.5\n")), "edges.csv:2:", "2.5"));
  EXPECT_TRUE(refused(run(with_edges("a b 1\nb c\na c 4\n")), "edges.csv:2:", "cost"));
  EXPECT_TRUE(refused(run(with_edges("a b 9000000000000000000\nb c 9000000000000000000\n")),
                      "s.yaml:1:", "overflows"));
  EXPECT_TRUE(refused(run("rule: grid4\ncosts: {x: -1}\ngrid: SxE\n"), "s.yaml:2:", "negative"));
  EXPECT_TRUE(refused(run(kRoads + "costs: {x: 1}\nparams: {edges: a c}\n"), "s.yaml:4:", "map"));
  for (const char* engine : {"queue", "boost", "fast"}) {
    EXPECT_TRUE(refused(run(kSwamp, {"--algorithm", "zero-one", "--engine", engine}),
                        "s.yaml:1:", "costs 5"));
  }
  EXPECT_TRUE(refused(run(kSwamp, {"--max-depth", "2"}), "s.yaml:1:", "depth"));
  EXPECT_TRUE(refused(run(kSwamp + "algorithm: dijsktra\n"), "s.yaml:6:", "dijkstra"));
}

TEST_F(Costs, SideBySideAstarSettlesFewerStates) {
  const Finished done = bfslab({"run", "eight-puzzle", "--case", "1", "--json", "--repeat", "1",
                                "--algorithm", "bfs,zero-one,dijkstra,astar"});
  EXPECT_EQ(done.status, 0);
  const nlohmann::json rows = nlohmann::json::parse(done.out)["cases"][0]["algorithms"];
  ASSERT_EQ(rows.size(), 4);
  for (const auto& row : rows) EXPECT_EQ(row["cost"], 8);
  EXPECT_LT(10 * rows[3]["settled"].get<int>(), rows[2]["settled"]);
}

TEST_F(Costs, SolveAnswersButGradingRefusesTheStepsOfOneCheapestRoute) {
  const std::string problem = write("roads.yaml", R"(rule: graph
cases: [{params: {edges: [[1, 2]]}, start: 1, goal: 2}]
judge:
  input:
    read:
      - ints: {vertices: [2, 9], m: [1, 9]}
      - lines: {edges: {count: m, each: [[1, vertices], [1, vertices], [0, 9]]}}
    bind: {start: 1, goal: vertices}
  output: {found: "{cost} {steps}\n", unreachable: "-1\n"}
)");
  EXPECT_EQ(bfslab({"solve", problem}, "3 3\n1 3 9\n1 2 0\n2 3 4\n").out, "4 2\n");
  write("one.py", "print(1)\n");
  for (const Finished& done : {bfslab({"grade", problem, "one.py"}),
                               bfslab({"export", problem, "--to", "oj", "--out", "x"})}) {
    EXPECT_EQ(done.status, 2);
    EXPECT_THAT(done.err,
                AllOf(HasSubstr("roads.yaml:4"), HasSubstr("cheapest routes may differ")));
  }
}

TEST_F(Costs, CheckFindsAnEstimateThatOvershootsAndANegativeCost) {
  write("line.cpp", R"(#include <bfslab/rule.hpp>
struct Line : bfslab::Rule<int> {
  static inline const bfslab::Params params = {bfslab::integer("price", ""), bfslab::integer("guess", "")};
  void moves(int n, CostedMoves& out) const {
    if (n < 9) out.add(n + 1, param("price").integer(), "+1");
  }
  long estimate(int n, int goal) const { return n == 3 ? param("guess").integer() : goal > n; }
};
BFSLAB_RULE(Line)
)");
  const std::string line = "rule: line.cpp\nstart: 0\ngoal: 5\nparams: {price: 2, guess: 4}\n";
  EXPECT_EQ(answer(line, {"--algorithm", "astar"})["cost"], 10);
  EXPECT_EQ(run(line, {}, "check").status, 0);
  const Finished bold = run(line, {"--set", "guess=5"}, "check");
  EXPECT_EQ(bold.status, 1);
  EXPECT_THAT(bold.out, HasSubstr("overshoots at 3: it says 5"));
  EXPECT_TRUE(refused(run(line, {"--set", "price=-2"}), "bfslab: rule", "negative cost -2"));
  EXPECT_TRUE(refused(run(line, {"--set", "guess=-1", "--algorithm", "astar"}), "bfslab: rule",
                      "-1 is negative"));
  // The estimate never overshoots, but falls from 4 to 1 in a move that costs 2.
  EXPECT_THAT(run(line, {"--algorithm", "astar"}, "show").out,
              HasSubstr("   5  2\n  10  3\n   9  4\n  10  5\n"));
}

TEST_F(Costs, AFractionalCostIsNamedWithItsLineOfTheRule) {
  write("half.cpp", R"(#include <bfslab/rule.hpp>
struct Half : bfslab::Rule<int> {
  void moves(int n, CostedMoves& out) const {
    out.add(n + 1, 0.5);
  }
};
BFSLAB_RULE(Half)
)");
  EXPECT_TRUE(refused(run("rule: half.cpp\nstart: 0\n"), "half.cpp:4:", "a whole number"));
}

TEST_F(Costs, Grid8sEstimateHoldsForAnyPricesAndCheckComparesCosts) {
  const std::string board = "rule: grid8\nsize: [5, 5]\nstart: [0, 0]\ngoal: [4, 2]\n";
  for (const char* prices :
       {"10, diagonal: 14", "10, diagonal: 3", "1, diagonal: 9", "0, diagonal: 1"}) {
    const Finished done = run(board + "params: {straight: " + prices + "}\n", {}, "check");
    EXPECT_THAT(done.out, AllOf(HasSubstr("estimate"), Not(HasSubstr("FAIL")))) << prices;
  }
  EXPECT_EQ(
      answer(board + "params: {straight: 10, diagonal: 14}\n", {"--algorithm", "astar"})["cost"],
      48);
  const std::string king =
      "rule: offsets\nsize: [2, 2]\nstart: [0, 0]\nparams: {moves: [[0, 1], [1, 0], [1, 1]]}\n";
  EXPECT_THAT(run(king, {"--against", "grid8", "--set", "diagonal=2"}, "check").out,
              HasSubstr("(1, 1) at cost 2"));
}

TEST_F(Costs, MovingAisOctileLengthsAreExpected) {
  write("m.map", "type octile\nheight 2\nwidth 3\nmap\n...\n...\n");
  const auto status = [&](const std::string& length) {
    return bfslab({"run", write("m.scen", "version 1\n0 m.map 3 2 0 0 2 1 " + length + "\n"),
                   "--octile"})
        .status;
  };
  EXPECT_EQ(status("2.41421356"), 0);
  EXPECT_EQ(status("2.41421"), 0);
  EXPECT_EQ(status("2.4143"), 1);
  SKIP_WITHOUT_OUTSIDE_DATA();
  EXPECT_EQ(bfslab({"run", *outside_data() / "data/movingai/arena.map.scen", "--octile",
                    "--algorithm", "astar"})
                .status,
            0);
}

TEST_F(Costs, ATraceMustGoByCost) {
  const std::string scenario =
      write("s.yaml", kRoads + "params: {edges: [[a, c, 9], [a, b, 1], [b, c, 2]]}\n");
  const auto status = [&](const char* trace, const char* algorithm) {
    return bfslab({"show", scenario, "--trace", "-", "--algorithm", algorithm}, trace).status;
  };
  EXPECT_EQ(status("a\nb\nc\n", "dijkstra"), 0);
  EXPECT_EQ(status("a\nb\n", "astar"), 0);
  EXPECT_EQ(status("a\nc\n", "bfs"), 0);
  for (const char* wrong : {"a\nc\n", "a\n", "a\nb\nc\nc\n"})
    EXPECT_EQ(status(wrong, "dijkstra"), 1) << wrong;
}

TEST_F(Costs, TheWavesAndTheFigureGoByCost) {
  EXPECT_THAT(run(kSwamp, {}, "show").out, AllOf(HasSubstr("cost 3"), HasSubstr("*0  ~ *4")));
  EXPECT_THAT(run(kSwamp, {"--svg", "-"}, "show").out, HasSubstr(">cheapest path<"));
}

TEST_F(Costs, AMapsOwnNumbersDoNotPassForCosts) {
  const std::string map =
      "rule: grid4\ncosts: numbers\nstart: [0, 0]\ngoal: [0, 2]\ngrid: ['123', '479']\n";
  EXPECT_THAT(run(map, {}, "show").out, HasSubstr("  0 1:*0 2:*2 3:*5\n  1  4:4  7:?  9:?\n"));
}

TEST_F(Costs, MarksThatAreNowhereGiveASearchWithNoStart) {
  const std::string none = "rule: grid4\nstarts: {mark: a}\n";
  EXPECT_EQ(answer(none + "grid: ..E\n")["status"], "unreachable");
  EXPECT_EQ(answer(none + "grid: ...\n")["engines"][0]["visited"], 0);
  EXPECT_EQ(run(none + "grid: ..E\n").status, 0);
  EXPECT_TRUE(refused(run(none + "grid: ..E\n", {}, "show"), "s.yaml:1:", "no start"));
}

}  // namespace
}  // namespace lab::test
