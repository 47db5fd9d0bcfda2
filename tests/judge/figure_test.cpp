// Someone's table or route, set against the right one.
#include "views/picture/figure.hpp"

#include "engines/engine.hpp"
#include "judge/input_reader.hpp"
#include "loader/scenario_loader.hpp"
#include "scenario/binder.hpp"
#include "support/lab.hpp"

namespace lab::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

struct Solved {
  Solved(const std::string& name, const std::string& text)
      : scenario(load_scenario(name)),
        input(*judge::InputReader(*scenario.declaration, *scenario.base.setting,
                                  judge::bytes_of(text), "input")
                   .next()),
        problem(Binder(scenario.rule)
                    .bind(judge::to_case(*scenario.declaration, scenario.base, input))),
        result(make_queue_engine()->search(*problem.space, problem.query)) {}

  std::optional<std::vector<judge::TableEntry>> entries(const std::string& output) const {
    return judge::table_differences({*scenario.declaration, *problem.space, problem.query}, input,
                                    result, output);
  }
  Figure figure(const std::string& output) const {
    return {*problem.space, problem.query, result, entries(output).value()};
  }

  LoadedScenario scenario;
  judge::CaseInput input;
  Problem problem;
  Result result;
};

TEST(Figures, MarkTheCellsThatDiffer) {
  const Solved board("robothieves", "4 5\nWWWWW\nWS..W\nW.W.W\nWWWWW\n");
  EXPECT_FALSE(board.entries("1 2 1"));
  const Figure figure = board.figure("1\n2\n1\n<7\n");
  EXPECT_THAT(*figure_text(figure, {}), AllOf(HasSubstr("1    #   [3]"), HasSubstr("1    #  [<7]"),
                                              HasSubstr("1 cell differs")));
  EXPECT_THAT(*figure_svg(figure), AllOf(HasSubstr(">&lt;7<"), HasSubstr(">(3)<")));
}

TEST(Figures, CutALargeTableToItsFirstDifference) {
  const Solved board("cses3217", "60\n");
  std::string output;
  for (std::size_t i = 0; i < board.result.table.size(); ++i)
    output += i == 50 * 60 + 40 ? "-1 " : std::to_string(board.result.table[i]) + " ";
  EXPECT_THAT(*figure_text(board.figure(output), {}), HasSubstr("[-1]"));
}

TEST(Figures, DrawAGraphWithItsCosts) {
  const Solved graph("cses1671", "3 3\n1 2 7\n2 3 1\n3 2 5\n");
  const Figure figure = graph.figure("0 7 9");
  EXPECT_THAT(*figure_text(figure, {}),
              AllOf(HasSubstr("(1)--7->(2)<-*->(3)"), HasSubstr("2 -> 3 (1), 3 -> 2 (5)"),
                    HasSubstr("printed   0  7  [9]")));
  EXPECT_THAT(*figure_svg(figure), HasSubstr(">9 (8)<"));
}

TEST(Figures, ListTheEdgesWhereTheyWouldCross) {
  const Solved graph("cses1667", "5 10\n1 2\n1 3\n1 4\n1 5\n2 3\n2 4\n2 5\n3 4\n3 5\n4 5\n");
  const Figure figure{*graph.problem.space, graph.problem.query, graph.result, {}, {0, 2, 4}};
  EXPECT_THAT(*figure_text(figure, {}),
              AllOf(HasSubstr("(3)  --  1, 2, 4, 5"), HasSubstr("printed   1 3 5")));
}

}  // namespace
}  // namespace lab::test
