// Engines that are wrong on purpose, each of which the comparison must catch.
#include "runner/case_run.hpp"

#include <gmock/gmock.h>

#include <functional>

#include "support/spaces.hpp"

namespace lab::test {
namespace {

using testing::HasSubstr;
using Behaviour = std::function<Result(const StateSpace&, const Query&, Observer*)>;

struct FakeEngine final : Engine {
  struct Run final : Search {
    explicit Run(std::function<Result(Observer*)> given) : body(std::move(given)) {}
    Result run(Observer* observer) override { return body(observer); }
    std::function<Result(Observer*)> body;
  };

  FakeEngine(Behaviour given, bool ordered) : behaviour(std::move(given)), in_order(ordered) {}
  std::string_view name() const override { return "fake"; }
  bool follows_queue_order() const override { return in_order; }
  std::unique_ptr<Search> set_up(const StateSpace& space, const Query& query) override {
    return std::make_unique<Run>(
        [&](Observer* observer) { return behaviour(space, query, observer); });
  }

  Behaviour behaviour;
  bool in_order;
};

Result honest(const StateSpace& space, const Query& query, Observer* observer) {
  return make_queue_engine()->search(space, query, observer);
}

Behaviour tampering(const std::function<void(Result&)>& change) {
  return [change](const StateSpace& space, const Query& query, Observer* observer) {
    Result result = honest(space, query, observer);
    change(result);
    return result;
  };
}

class Comparison : public testing::Test {
 protected:
  CaseRun against_queue(const Behaviour& behaviour, bool in_order = true) {
    Engines engines;
    engines.push_back(make_queue_engine());
    engines.push_back(std::make_unique<FakeEngine>(behaviour, in_order));
    return run_engines(space_, query_, engines, {.once = true});
  }
  std::string disagreement(const Behaviour& behaviour, bool in_order = true) {
    const CaseRun run = against_queue(behaviour, in_order);
    return run.agree() ? "none" : run.checks.front().text;
  }

  const Grid grid_ = grid_of({"...", "...", "..."});
  const OffsetSpace space_{grid_, kFourSteps};
  const OffsetSpace right_first_{grid_, {{0, 0, 1}, {0, 1, 0}}};
  const Query query_{.starts = {0}, .goal = Goal{{8}}};
};

TEST_F(Comparison, AnHonestEngineAgrees) { EXPECT_TRUE(against_queue(honest).holds()); }

TEST_F(Comparison, NamesTheFirstStateWhereTheOrdersPart) {
  EXPECT_EQ(disagreement([&](const StateSpace&, const Query& query, Observer* observer) {
              return honest(right_first_, query, observer);
            }),
            "queue and fake disagree; they part at discovery 2: queue finds (1, 0) from (0, 0), "
            "fake finds (0, 1) from (0, 0)");
}

TEST_F(Comparison, CatchesAnEngineThatStopsEarly) {
  EXPECT_THAT(disagreement([](const StateSpace& space, Query query, Observer* observer) {
                query.max_depth = 1;
                return honest(space, query, observer);
              }),
              HasSubstr("discovery 4: queue finds (2, 0) from (1, 0), fake has stopped"));
}

TEST_F(Comparison, CatchesEachWrongPartOfAResult) {
  EXPECT_THAT(disagreement(tampering([](Result& r) { ++*r.steps; })),
              HasSubstr("queue has 4, fake has 5"));
  EXPECT_THAT(disagreement(tampering([](Result& r) { r.status = Status::kUnreachable; })),
              HasSubstr("status"));
  EXPECT_THAT(disagreement(tampering([](Result& r) { r.path[2] = 4; })),
              HasSubstr("step 2: queue has (2, 0), fake has (1, 1)"));
  EXPECT_THAT(disagreement(tampering([](Result& r) { ++r.layers[1]; })), HasSubstr("distance 1"));
  EXPECT_THAT(disagreement(tampering([](Result& r) { ++r.visited; })), HasSubstr("visited"));
}

TEST_F(Comparison, AnEngineWithItsOwnOrderMayTieDifferentlyButNotCheat) {
  EXPECT_EQ(disagreement(tampering([](Result& r) { r.path = {0, 1, 2, 5, 8}; }), false), "none");
  EXPECT_THAT(disagreement(tampering([](Result& r) {
                             r.path = {0, 1, 2, 4, 8};
                           }),
                           false),
              HasSubstr("no move leads from (0, 2) to (1, 1)"));
}

TEST_F(Comparison, TwoEnginesWrongAlikeAgreeButFailTheCertificate) {
  const Behaviour detour = tampering([](Result& r) {
    r.path = {0, 1, 0, 3, 6, 7, 8};
    r.steps = 6;
  });
  Engines engines;
  for (int i = 0; i < 2; ++i) engines.push_back(std::make_unique<FakeEngine>(detour, true));
  const CaseRun run = run_engines(space_, query_, engines, {.once = true});
  EXPECT_TRUE(run.agree());
  EXPECT_FALSE(run.holds());
}

TEST_F(Comparison, TimedRunsHaveNoObserverAndFollowAWarmUp) {
  int unwatched = 0;
  const CaseRun run = [&] {
    Engines engines;
    engines.push_back(std::make_unique<FakeEngine>(
        [&](const StateSpace& space, const Query& query, Observer* observer) {
          unwatched += observer == nullptr ? 1 : 0;
          return honest(space, query, observer);
        },
        true));
    return run_engines(space_, query_, engines, {.count = 5});
  }();
  EXPECT_EQ(run.engines[0].repeats, 5);
  EXPECT_EQ(unwatched, 6);
}

}  // namespace
}  // namespace lab::test
