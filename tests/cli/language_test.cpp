#include "language/language.hpp"

#include <nlohmann/json.hpp>
#include <set>

#include "language/plural_forms.hpp"
#include "support/lab.hpp"
#include "system/unicode.hpp"
#include "text/strings.hpp"
#include "views/terminal.hpp"

namespace lab::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Languages : public LabTest {
 protected:
  // "zh" or "en", by how `run` words its answer.
  std::string spoken(const std::string& variables, const std::string& options = "") const {
    const Finished run = shell("env -u LANGUAGE -u LC_ALL -u LC_MESSAGES -u LC_CTYPE -u LANG " +
                               variables + " bfslab run poj3984 " + options);
    return contains(run.out, "：8 步") ? "zh" : contains(run.out, ": 8 steps") ? "en" : run.err;
  }
};

// The order is that of "Locale Environment Variables" in gettext's manual.
TEST_F(Languages, FollowTheLocale) {
  for (const char* variables :
       {"LANG=zh_CN.UTF-8", "LANG=zh_TW.utf8", "LANG=zh_HK", "LANG=en_US LC_MESSAGES=zh_CN",
        "LC_MESSAGES=en_US LC_ALL=zh_CN", "LANG=C.UTF-8 LANGUAGE=xx:zh_CN:en",
        "LANG=zh_CN LC_ALL= LANGUAGE="}) {
    EXPECT_EQ(spoken(variables), "zh") << variables;
  }
  for (const char* variables :
       {"", "LANG=xx_XX.UTF-8", "LANG=zh_CN LC_ALL=en_US", "LANG=zh_CN LANGUAGE=en:zh",
        "LC_ALL=C LANGUAGE=zh", "LANG=zh_CN.GBK", "LANG=en_US LC_CTYPE=zh_CN.UTF-8"}) {
    EXPECT_EQ(spoken(variables), "en") << variables;
  }
}

TEST_F(Languages, AreChosenByAnOption) {
  EXPECT_EQ(spoken("LC_ALL=C", "--lang zh"), "zh");
  EXPECT_EQ(spoken("", "--lang=zh-CN"), "zh");
  EXPECT_EQ(spoken("LANG=zh_CN.UTF-8", "--lang en"), "en");
  EXPECT_EQ(spoken("", "--lang zh --lang en"), "en");
  EXPECT_THAT(bfslab({"--lang", "zh", "run"}).err, HasSubstr("缺少 SCENARIO"));
  EXPECT_TRUE(refused(bfslab({"run", "poj3984", "--lang", "xx"}), "bfslab: --lang takes en", "zh"));
  EXPECT_TRUE(refused(bfslab({"run", "poj3984", "--lang"}), "bfslab: --lang takes en", "zh"));
}

TEST_F(Languages, LeaveAloneWhatProgramsRead) {
  const Finished solved = bfslab({"solve", "poj3414", "--lang", "zh"}, "2 4 3\n");
  EXPECT_EQ(solved.out + solved.err, "impossible\n");
  const auto report = [&](const char* language) {
    auto json = nlohmann::json::parse(
                    bfslab({"run", "bumped", "--json", "--repeat", "1", "--lang", language}).out)
                    .flatten();
    for (const auto& item : json.items()) {
      if (item.key().ends_with("_ns") || item.key().ends_with("/text")) item.value() = nullptr;
    }
    return json;
  };
  EXPECT_EQ(report("zh"), report("en"));
}

TEST_F(Languages, ComeFromAScenarioThatHasSeveral) {
  const auto heading = [&](const std::string& title, const char* language) {
    write("m.yaml", "title: " + title + "\nrule: grid4\ngrid: S.E\n");
    const Finished run = bfslab({"run", "m.yaml", "--lang", language});
    return run.out.substr(0, run.out.find("  ")) + run.err;
  };
  EXPECT_EQ(heading("{zh: 迷宫, en: Maze}", "zh"), "迷宫");
  EXPECT_EQ(heading("{zh: 迷宫, en: Maze}", "en"), "Maze");
  EXPECT_EQ(heading("{fr: Dédale, en: Maze}", "zh"), "Maze");
  EXPECT_EQ(heading("{zh: 迷宫, fr: Dédale}", "en"), "迷宫");
  EXPECT_EQ(heading("{en: Maze, zh-CN: 迷宫}", "zh"), "迷宫");
  EXPECT_EQ(heading("Maze", "zh"), "Maze");
  EXPECT_THAT(heading("{Note: a maze}", "en"), HasSubstr("m.yaml:1: 'title' must be a single"));
  EXPECT_THAT(heading("{en: a, zh: [b]}", "en"), HasSubstr("m.yaml:1: 'title' must be a single"));
  EXPECT_EQ(bfslab({"run", "fzu2285", "--lang", "zh", "--case", "样例"}).status, 0);
  EXPECT_EQ(bfslab({"run", "fzu2285", "--lang", "zh", "--case", "sample"}).status, 0);
}

