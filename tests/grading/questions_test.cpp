// Tests for graphs, tables and regions stay inside the problem, and hold its special cases.
#include <algorithm>
#include <set>
#include <sstream>

#include "grading/suite.hpp"
#include "support/lab.hpp"

namespace lab::test {
namespace {

using testing::Contains;
using testing::Each;
using testing::HasSubstr;
using testing::Not;

class Questions : public LabTest {
 protected:
  std::vector<grading::Test> tests_of(const std::string& yaml) const {
    std::vector<grading::Test> tests;
    const grading::Suite suite =
        grading::build_suite(load_scenario(folder() / write("p.yaml", yaml)), 1);
    for (const grading::Group& group : suite.groups) {
      tests.insert(tests.end(), group.tests.begin(), group.tests.end());
    }
    return tests;
  }
  std::vector<std::string> inputs_of(const std::string& yaml) const {
    std::vector<std::string> inputs;
    for (const grading::Test& test : tests_of(yaml)) inputs.push_back(test.input);
    return inputs;
  }
};

struct Edges {
  int vertices = 0;
  std::vector<std::pair<int, int>> ends;

  explicit Edges(const std::string& input) {
    std::istringstream text(input);
    int count = 0, cost = 0;
    text >> vertices >> count;
    for (int a = 0, b = 0; text >> a >> b >> cost;) ends.emplace_back(std::minmax(a, b));
  }
  bool has_a_repeat() const { return std::set(ends.begin(), ends.end()).size() < ends.size(); }
  bool is_connected() const {
    std::set<int> reached = {1};
    for (int round = 0; round < vertices; ++round) {
      for (const auto& [a, b] : ends) {
        if (reached.contains(a) || reached.contains(b)) reached.insert({a, b});
      }
    }
    return std::ssize(reached) == vertices;
  }
};

std::string counting_routes(const std::string& edges, const std::string& promises) {
  return "rule: graph\nask: route-counts\nmodulo: 1000000007\norigin: 1\nstart: 1\n"
         "cases: [{params: {vertices: 3, edges: " +
         edges + R"(}, goal: 3}]
judge:
  input:
    read:
      - ints: {n: [2, 90], m: [1, 300]}
      - lines: {edges: {count: m, each: [[1, n], [1, n], [1, 1000]]}}
    bind: {params: {vertices: n}, goal: n}
  output: {found: "{routes}\n", unreachable: "0\n"}
)" + promises;
}

TEST_F(Questions, AGraphKeepsItsPromisesAndHasVeryManyRoutes) {
  std::int64_t most_routes = 0;
  for (const grading::Test& test :
       tests_of(counting_routes("[[1, 2, 4], [2, 3, 5]]", "  promises: [connected: edges]\n"))) {
    EXPECT_TRUE(Edges(test.input).is_connected()) << test.input;
    EXPECT_FALSE(Edges(test.input).has_a_repeat()) << test.input;
    most_routes = std::max<std::int64_t>(most_routes, std::stoll(test.answer));
  }
  EXPECT_GT(most_routes, 1'000'000);
}

TEST_F(Questions, AGraphRepeatsEdgesWhereACaseDoes) {
  const auto inputs = inputs_of(counting_routes("[[1, 2, 4], [1, 2, 3], [2, 3, 5]]", ""));
  const auto count = [&](const auto& holds) {
    return std::count_if(inputs.begin(), inputs.end(), holds);
  };
  EXPECT_GT(count([](const std::string& input) { return Edges(input).has_a_repeat(); }), 3);
  EXPECT_GT(count([](const std::string& input) { return !Edges(input).is_connected(); }), 0);
}

TEST_F(Questions, AMapOfDigitsGetsNoOtherWallAndIsSometimesOfOneSymbol) {
  const std::vector<std::string> inputs = inputs_of(R"(rule: grid4
floor: "0"
starts: {mark: "1"}
ask: everything
cases: [grid: ["1 0", "0 0"]]
judge:
  input: {read: [ints: {n: [1, 20]}, grid: {shape: [n, n], numbers: [0, 1]}]}
  output: {explored: "{depth}\n", unreachable: "-1\n"}
)");
  EXPECT_THAT(inputs, Each(Not(HasSubstr("#"))));
  EXPECT_THAT(inputs, Contains("3\n1 1 1\n1 1 1\n1 1 1\n"));
}

TEST_F(Questions, ASpacedRowMayBeginWithANegativeNumberAsLongAsTheRow) {
  EXPECT_EQ(bfslab({"solve", "boj7576"}, "2 2\n1 0\n-1 0\n").out, "2\n");
}

}  // namespace
}  // namespace lab::test
