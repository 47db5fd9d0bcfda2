// The statement and the starters of each form of input, and of each kind of answer.
#include "support/lab.hpp"
#include "text/strings.hpp"

namespace lab::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class HandoutForms : public LabTest {
 protected:
  void hand_out(const std::string& scenario) const {
    const Finished run = bfslab({"export", scenario, "--to", "handout", "--out", "h", "--force"});
    ASSERT_EQ(run.status, 0) << run.err;
  }

  // Each starter, with this in place of its `solve`, prints the output.
  void expect_read(const std::string& cpp, const std::string& python, const std::string& input,
                   const std::string& output) const {
    std::string text = read("h/starter.cpp");
    replace_all(text, "// TODO", cpp + " return; //");
    write("a.cpp", text);
    text = read("h/starter.py");
    replace_all(text, "# TODO", "return print(" + python + ") #");
    write("a.py", text);
    for (const char* command : {"c++ -std=c++17 a.cpp -o a && ./a", "python3 a.py"}) {
      const Finished run = shell(command, input);
      EXPECT_EQ(run.out, output) << command << ": " << run.err;
    }
  }

  void expect_edges(const std::string& sizes, const std::string& layout,
                    const std::string& input) const {
    write("s.yaml", R"(rule: graph
params: {directed: true, vertices: 3, edges: [[1, 3], [3, 1], [3, 2]]}
origin: 1
start: 1
ask: distances
judge:
  output: {explored: "{distances}", distances: {unreached: -1}}
  input:
    cases: eof
    read: [)" + sizes + ", lines: {edges: {count: m, each: [[1, vertices], [1, vertices]], " +
                        layout + "}}]");
    ASSERT_NO_FATAL_FAILURE(hand_out("s.yaml"));
    expect_read(
        "std::cout << c.vertices << ' ' << c.m; for (auto [a, b] : c.edges) std::cout << ' ' << a "
        "<< b; std::cout << '\\n';",
        "c.vertices, c.m, *(f'{a}{b}' for a, b in c.edges)", input + input,
        "3 3 13 31 32\n3 3 13 31 32\n");
  }
};

TEST_F(HandoutForms, StartersReadEachLayoutOfAGraph) {
  const std::string stated = "ints: {vertices: [1, 6]}, unstated: {m: [0, 12]}";
  expect_edges(stated, "rows: numbered", "3\n1 1 3\n2 0\n3 2 1 2\n");
  expect_edges(stated, "rows: plain", "3\n3\n\n1 2\n");
  expect_edges(stated, "rows: plain, until: 0", "3\n3 0\n0\n1 2 0\n");
  expect_edges(stated, "until: [0, 0]", "3\n1 3\n3 1\n3 2\n0 0\n");
  expect_edges("unstated: {vertices: [1, 6], m: [0, 12]}", "rows: matrix, diagonal: 1",
               "1 0 1\n0 1 0\n1 1 1\n\n");
  expect_edges("unstated: {vertices: [1, 6], m: [0, 12]}", "rows: plain, brackets: true",
               "[[3],[],[1,2]]\n");
}

TEST_F(HandoutForms, ABracketedMapIsDescribedAndRead) {
  ASSERT_NO_FATAL_FAILURE(hand_out("leetcode994"));
  EXPECT_THAT(read("h/statement.html"),
              AllOf(HasSubstr("does not state"), HasSubstr("[[a,b],[c,d]]"),
                    HasSubstr("If every target can be reached"), HasSubstr("<svg")));
  expect_read("std::cout << c.rows << ' ' << c.cols << ' ' << c.grid[1][0] << '\\n';",
              "c.rows, c.cols, c.grid[1][0]", "[[0,1,1],[2,0,0]]\n", "2 3 2\n");
}

TEST_F(HandoutForms, QueriesAreDescribedAndRead) {
  ASSERT_NO_FATAL_FAILURE(hand_out("uva567"));
  EXPECT_THAT(
      read("h/statement.html"),
      AllOf(HasSubstr("only for its lower end"), HasSubstr("queries. Each is"),
            HasSubstr("filled out to 2 characters"), HasSubstr("At the beginning of each case")));
  std::string input = "2 2 20\n";
  for (int row = 2; row < 20; ++row) input += "0\n";
  input += "2\n1 2\n2 20\n";
  expect_read("std::cout << c.m << ' ' << c.queries.size() << ' ' << c.queries[1].goal << '\\n';",
              "c.m, len(c.queries), c.queries[1].goal", input + input, "2 2 20\n2 2 20\n");
}

}  // namespace
}  // namespace lab::test
