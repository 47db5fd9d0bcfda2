// Grading in Chinese: the words change, and nothing else does.
#include <nlohmann/json.hpp>
#include <regex>

#include "support/lab.hpp"
#include "text/strings.hpp"

namespace lab::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr const char* kRooks = R"(title: {en: Rooks, zh: 车}
rule: grid4
size: [6, 6]
cases: [{name: {en: a small case, zh: 近处}, start: [0, 0], goal: [2, 3]}]
judge:
  input:
    cases: eof
    read:
      - line: {start: cell, goal: cell}
  output:
    found: "{steps}\n"
assignment:
  statement: {hand_in: {en: Hand it in on paper., zh: 请交纸质作业。}}
)";

std::string rook_that(const std::string& does) {
  return "#include <stdio.h>\n#include <stdlib.h>\nint main() { int a, b, c, d;\n"
         "while (scanf(\"%d%d%d%d\", &a, &b, &c, &d) == 4) { int n = abs(a - c) + abs(b - d);\n" +
         does + " } }\n";
}

// Each two English words in a row, outside a page's style, code and tags.
std::vector<std::string> english_in(std::string text) {
  for (const auto& [open, close] :
       {std::pair("<style", "</style>"), {"<pre", "</pre>"}, {"<code", "</code>"}, {"<", ">"}}) {
    for (std::size_t at = 0; (at = text.find(open, at)) != std::string::npos;) {
      text.replace(at, text.find(close, at) - at, "|");
    }
  }
  const std::regex words("[A-Za-z]{2,} [a-z]{2,}");
  return {std::sregex_token_iterator(text.begin(), text.end(), words), {}};
}

class InChinese : public LabTest {
 protected:
  void SetUp() override {
    write("rooks.yaml", kRooks);
    write("class/1.c", rook_that(R"(printf("%d\n", n);)"));
    write("class/2.c", rook_that(R"(printf("%d\n", n + 1);)"));
    write("class/3.c", rook_that(R"(printf("%d\n", n); break;)"));
    write("class/4.c", rook_that(R"(printf("%d\n", n == 4 ? 9 : n);)"));
    write("class/5.c", rook_that("n；"));
    write("class/6.c", rook_that("abort();"));
  }
};

TEST_F(InChinese, AClassGetsTheSameMarksAndPagesWithNoEnglish) {
  std::map<std::string, std::vector<json>> facts;
  for (const std::string language : {"en", "zh"}) {
    const Finished run = bfslab({"grade", "rooks.yaml", "class", "--json", "--lang", language,
                                 "--csv", language + ".csv", "--report", language});
    EXPECT_EQ(run.status, 1) << run.err;
    for (const std::string_view line : split(run.out, "\n")) {
      json grade = json::parse(line);
      for (const char* words : {"evidence", "hint", "pattern"})
        grade[words] = grade[words].is_null();
      if (!grade["location"].is_null()) grade["location"].erase("text");
      if (!grade["counterexample"].is_null()) grade["counterexample"].erase("reason");
      facts[language].push_back(grade);
    }
  }
  ASSERT_EQ(facts["zh"].size(), 6);
  EXPECT_EQ(facts["zh"], facts["en"]);
  EXPECT_EQ(facts["zh"][1]["mistake"], "count-off-by-one");
  EXPECT_EQ(facts["zh"][2]["mistake"], "only-first-case");
  EXPECT_EQ(facts["zh"][4]["verdict"], "compile-error");
  EXPECT_EQ(read("zh.csv"), read("en.csv"));

  for (const std::string page : {"index", "students/1.c", "students/2.c", "students/3.c",
                                 "students/4.c", "students/5.c", "students/6.c"}) {
    const std::string html = read("zh/" + page + ".html");
    EXPECT_THAT(html, HasSubstr(R"(<html lang="zh">)"));
    EXPECT_THAT(english_in(html), IsEmpty()) << page;
  }
  EXPECT_THAT(english_in(read("en/students/2.c.html")), testing::Contains("Your program"));

  const Finished late =
      bfslab({"grade", "rooks.yaml", "class/5.c", "--lang", "zh", "--report", "en"});
  EXPECT_EQ(json::parse(read("en/marks.json"))["rows"].size(), 6) << late.err;
}

TEST_F(InChinese, TheColumnsOfTheFeedbackLineUp) {
  const Finished run = bfslab({"grade", "rooks.yaml", "class/2.c", "--lang", "zh"});
  EXPECT_THAT(english_in(run.out), IsEmpty());
  // A Chinese character is as wide as two blanks.
  EXPECT_THAT(run.out, AllOf(HasSubstr("答案错误（wrong-answer）"), HasSubstr("\n  样例      0/"),
                             HasSubstr("\n  特殊数据  0/")));
  EXPECT_THAT(run.out,
              testing::ContainsRegex("\n  输入        正确输出     你的输出\n"
                                     "  [0-5] [0-5] [0-5] [0-5]     [0-8]            [0-9]\n"));
}

TEST_F(InChinese, ASeedGivesTheSameTestsAndTheSameChecker) {
  const Finished run = shell(R"(set -e
    for name in rooks.yaml poj3984; do
      for language in en zh; do bfslab export $name --to oj --out $language --force --seed 7 --lang $language; done
      diff -r en zh
    done)");
  EXPECT_EQ(run.status, 0) << run.out << run.err;
}

TEST_F(InChinese, HandoutsHaveNoEnglish) {
  for (const std::string name : {"rooks.yaml", "poj3984", "poj3414", "uva567", "leetcode994"}) {
    const Finished run =
        bfslab({"export", name, "--to", "handout", "--out", "out", "--force", "--lang", "zh"});
    ASSERT_EQ(run.status, 0) << run.err;
    const std::string page = read("out/statement.html");
    EXPECT_THAT(page, AllOf(HasSubstr("<h2>题目描述</h2>"), HasSubstr("<h2>输入格式</h2>"),
                            HasSubstr("<h2>输出格式</h2>")));
    EXPECT_THAT(english_in(page), IsEmpty()) << name;
    const Finished comments =
        shell("grep -oh '// .*\\|# .*\\|\"\"\".*' out/starter.* | grep -v '< samples'");
    EXPECT_THAT(comments.out, HasSubstr("solve()"));
    EXPECT_THAT(english_in(comments.out), IsEmpty()) << name;
  }
}

TEST_F(InChinese, EachFormatNamesTheLanguageInItsOwnWay) {
  const Finished run = shell(R"(set -e
    for format in hydro domjudge gradescope kattis handout; do
      bfslab export rooks.yaml --to $format --out $format --lang zh >/dev/null
    done
    unzip -p hydro problem/problem_zh.md | grep '^## '
    unzip -p domjudge problem.html | grep '<html'
    unzip -p gradescope run_autograder | grep -o 'autograde --lang ..'
    ls kattis/problem_statement
    grep -c 请交纸质作业 handout/statement.html
    gcc -fsyntax-only handout/starter.cpp
    python3 handout/starter.py <handout/samples/1.in)");
  EXPECT_EQ(run.status, 0) << run.err;
  EXPECT_EQ(run.out,
            "## 题目描述\n## 输入格式\n## 输出格式\n## 样例\n<html lang=\"zh\">\nautograde --lang "
            "zh\nproblem.zh.tex\n1\n");
}

}  // namespace
}  // namespace lab::test
