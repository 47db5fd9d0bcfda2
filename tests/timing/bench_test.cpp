// `bfslab bench`: its arithmetic, its checks and its output. No test here depends on a time.
#include "runner/bench.hpp"

#include <nlohmann/json.hpp>

#include "loader/scenario_loader.hpp"
#include "support/lab.hpp"

namespace lab::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

TEST(BenchTimes, MedianSpreadAndRatioComeFromTheRounds) {
  const Times times{{{"fast", 5, {10, 30, 20, 40}}, {"queue", 50, {900, 100, 200, 150, 250}}}};
  EXPECT_DOUBLE_EQ(times.engines[0].median_ns(), 25);
  EXPECT_DOUBLE_EQ(times.engines[1].median_ns(), 200);
  EXPECT_DOUBLE_EQ(times.engines[1].spread(), (250.0 - 150) / 200);
  EXPECT_DOUBLE_EQ(times.engines[1].ns_a_state(), 4);
  EXPECT_DOUBLE_EQ(times.ratio(times.engines[0]), 8);
}

TEST(BenchTimes, CasesAddUpRoundByRound) {
  Times total;
  total.add({{{"queue", 5, {1, 2, 3}}}});
  total.add({{{"queue", 7, {10, 20}}}});
  EXPECT_THAT(total.engines[0].rounds_ns, ElementsAre(11, 22));
  EXPECT_EQ(total.engines[0].visited, 12);
}

// The fast engine under another name. It signs a diary for each search, and may spoil one result.
struct Spy final : Engine, Search {
  Spy(const char* signature, std::string& shared) : letter(signature), diary(shared) {}
  std::string_view name() const override { return letter; }
  bool follows_queue_order() const override { return false; }
  std::unique_ptr<Search> set_up(const StateSpace& space, const Query& query) override {
    diary += letter;
    auto answer = std::make_unique<Spy>(letter, diary);
    answer->result = make_fast_engine()->search(space, query);
    if (spoil && ++searches == 3) spoil(answer->result);
    return answer;
  }
  Result run(Observer* /*observer*/) override { return result; }

  const char* letter;
  std::string& diary;
  Result result;
  int searches = 0;
  std::function<void(Result&)> spoil;
};

struct BenchCase : LabTest {
  CaseBench bench_spies(std::function<void(Result&)> spoil) {
    const LoadedScenario scenario =
        load_scenario((folder() / write("s.yaml", "rule: grid4\ngrid: [S..., .#.E]\n")).string());
    auto second = std::make_unique<Spy>("b", diary);
    second->spoil = std::move(spoil);
    Engines engines;
    engines.push_back(std::make_unique<Spy>("a", diary));
    engines.push_back(std::move(second));
    return bench_case(scenario.base, Binder(scenario.rule).bind(scenario.base), engines, {3});
  }
  std::string diary;
};

TEST_F(BenchCase, WarmsUpAndThenTakesTurns) {
  const CaseBench bench = bench_spies(nullptr);
  EXPECT_EQ(diary, std::string("ab") + "ab" + "ba" + "ab");
  EXPECT_EQ(bench.times.rounds(), 3);
  EXPECT_TRUE(bench.checked.holds());
}

TEST_F(BenchCase, CatchesWrongStepsInOneTimedRound) {
  const CaseBench bench = bench_spies([](Result& result) { ++*result.steps; });
  EXPECT_FALSE(bench.checked.agree());
  EXPECT_THAT(bench.checked.checks.back().text, HasSubstr("a timed run of b is wrong; steps"));
}

TEST_F(BenchCase, CatchesAnIllegalPathInOneTimedRound) {
  const CaseBench bench = bench_spies([](Result& result) { result.path[1] = result.path[3]; });
  EXPECT_THAT(bench.checked.checks.back().text, HasSubstr("no move leads"));
}

using BenchCommand = LabTest;

TEST_F(BenchCommand, PrintsARowWithABarForEachEngine) {
  const Finished run = bfslab({"bench", "poj3984", "--repeat", "3"});
  EXPECT_EQ(run.status, 0) << run.err;
  EXPECT_THAT(run.out, HasSubstr("8 steps (3 rounds)"));
  EXPECT_THAT(run.out, testing::ContainsRegex("median +spread +ns/state +vs queue"));
  EXPECT_THAT(run.out, testing::ContainsRegex("queue .* 1.00x .*\n  boost .*\n  fast "));
  EXPECT_THAT(run.out, HasSubstr("██████"));
}

TEST_F(BenchCommand, JsonHasALineForEachScenario) {
  const Finished run = bfslab({"bench", "poj3984", "fzu2285", "--json", "--no-path", "--repeat",
                               "2", "--engine", "fast,queue"});
  ASSERT_EQ(std::count(run.out.begin(), run.out.end(), '\n'), 2) << run.err;
  const auto report = nlohmann::json::parse(run.out.substr(run.out.find('\n')));
  EXPECT_EQ(report["scenario"], "fzu2285");
  EXPECT_EQ(report["ok"], true);
  EXPECT_EQ(report["cases"][0]["steps"], 7);
  EXPECT_EQ(report["cases"][1]["status"], "unreachable");
  EXPECT_EQ(report["total"]["repeats"], 2);
  const auto& engines = report["cases"][0]["engines"];
  EXPECT_EQ(engines[1]["ratio"], 1.0);
  const double ratio =
      engines[1]["median_ns"].get<double>() / engines[0]["median_ns"].get<double>();
  EXPECT_NEAR(engines[0]["ratio"], ratio, 0.02 * ratio + 0.001);
}

TEST_F(BenchCommand, ManyCasesShareOneTable) {
  std::string input;
  for (int i = 0; i < 20; ++i) input += "0 0 3 " + std::to_string(i) + "\n";
  const Finished run = bfslab({"bench", "hrbust1181", "--input", "-"}, input);
  EXPECT_EQ(run.status, 0) << run.err;
  EXPECT_THAT(run.out, HasSubstr("all 20 cases (5 rounds)"));
  EXPECT_THAT(run.out, Not(HasSubstr("case 1")));
}

TEST_F(BenchCommand, AWrongExpectationFailsAndALimitIsNoAnswer) {
  const std::string file = write("s.yaml", "rule: grid4\ngrid: S..E\nexpect: {steps: 2}\n");
  const Finished wrong = bfslab({"bench", file});
  EXPECT_EQ(wrong.status, 1);
  EXPECT_THAT(wrong.out, HasSubstr("s.yaml:3: expected 2 steps"));
  EXPECT_EQ(bfslab({"bench", file, "--max-states", "2"}).status, 3);
  EXPECT_TRUE(refused(bfslab({"bench", file, "--repeat", "0"}), "--repeat", "1"));
}

}  // namespace
}  // namespace lab::test
