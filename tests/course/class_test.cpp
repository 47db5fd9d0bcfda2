// Finding a class's submissions, and adding up its marks.
#include <atomic>

#include "course/in_order.hpp"
#include "course/marks.hpp"
#include "course/names.hpp"
#include "course/sheet.hpp"
#include "support/lab.hpp"

namespace lab::course {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Pair;
using Strings = std::vector<std::string>;

constexpr const char* kProgram = "int main() {}\n";

TEST(DownloadNames, GiveTheStudentAndTheirOwnNameForTheFile) {
  const std::vector<Strings> cases = {
      {"smithjane_1234_56789_maze_v2.cpp", "smithjane", "maze_v2.cpp"},
      {"de_la_cruz_LATE_12_34_a.py", "de_la_cruz", "a.py"},
      {"张 三_77_assignsubmission_file_迷宫.cpp", "张 三", "迷宫.cpp"},
      {"2023001_李四.cpp", "2023001_李四", "2023001_李四.cpp"},
      {"hw_1_2023001_李四.py", "hw_1_2023001_李四", "hw_1_2023001_李四.py"},
      {"hw_1_alice.c", "hw_1_alice", "hw_1_alice.c"},
  };
  for (const Strings& one : cases) {
    const DownloadName name = read_download_name(one[0], false);
    EXPECT_EQ(name.student, one[1]);
    EXPECT_EQ(name.file, one[2]);
    EXPECT_EQ(name.late, name.student == "de_la_cruz");
  }
  EXPECT_EQ(read_download_name("Jo Li_9_assignsubmission_file", true).student, "Jo Li");
  EXPECT_EQ(read_download_name("j.doe", true).student, "j.doe");
}

class Finding : public test::LabTest {
 protected:
  void find(Strings paths = {"class"}) {
    for (std::string& path : paths) path = folder() / path;
    roster_ = find_submissions(paths, sandbox::default_languages());
  }
  Strings students() const {
    Strings names;
    for (const Submission& one : roster_.submissions) names.push_back(one.student);
    return names;
  }
  std::map<std::string, std::string> skipped() const {
    std::map<std::string, std::string> reasons;
    for (const Skipped& one : roster_.skipped) reasons[one.name] = one.reason;
    return reasons;
  }

