// The views of tables, regions and graphs.
#include "support/lab.hpp"

namespace lab::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

using ShownAnswers = LabTest;

TEST_F(ShownAnswers, RegionsHaveTheirNumbersInEveryView) {
  write("s.yaml", "rule: grid4\nask: regions\ngrid: ['..#.', '##..']");
  EXPECT_THAT(bfslab({"show", "s.yaml"}).out,
              AllOf(HasSubstr("0 1 1 # 2\n"), HasSubstr("1 # # 2 2\n"),
                    HasSubstr("(0, 3) | (1, 3) | (1, 2)")));
  EXPECT_THAT(bfslab({"show", "s.yaml", "--svg", "-"}).out, HasSubstr("region&#39;s number"));
  EXPECT_THAT(bfslab({"show", "s.yaml", "--html", "-"}).out, HasSubstr(R"("ask":"regions")"));
  EXPECT_TRUE(refused(bfslab({"show", "s.yaml", "--trace", "-"}), "bfslab", "--ask route"));
  EXPECT_EQ(
      bfslab({"show", "s.yaml", "--trace", "-", "--ask", "route", "--start", "0,0"}, "0 0\n0 1\n")
          .status,
      0);
}

TEST_F(ShownAnswers, CountsAndMissedTargetsFollowTheWaves) {
  write("s.yaml", "rule: grid4\nask: route-counts\ngrid: ['S..#.', '...#.']");
  EXPECT_THAT(bfslab({"show", "s.yaml"}).out,
              AllOf(HasSubstr("1 1 2 3 # .\n"), HasSubstr("Not reached  (0, 4) | (1, 4)")));
}

TEST_F(ShownAnswers, AGraphIsDrawnAsOne) {
  EXPECT_THAT(bfslab({"show", "cses1667"}).out, HasSubstr("(5)=====(6)"));
  EXPECT_THAT(bfslab({"show", "cses1671", "--svg", "-"}).out, HasSubstr(">2,9<"));
}

// With no start, there would be no state to check.
TEST_F(ShownAnswers, CheckWalksEveryRegion) {
  write("s.yaml", "rule: grid4\nask: regions\ngrid: ['.#', '#.']");
  EXPECT_EQ(bfslab({"check", "s.yaml"}).status, 0);
  EXPECT_EQ(bfslab({"check", "s.yaml", "--against", "grid8"}).status, 1);
}

}  // namespace
}  // namespace lab::test
