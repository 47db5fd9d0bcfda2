// Tables, regions and counts of routes, against brute force.
#include <nlohmann/json.hpp>
#include <numeric>
#include <random>

#include "support/lab.hpp"
#include "text/strings.hpp"

namespace lab::test {
namespace {

using testing::HasSubstr;

class Answers : public LabTest {
 protected:
  // Every engine prints this, and `run` finds no fault.
  void expect_solves(const std::string& scenario, const std::string& input,
                     const std::string& output) {
    write("s.yaml", scenario);
    for (const char* engine : {"queue", "boost", "fast"}) {
      const Finished run = bfslab({"solve", "s.yaml", "--engine", engine}, input);
      EXPECT_EQ(run.out, output) << engine << ": " << run.err;
    }
    const Finished run =
        bfslab({"run", "s.yaml", "--input", "-", "--engine", "queue,boost,fast"}, input);
    EXPECT_EQ(run.status, 0) << run.out << run.err;
  }
  Finished run(const std::string& scenario) const {
    return bfslab({"run", write("s.yaml", scenario)});
  }
  int below(int end) { return static_cast<int>(random_() % end); }

 private:
  std::mt19937 random_{1};
};

struct Road {
  int from, to, cost;
};

// Tries every route that passes no vertex twice.
void walk(const std::vector<Road>& roads, int at, int cost, unsigned seen, std::vector<int>& least,
          std::vector<int>& routes) {
  if (least[at] < 0 || cost < least[at]) least[at] = cost, routes[at] = 0;
  routes[at] += cost == least[at];
  for (const Road& road : roads) {
    if (road.from == at && (seen >> road.to & 1) == 0)
      walk(roads, road.to, cost + road.cost, seen | 1U << road.to, least, routes);
  }
}

TEST_F(Answers, DistancesAndCountsInAGraphAreThoseOfTryingEveryRoute) {
  std::string input, distances, counts, to_last;
  for (int i = 0; i < 300; ++i) {
    const int n = 1 + below(7), m = below(20), dearest = 1 + below(3);
    std::vector<Road> roads;
    input += std::to_string(n) + " " + std::to_string(m) + "\n";
    while (std::ssize(roads) < m) {
      const Road road = roads.emplace_back(Road{below(n), below(n), 1 + below(dearest)});
      input += std::to_string(road.from) + " " + std::to_string(road.to) + " " +
               std::to_string(road.cost) + "\n";
    }
    std::vector<int> least(n, -1), routes(n);
    walk(roads, 0, 0, 1, least, routes);
    for (int v = 0; v < n; ++v) {
      distances += std::to_string(least[v]) + (v + 1 < n ? " " : "\n");
      counts += std::to_string(routes[v] % 3) + (v + 1 < n ? " " : "\n");
    }
    to_last += least.back() < 0
                   ? "no\n"
                   : std::to_string(least.back()) + " " + std::to_string(routes.back()) + "\n";
  }
  const std::string graph = R"(rule: graph
params: {directed: true}
start: 0
judge:
  input:
    cases: eof
    read:
      - ints: {vertices: [1, 9], m: [0, 99]}
      - lines: {edges: {count: m, each: [[0, vertices-1], [0, vertices-1], [1, 9]]}}
)";
  expect_solves(
      graph + "  output: {explored: '{distances}', distances: {unreached: -1}}\nask: distances",
      input, distances);
  expect_solves(graph + "  output: {explored: '{routes}'}\nask: route-counts\nmodulo: 3", input,
                counts);
  expect_solves(graph +
                    "    bind: {goal: vertices-1}\n  output: {found: '{cost} {routes}', "
                    "unreachable: no}\nask: route-counts",
                input, to_last);
}

TEST_F(Answers, RegionsAreThoseOfMergingNeighbours) {
  std::string input, output;
  for (int i = 0; i < 200; ++i) {
    const int rows = 1 + below(7), cols = 1 + below(7);
    std::string map;
    std::vector<int> first(rows * cols), sizes(rows * cols);
    std::iota(first.begin(), first.end(), 0);
    input += std::to_string(rows) + " " + std::to_string(cols) + "\n";
    for (int at = 0; at < rows * cols; ++at) {
      map += below(5) < 2 ? '#' : '.';
      input += map.back() + std::string((at + 1) % cols == 0 ? "\n" : "");
      for (const int other : {at % cols > 0 ? at - 1 : -1, at - cols}) {
        if (other < 0 || map[at] == '#' || map[other] == '#') continue;
        const int low = std::min(first[at], first[other]), high = std::max(first[at], first[other]);
        std::replace(first.begin(), first.end(), high, low);
      }
    }
    for (int at = 0; at < rows * cols; ++at) sizes[first[at]] += map[at] == '.';
    std::erase(sizes, 0);
    std::sort(sizes.begin(), sizes.end());
    output +=
        std::to_string(sizes.size()) + " " + std::to_string(sizes.empty() ? 0 : sizes.back()) + ":";
    for (const int size : sizes) output += "<" + std::to_string(size) + ">";
    output += "\n";
  }
  expect_solves(R"(rule: grid4
ask: regions
judge:
  input: {cases: eof, read: [ints: {n: [1, 9], m: [1, 9]}, grid: {shape: [n, m]}]}
  output:
    explored: "{regions} {largest}:{sizes}"
    sizes: {each: "<{value}>", between: "", order: ascending})",
                input, output);
}

