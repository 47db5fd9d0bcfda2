// Each kind of State gets ids, text and a parser from the SDK, with no help from its author.
#include <gmock/gmock.h>

#include <array>
#include <bfslab/rule.hpp>
#include <set>

#include "conformance/claims.hpp"
#include "loader/yaml_tree.hpp"
#include "runner/case_run.hpp"

namespace lab::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

// Steps from its start to `Next(start)`, and from there nowhere new.
template <auto Next>
struct Hop : bfslab::Rule<decltype(Next())> {
  using State = decltype(Next());
  void moves(const State& /*from*/, bfslab::Moves<State>& out) const { out.add(Next()); }
};

template <class R>
std::shared_ptr<const Rule> rule_of() {
  return std::make_shared<Rule>("test", bfslab::detail::table_of<R>());
}

std::vector<Case> cases_of(const std::string& keys) {
  return read_scenario("test", parse_yaml("test.yaml", "rule: test\n" + keys), nullptr).cases;
}

// The path from `start` to `goal`, once the engines agree on it and the rule has passed its check.
template <class R>
std::vector<std::string> path(const std::string& start, const std::string& goal,
                              const std::string& more = "") {
  const auto cases = cases_of("start: '" + start + "'\ngoal: '" + goal + "'\n" + more);
  const auto findings = conformance::check_claims(rule_of<R>(), cases, {1, std::nullopt});
  for (const auto& check : findings.checks) EXPECT_TRUE(check.holds) << check.text;

  Engines engines;
  for (const std::string& name : engine_names()) engines.push_back(make_engine(name));
  const Problem problem = Binder(rule_of<R>()).bind(cases[0]);
  const CaseRun run = run_case(cases[0], problem, engines, {.once = true});
  EXPECT_TRUE(run.holds());
  std::vector<std::string> texts;
  for (const State state : run.result().path) texts.push_back(problem.space->format(state));
  return texts;
}

enum class Side { kLeft, kRight };
struct Small {
  short a, b;
};
struct Padded {
  char letter;
  long long number;
  bool flag;
  Side side;
};
struct Nested {
  bfslab::Cell cell;
  std::vector<int> bag;
  std::string name;
  std::array<int, 2> pair;
};
struct WithArray {
  int rows[2][2];
  unsigned char turn;
};

long long lowest() { return INT64_MIN; }
std::uint64_t highest() { return UINT64_MAX; }
std::string sentence() { return "b a"; }
std::vector<int> list() { return {3, -1, 2}; }
std::vector<std::vector<int>> pegs() { return {{}, {2, 1}, {}}; }
std::set<int> bag() { return {5, 4}; }
std::tuple<int, std::string, bool> mixed() { return {1, "", true}; }
Small small() { return {-1, 2}; }
Padded padded() { return {'W', -7, true, Side::kRight}; }
Nested nested() { return {{1, 2}, {7, 8}, "x", {5, 6}}; }
WithArray with_array() { return {{{1, 2}, {3, 4}}, 200}; }

TEST(States, NoNumberIsReserved) {
  EXPECT_THAT(path<Hop<lowest>>("-1", "-9223372036854775808"),
              ElementsAre("-1", "-9223372036854775808"));
  EXPECT_THAT(path<Hop<highest>>("+0", "18446744073709551615"),
              ElementsAre("0", "18446744073709551615"));
}

TEST(States, StringsAndContainers) {
  EXPECT_THAT(path<Hop<sentence>>("a b", "b a"), ElementsAre("a b", "b a"));
  EXPECT_THAT(path<Hop<list>>("[1]", "3, -1, 2"), ElementsAre("1", "3 -1 2"));
  EXPECT_THAT(path<Hop<pegs>>("[2 1] [] []", "[[], [2, 1], []]"),
              ElementsAre("[2 1] [] []", "[] [2 1] []"));
  EXPECT_THAT(path<Hop<bag>>("9", "5 4"), ElementsAre("9", "4 5"));
  EXPECT_THAT(path<Hop<mixed>>("0 a 0", "1 \"\" 1"), ElementsAre("0 a 0", "1 \"\" 1"));
}

TEST(States, NestedListsKeepTheirShape) {
  const auto read = [](const std::string& yaml) {
    const Problem problem = Binder(rule_of<Hop<pegs>>()).bind(cases_of("start: " + yaml)[0]);
    return problem.space->format(problem.query.starts[0]);
  };
  EXPECT_EQ(read("[[], [], [3, 2]]"), "[] [] [3 2]");
  EXPECT_EQ(read("'[[1], [2]]'"), "[1] [2]");
  EXPECT_EQ(read("'[1 2]'"), "[1 2]");
  EXPECT_THAT([&] { read("1 2"); }, ThrowsMessage<InputError>(HasSubstr("brackets")));
  EXPECT_THAT(path<Hop<list>>("[[1, 2], [3, 0]]", "3 -1 2"), ElementsAre("1 2 3 0", "3 -1 2"));
}

TEST(States, Structs) {
  EXPECT_THAT(path<Hop<small>>("0 0", "(-1, 2)"), ElementsAre("0 0", "-1 2"));
  EXPECT_THAT(path<Hop<padded>>("N 0 0 0", "W -7 1 1"), ElementsAre("N 0 0 0", "W -7 1 1"));
  EXPECT_THAT(path<Hop<nested>>("1 1 [] a 0 0", "(2, 3) [7 8] x 5 6", "origin: 1"),
              ElementsAre("(1, 1) [] a 0 0", "(2, 3) [7 8] x 5 6"));
  EXPECT_THAT(path<Hop<with_array>>("0 0 0 0 0", "1 2 3 4 200"),
              ElementsAre("0 0 0 0 0", "1 2 3 4 200"));
}

TEST(States, TextThatDoesNotFitSaysWhy) {
  const auto refusal = [](const std::string& cause) {
    return ThrowsMessage<InputError>(HasSubstr(cause));
  };
  EXPECT_THAT([] { path<Hop<small>>("1", "0 0"); }, refusal("fewer parts"));
  EXPECT_THAT([] { path<Hop<small>>("1 2 3", "0 0"); }, refusal("more parts"));
  EXPECT_THAT([] { path<Hop<small>>("1 x", "0 0"); }, refusal("'x' is not a whole number"));
  EXPECT_THAT([] { path<Hop<small>>("1 40000", "0 0"); }, refusal("'40000' is too large"));
}

// Three discs take 2^3 - 1 moves, and every state is met again many times on the way.
struct Hanoi : bfslab::Rule<std::array<std::vector<int>, 3>> {
  static void moves(const State& pegs, Moves& out) {
    for (int from = 0; from < 3; ++from) {
      for (int to = 0; to < 3; ++to) {
        if (from == to || pegs[from].empty()) continue;
        if (!pegs[to].empty() && pegs[to].back() < pegs[from].back()) continue;
        State next = pegs;
        next[to].push_back(pegs[from].back());
        next[from].pop_back();
        out.add(next, from, "->", to);
      }
    }
  }
};

TEST(States, EqualStatesGetOneId) {
  EXPECT_EQ(path<Hanoi>("[3 2 1] [] []", "[] [] [3 2 1]").size(), 8);
  EXPECT_EQ(path<Hanoi>("[6 5 4 3 2 1] [] []", "[] [] [6 5 4 3 2 1]").size(), 64);
}

}  // namespace
}  // namespace lab::test