TEST_F(Languages, TranslateWhatABundledRuleSays) {
  EXPECT_TRUE(refused(bfslab({"run", "poj3278", "--goal", "200000", "--lang", "zh"}), "--goal",
                      "数轴的范围是 0 到 100000"));
  write("m.yaml", "rule: grid4\ngrid: S.E\nparams:\n  order: UU\n");
  EXPECT_TRUE(refused(bfslab({"run", "m.yaml", "--lang", "zh"}), "m.yaml:4:", "各出现一次"));
}

// Runs of three or more small letters.
std::set<std::string> latin_words(std::string text) {
  std::replace_if(
      text.begin(), text.end(), [](char c) { return c < 'a' || c > 'z'; }, ' ');
  std::set<std::string> words;
  for (const std::string_view word : split(text, " ")) {
    if (word.size() >= 3) words.emplace(word);
  }
  return words;
}

TEST_F(Languages, LeaveNoEnglishInTheBundledScenarios) {
  // Names of engines, algorithms, options and states, and a judge's own word.
  const std::string names =
      "queue boost bfs bfslab zero one dijkstra astar case json html svg max states show outside "
      "solved impossible";
  for (const auto& file : fs::directory_iterator(kSourceDir / "scenarios")) {
    const std::string name = file.path().stem();
    // These words are the scenario's own: its rule, its Chinese texts and its states.
    const std::string own =
        shell("sed -n 's/^rule://p; s/.*zh: //p; /^params:/,/^cases:/p' " + file.path().string())
            .out;
    const std::string limit = " --max-states 3000 --lang zh; ";
    const Finished run =
        shell("bfslab run --repeat 1 " + name + limit + "bfslab show " + name + limit +
              "bfslab list --lang zh " + name + " | sed '/来源\\|文件/,$d'");
    EXPECT_THAT(run.out, HasSubstr("引擎")) << name;
    std::set<std::string> words = latin_words(run.out + run.err);
    const std::string description = shell("sed -n '/^  zh: >/{n;p}' " + file.path().string()).out;
    for (const std::string& word : latin_words(join({names, name, own, description}, " ")))
      words.erase(word);
    EXPECT_THAT(words, IsEmpty()) << name;
  }
}

TEST_F(Languages, KeepColumnsInLine) {
  std::set<int> ends;  // of the last column that is set to the right
  for (const std::string& line :
       lines_of(bfslab({"run", "poj3984", "--lang=zh", "--repeat=1"}).out)) {
    if (line.starts_with("  引擎") || line.ends_with("单次运行"))
      ends.insert(display_width(line.substr(0, line.find("  单次运行"))));
  }
  EXPECT_EQ(ends.size(), 1U);
}

TEST(Wrapping, BreaksChineseButNotBesideItsPunctuation) {
  EXPECT_THAT(lines_of(wrap_prose("起点入队，并且标记。", "", 8)),
              ElementsAre("起点入", "队，并且", "标记。"));
  EXPECT_THAT(lines_of(wrap_prose("先取出（队首）", "", 8)), ElementsAre("先取出", "（队首）"));
  EXPECT_THAT(lines_of(wrap_prose("可以用dijkstra算法", "", 10)),
              ElementsAre("可以用", "dijkstra算", "法"));
}

// The formula and its answers are the Polish example in gettext's manual.
TEST(Catalogues, ChooseAPluralFormAndSkipWhatIsUnfinished) {
  const std::vector<Catalogue> read = read_catalogues(R"(msgid ""
msgstr ""
"Project-Id-Version: x\n"
"Language: pl_PL\n"
"Plural-Forms: nplurals=3; plural=n==1 ? 0 : n%10>=2 && n%10<=4 "
"&& (n%100<10 || n%100>=20) ? 1 : 2;\n"

msgid "file"
msgid_plural "files"
msgstr[0] "plik"
msgstr[1] "pliki"
msgstr[2] "plików"

#, fuzzy
msgid "wall"
msgstr "woda"
)");
  ASSERT_EQ(read.size(), 1U);
  EXPECT_EQ(read[0].code, "pl-PL");
  EXPECT_EQ(read[0].translate("file", 1), "plik");
  for (const int count : {2, 4, 22, 1024}) EXPECT_EQ(read[0].translate("file", count), "pliki");
  for (const int count : {5, 12, 21, 1001}) EXPECT_EQ(read[0].translate("file", count), "plików");
  EXPECT_EQ(read[0].translate("wall", 1), "");
  EXPECT_THROW(plural_form("n ? 1", 1), std::runtime_error);
}

}  // namespace
}  // namespace lab::test
