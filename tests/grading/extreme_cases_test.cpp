// The tests reach the corners of a problem in which mistakes hide. Each check reads the tests' text
// and runs the mistaken search itself.
#include <map>
#include <queue>
#include <set>
#include <sstream>

#include "grading/suite.hpp"
#include "support/lab.hpp"

namespace lab::test {
namespace {

struct Numbers {
  std::vector<int> input;
  int answer = 0;
};

class ExtremeCases : public LabTest, public testing::WithParamInterface<int> {
 protected:
  std::vector<Numbers> tests_of(const std::string& rule, const std::string& rest) const {
    const std::string yaml =
        "rule: " + (kSourceDir / "tests/grading/scenarios" / rule).string() + rest;
    const grading::Suite suite =
        grading::build_suite(load_scenario(folder() / write("p.yaml", yaml)), GetParam());
    std::vector<Numbers> tests;
    for (const grading::Group& group : suite.groups) {
      for (const grading::Test& test : group.tests) {
        std::istringstream text(test.input);
        tests.push_back({{std::istream_iterator<int>(text), {}}, std::stoi(test.answer)});
      }
    }
    return tests;
  }
};
INSTANTIATE_TEST_SUITE_P(Seeds, ExtremeCases, testing::Values(1, 2));

int steps_within(int edge, const std::vector<int>& input) {
  std::map<std::pair<int, int>, int> steps = {{{0, 0}, 0}};
  for (std::size_t i = 3; i < input.size(); i += 2) steps[{input[i], input[i + 1]}] = -1;
  std::queue<std::pair<int, int>> queue({{0, 0}});
  for (; !queue.empty(); queue.pop()) {
    const auto [x, y] = queue.front();
    if (x == input[0] && y == input[1]) return steps[{x, y}];
    for (const auto& to : {std::pair(x + 1, y), {x - 1, y}, {x, y + 1}, {x, y - 1}}) {
      if (std::abs(to.first) > edge || std::abs(to.second) > edge) continue;
      if (steps.emplace(to, steps[{x, y}] + 1).second) queue.push(to);
    }
  }
  return -1;
}

TEST_P(ExtremeCases, NeedARouteBeyondTheInputsOwnNumbers) {
  const std::vector<Numbers> tests = tests_of("plane.cpp", R"(
start: 0 0
judge:
  input:
    read:
      - ints: {x: [-30, 30], y: [-30, 30], n: [1, 200]}
      - lines: {puddles: {count: n, each: [[-30, 30], [-30, 30]]}}
    bind: {goal: [x, y]}
  promises: [leaves_out: {puddles: [[0, 0], [x, y]]}]
  output: {found: "{steps}\n"}
)");
  int beyond = 0;
  for (const auto& [input, answer] : tests) {
    EXPECT_EQ(steps_within(40, input), answer);
    beyond += steps_within(30, input) != answer ? 1 : 0;
  }
  EXPECT_GT(beyond, 0);
}

// It follows every route that could still be the best, and counts its calls.
struct Backtracking {
  static constexpr int kHopeless = 3'000'000;
  const std::vector<int>& input;
  std::vector<bool> on_route = std::vector<bool>(input[0] + 1);
  int best = INT32_MAX, calls = 0;

  void go(int floor, int steps) {
    if (floor < 1 || floor > input[0] || on_route[floor] || steps >= best) return;
    if (++calls > kHopeless) return;
    if (floor == input[2]) best = steps;
    on_route[floor] = true;
    for (const int way : {1, -1}) go(floor + way * input[2 + floor], steps + 1);
    on_route[floor] = false;
  }
};

TEST_P(ExtremeCases, HaveTooManyRoutesToTryThemAll) {
  const std::vector<Numbers> tests = tests_of("lift.cpp", R"(
judge:
  input:
    read:
      - ints: {n: [1, 200], start: [1, n], goal: [1, n]}
      - line: {jumps: {count: n, each: [0, n]}}
  output: {found: "{steps}\n", unreachable: "-1\n"}
)");
  EXPECT_TRUE(std::any_of(tests.begin(), tests.end(), [](const Numbers& test) {
    Backtracking search{test.input};
    search.go(test.input[1], 0);
    return search.calls > Backtracking::kHopeless && test.answer < 0;
  }));
}

TEST_P(ExtremeCases, KeepAPuzzlesGraphSimpleAndItsRoutesLong) {
  const std::vector<Numbers> tests = tests_of("tokens.cpp", R"(
goal: 1 2 3 4 5
cases: [{params: {edges: [[5, 6], [4, 5]]}, start: 1 2 3 5 6}]
judge:
  input:
    read:
      - ints: {m: [0, 15]}
      - lines: {edges: {count: m, each: [[1, 6], [1, 6]]}}
      - line: {start: {count: 5, each: [1, 6]}}
  promises: [distinct: [start]]
  output: {found: "{steps}\n", unreachable: "-1\n"}
)");
  int longest = 0;
  for (const auto& [input, answer] : tests) {
    longest = std::max(longest, answer);
    std::set<std::pair<int, int>> edges;
    for (int i = 1; i < 2 * input[0]; i += 2) {
      EXPECT_NE(input[i], input[i + 1]);
      EXPECT_TRUE(edges.insert(std::minmax(input[i], input[i + 1])).second);
    }
  }
  EXPECT_GE(longest, 21);  // the worst case of the 2 x 3 sliding puzzle
}

}  // namespace
}  // namespace lab::test