// They are the binomial coefficients: 66 choose 33 fits 63 bits, and 68 choose 34 does not.
TEST_F(Answers, RoutesAcrossAnEmptyBoardAreCountedExactlyOrRefused) {
  const std::string board = "rule: grid4\nask: route-counts\nstart: top-left\n";
  EXPECT_EQ(run(board + "goal: bottom-right\nsize: [34, 34]\nexpect: {routes: 7219428434016265740}")
                .status,
            0);
  EXPECT_TRUE(refused(run(board + "goal: bottom-right\nsize: [35, 35]"), "s.yaml:1:", "'modulo'"));
  // Three goals are two steps away, and breadth-first search stops at the first.
  EXPECT_EQ(
      run(board + "goals: [[0, 2], [1, 1], [2, 0], [2, 2]]\nsize: [3, 3]\nexpect: {routes: 4}")
          .status,
      0);
  EXPECT_EQ(run(board + "goal: [2, 2]\nsize: [3, 3]\nexpect: {routes: 5}").status, 1);
}

TEST_F(Answers, ATablePrintsAsItsTemplateSays) {
  const auto table = [](const std::string& keys, const std::string& output) {
    return "rule: grid4\n" + keys +
           "\njudge:\n  input: {read: [grid: {shape: [2, 4]}]}\n  output: " + output;
  };
  const std::string map = "S.#.\n..#x\n", distances = "ask: distances\nfloor: .x";
  expect_solves(table(distances, "{explored: '{distances}', distances: {unreached: -1, wall: 0}}"),
                map, "0 1 0 -1\n1 2 0 -1\n");
  expect_solves(table(distances,
                      "{explored: '[[{distances}]]', distances: {between: ',', between_rows: "
                      "'],[', unreached: X}}"),
                map, "[[0,1,X,X],[1,2,X,X]]\n");
  expect_solves(table(distances,
                      "{explored: '{distances}', distances: {each: '{value:-3}|', between: '', "
                      "unreached: '', start: ''}}"),
                map, "1  |\n1  |2  |\n");
  expect_solves(
      table(distances + "\ntargets: [[1, 1], [0, 3], [0, 1]]",
            "{explored: '{reached} {missed-1} {total+2:2} {depth} {distances}', distances: "
            "{each: '{row},{col}={value}', unreached: no}}"),
      map, "2 0  5 2 1,1=2 0,3=no 0,1=1\n");
  expect_solves(table("ask: regions\nfloor: .x", "{explored: '{labels}'}"), map,
                "1 1 0 2\n1 1 0 2\n");
  expect_solves(table("ask: regions\ntargets: {mark: x}", "{explored: '{regions} {smallest}'}"),
                map, "1 2\n");
  const std::string farthest = table("ask: everything\ntargets: {mark: .}\nfloor: x",
                                     "{explored: '{depth}', unreachable: no, no_targets: none}");
  expect_solves(farthest, map, "no\n");
  expect_solves(farthest, "S..x\n####\n", "2\n");
  expect_solves(farthest, "Sx#x\n####\n", "none\n");
  write("s.yaml", table(distances, "{explored: '{distances}', distances: {wall: 0}}"));
  EXPECT_TRUE(refused(bfslab({"solve", "s.yaml"}, map), "stdin:1:", "(0, 3) cannot be reached"));
}