  Roster roster_;
};

TEST_F(Finding, SaysWhoHandedInNoProgram) {
  for (const char* name : {"ann_101_501_a.cpp", "ann_101_502_a.pdf", "bo_102_503_b.pdf"}) {
    write(std::string("class/") + name, kProgram);
  }
  find();
  EXPECT_THAT(skipped(),
              ElementsAre(Pair("ann_101_502_a.pdf", "not a program"),
                          Pair("bo_102_503_b.pdf", HasSubstr("bo has handed in no program"))));
}

TEST_F(Finding, AccountsForEveryEntry) {
  for (const char* name :
       {"a b.CPP", "张三.py", "bo/src/main.c", "bo/report.pdf", "cy/report.pdf", "di.zip",
        "ed/work.rar", "notes.pdf", ".DS_Store", "__MACOSX/._a b.CPP"}) {
    write(std::string("class/") + name, kProgram);
  }
  fs::create_directory(folder() / "class/flo");
  fs::create_symlink("a b.CPP", folder() / "class/gus.cpp");
  find();
  EXPECT_THAT(students(), ElementsAre("a b", "bo", "张三"));
  EXPECT_THAT(
      skipped(),
      ElementsAre(Pair(".DS_Store", HasSubstr("hidden")), Pair("__MACOSX", HasSubstr("hidden")),
                  Pair("cy", HasSubstr("report.pdf")), Pair("di.zip", HasSubstr("unpack")),
                  Pair("ed", HasSubstr("work.rar")), Pair("flo", HasSubstr("empty")),
                  Pair("gus.cpp", HasSubstr("link")), Pair("notes.pdf", "not a program")));
}

TEST_F(Finding, JoinsTheLooseFilesOfOneProgram) {
  write("class/ann_1_10_main-1.cpp", "#include \"bfs.h\"\nint main() {}");
  write("class/ann_1_11_bfs-1.h", "");
  write("class/ann_2_12_main.cpp", kProgram);  // another Ann
  find();
  ASSERT_THAT(students(), ElementsAre("ann", "ann"));
  EXPECT_THAT(roster_.submissions[0].notes, testing::Contains("built together: bfs.h, main.cpp"));
  EXPECT_EQ(roster_.submissions[1].files.size(), 1U);
  EXPECT_EQ(roster_.submissions[1].student_id, "2");
  EXPECT_THAT(roster_.submissions[1].notes, IsEmpty());
}

TEST_F(Finding, NamesThatOnlyLookLikeOneStudentsLoseNobody) {
  write("class/hw_2024_1001_alice.cpp", kProgram);
  write("class/hw_2024_1002_bob.cpp", kProgram);
  write("class/hw_2024_1003_carol.cpp", "an essay, with no function at all");
  write("class/lab_2024_1001_dan.cpp", kProgram);
  write("class/lab_2024_1002_eve.cpp", "int mian() {}");
  find();
  EXPECT_EQ(roster_.submissions.size(), 5U);
}

TEST_F(Finding, LooksInsideTheFolderThatAnArchiveMade) {
  write("class/submissions/a.c", kProgram);
  write("class/submissions/b.c", kProgram);
  write("class/__MACOSX/._a.c", "");
  find();
  EXPECT_THAT(students(), ElementsAre("a", "b"));
}

TEST_F(Finding, TellsFilesOfOneNameApartAndGradesEachOnce) {
  write("x/main.c", kProgram);
  write("y/main.c", kProgram);
  find({"x/main.c", "y", "x/../x/main.c"});
  ASSERT_EQ(roster_.submissions.size(), 2U);
  EXPECT_EQ(roster_.submissions[0].name, folder() / "x/main.c");
  EXPECT_EQ(roster_.submissions[1].name, folder() / "y/main.c");
  EXPECT_THAT(roster_.submissions[0].notes, IsEmpty());
}

TEST(Sheet, NoCellBecomesAFormulaOrARow) {
  const std::vector<Strings> cases = {
      {"张三", "张三"},
      {"=1+1", "'=1+1"},
      {"\t@SUM(A1)", "' @SUM(A1)"},
      {"-2", "'-2"},
      {"＝1", "'＝1"},
      {"a;=1", "\"a;'=1\""},
      {"a,\"b\"", "\"a,\"\"b\"\"\""},
      {"a\n=1", "a =1"},
      {"\r=1", "\\x0D=1"},
      {"\xD5\xC5", "\\xD5\\xC5"},
  };
  for (const Strings& one : cases) EXPECT_EQ(csv_cell(one[0]), one[1]);
}

TEST(Summary, CountsEachSubmissionOnce) {
  using grading::Verdict;
  const auto mark = [](int score, Verdict verdict, std::optional<grading::Mistake> mistake = {}) {
    return Mark{.verdict = verdict, .score = score, .max_score = 25, .mistake = mistake};
  };
  const Summary summary =
      summarise({mark(25, Verdict::kAccepted), mark(24, Verdict::kTimeLimit),
                 mark(2, Verdict::kWrongAnswer, grading::Mistake::kWrongMoves),
                 mark(3, Verdict::kRuntimeError, grading::Mistake::kWrongMoves)});
  const auto listed = [](const std::vector<Tally>& tallies) {
    Strings items;
    for (const Tally& tally : tallies) {
      if (tally.count > 0) items.push_back(tally.name + ": " + std::to_string(tally.count));
    }
    return items;
  };
  EXPECT_EQ(summary.mean, 13.5);
  EXPECT_EQ(summary.median, 13.5);
  EXPECT_THAT(listed(summary.spread), ElementsAre("0–2: 1", "3–5: 1", "24: 1", "25: 1"));
  EXPECT_THAT(listed(summary.mistakes), ElementsAre("wrong-moves: 2", "other time-limit: 1"));
}

TEST(InOrder, ResultsArriveInOrderAndWorkStaysWithinReach) {
  std::atomic<std::size_t> started = 0;
  std::size_t next = 0;
  const auto work = [&](std::size_t index) {
    ++started;
    if (index == 0) usleep(50'000);
    return index;
  };
  run_in_order(2000, 4, work, [&](std::size_t index) {
    EXPECT_EQ(index, next++);
    EXPECT_LT(started, next + 300);
  });
  EXPECT_EQ(next, 2000U);
}

TEST(InOrder, AFailureStopsTheWorkAndIsPassedOn) {
  const auto work = [](std::size_t index) {
    return index == 5 ? throw std::logic_error("") : index;
  };
  const auto take = [](std::size_t index) { EXPECT_LT(index, 5U); };
  EXPECT_THROW(run_in_order(1'000'000'000, 4, work, take), std::logic_error);
}

}  // namespace
}  // namespace lab::course