TEST_F(Answers, ACellIsAsNearAsTheNearestOfItsStates) {
  EXPECT_EQ(
      run("rule: keys-doors\nask: distances\ngrid: b.SB.\nexpect: {distances: 2 1 0 5 6}").status,
      0);
}

TEST_F(Answers, JsonHoldsEachAnswer) {
  const auto first = [&](const std::string& name) {
    return nlohmann::json::parse(bfslab({"run", name, "--json"}).out)["cases"][0];
  };
  EXPECT_EQ(first("luogu1144")["table"].dump(), "[1,1,1,2,4,null]");
  EXPECT_EQ(first("luogu1144")["places"][5], "6");
  EXPECT_EQ(first("cses1192")["sizes"].dump(), "[4,12,1]");
  EXPECT_EQ(first("cses3217")["cols"], 4);
  EXPECT_EQ(first("robothieves")["missed"], 4);
  EXPECT_EQ(first("leetcode994")["depth"], 4);
}

TEST_F(Answers, ANumberedGraphHasExactlyItsVertices) {
  const std::string graph = "rule: graph\nparams: {vertices: 4, edges: [[1, 2], [2, 3]]}\n";
  EXPECT_EQ(run(graph + "origin: 1\nask: regions\nexpect: {sizes: [3, 1]}").status, 0);
  EXPECT_EQ(run(graph + "ask: regions\nexpect: {sizes: [1, 3]}").status, 0);
  EXPECT_TRUE(refused(run(graph + "origin: 1\nstart: 0"), "s.yaml:4:", "no such vertex"));
  EXPECT_TRUE(refused(run(graph + "ask: distances\nstart: 4"), "s.yaml:4:", "'origin'"));
  EXPECT_TRUE(refused(run("rule: graph\nparams: {vertices: 2, edges: [[1, 2]]}\nask: regions"),
                      "s.yaml:1:", "'origin: 1'"));
}

TEST_F(Answers, AQuestionThatCannotBeAnsweredIsRefused) {
  const std::string map = "rule: grid4\ngrid: S..\n";
  EXPECT_TRUE(refused(run(map + "ask: distances\ngoal: [0, 1]"), "s.yaml:4:", "has no goal"));
  EXPECT_TRUE(refused(run(map + "targets: [[0, 1]]"), "s.yaml:3:", "'ask'"));
  EXPECT_TRUE(refused(run(map + "modulo: 7"), "s.yaml:1:", "route-counts"));
  EXPECT_TRUE(refused(run(map + "ask: region"), "s.yaml:3:", "'regions'?"));
  EXPECT_TRUE(refused(run(map + "ask: route-counts\ncosts: {.: 0}"), "s.yaml:1:", "free"));
  EXPECT_TRUE(refused(run("rule: knight\nstart: [0, 0]\nask: distances"), "s.yaml:1:", "'size'"));
  EXPECT_TRUE(refused(run("rule: graph\nparams: {edges: [[a, b]], directed: true}\nask: regions"),
                      "s.yaml:1:", "one way"));
  EXPECT_EQ(bfslab({"solve", "cses1192", "--max-states", "2"}, "1 5\n.#.#.\n").status, 3);
}

TEST_F(Answers, ATemplateThatIsNeverUsedGetsANote) {
  const auto with = [&](const std::string& output) {
    return run(
        "rule: grid4\ngrid: S.\njudge:\n  input: {read: [grid: {shape: [1, 2]}]}\n  output: " +
        output);
  };
  EXPECT_THAT(with("{explored: '{depth}', unreachable: no}").err,
              HasSubstr("s.yaml:5: note: 'unreachable' is never used"));
  EXPECT_THAT(with("{found: '{steps}', path: {between: x}}").err,
              HasSubstr("'path' is never used"));
  EXPECT_EQ(with("{found: '{steps}', unreachable: no, explored: '{depth}'}").err, "");
  EXPECT_TRUE(refused(with("{explored: '{regions}'}"), "s.yaml:5:", "'ask: regions'"));
}

}  // namespace
}  // namespace lab::test
