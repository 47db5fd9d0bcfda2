#include <rapidcheck.h>

#include <algorithm>
#include <deque>
#include <set>

#include "runner/queue_audit.hpp"
#include "support/lab.hpp"
#include "support/spaces.hpp"

namespace lab::test {
namespace {

using testing::HasSubstr;
using Edges = std::map<State, std::vector<State>>;
using Trace = std::vector<State>;

// Runs a plain queue in every way that it can go: the starts in each order, and at each dequeue
// the neighbours in each order.
class EveryRun {
 public:
  EveryRun(const Edges& edges, const Query& query) : edges_(edges), query_(query) {
    enqueue_in_every_order({}, query.starts, 0);
  }

  // Each trace that some run prints, and whether the run has its answer by then.
  std::map<Trace, bool> traces;

 private:
  struct Run {
    std::deque<State> queue;
    std::map<State, std::uint64_t> distances;
    Trace printed;
  };

  void enqueue_in_every_order(const Run& before, std::vector<State> states,
                              std::uint64_t distance) {
    std::sort(states.begin(), states.end());
    std::set<std::deque<State>> queues;  // many orders come to the same
    do {
      Run run = before;
      for (const State state : states) {
        if (run.distances.emplace(state, distance).second) run.queue.push_back(state);
      }
      if (queues.insert(run.queue).second) dequeue(run);
    } while (std::next_permutation(states.begin(), states.end()));
  }

  void dequeue(Run run) {
    const bool found = query_.goal && run.distances.contains(query_.goal->states.front());
    traces[run.printed] |=
        found || run.queue.empty() || run.distances[run.queue.front()] >= query_.max_depth;
    if (run.queue.empty()) return;
    const State current = run.queue.front();
    run.queue.pop_front();
    run.printed.push_back(current);
    enqueue_in_every_order(run, edges_.at(current), run.distances[current] + 1);
  }

  const Edges& edges_;
  const Query& query_;
};

TEST(QueueAudit, AcceptsExactlyWhatSomeOrderOfNeighboursGives) {
  EXPECT_TRUE(rc::check([] {
    const auto below = [](State end) {
      return rc::gen::resize(100, rc::gen::inRange<State>(0, end));
    };
    const auto some = [&](State count, State end) {
      return *rc::gen::container<std::vector<State>>(count, below(end));
    };
    const State size = 1 + *below(7);
    Edges edges;
    for (State state = 0; state < size; ++state) edges[state] = some(*below(5), size);
    Query query{.starts = some(1 + *below(3), size)};
    if (*below(3) > 0) query.goal = Goal{{*below(size + 1)}};  // perhaps no state at all
    if (*below(4) == 0) query.max_depth = *below(3);

    // Every line that can follow, and no other, is itself tried: so all traces are covered.
    const GraphSpace space(edges);
    const std::map<Trace, bool> traces = EveryRun(edges, query).traces;
    for (const auto& entry : traces) {
      QueueAudit audit(space, query);
      int line = 0;
      for (const State state : entry.first) audit.dequeue(state, ++line);
      RC_ASSERT(audit.may_stop() == entry.second);
      for (State next = 0; next < size; ++next) {
        Trace longer = entry.first;
        longer.push_back(next);
        RC_ASSERT(audit.can_leave(next) == traces.contains(longer));
      }
    }
  }));
}

class TraceCommand : public LabTest {
 protected:
  TraceCommand() { write("maze.yaml", "rule: grid4\ngrid: |\n  S..\n  .#.\n  ..E\n"); }

  Finished check(const std::string& trace, std::vector<std::string> words = {"maze.yaml"}) {
    words.insert(words.begin(), {"show", "--trace", write("t.txt", trace)});
    return bfslab(words);
  }
  void expect_fault(const Finished& run, const std::string& text) {
    EXPECT_EQ(run.status, 1) << run.err;
    EXPECT_THAT(run.out, HasSubstr(text));
  }

  const std::string until_discovered_ = "0 0\n0 1\n1 0\n0 2\n2 0\n1 2\n";
};

TEST_F(TraceCommand, MayStopAnywhereOnceTheGoalIsDiscovered) {
  for (const char* rest : {"", "2 1\n", "2 1\n2 2\n"})
    EXPECT_EQ(check(until_discovered_ + rest).status, 0) << rest;
  EXPECT_EQ(check("0 0\n1 0\n0 1\n2 0\n0 2\n2 1\n").status, 0);
  EXPECT_EQ(check("", {"maze.yaml", "--goal", "0,0"}).status, 0);
  EXPECT_EQ(check("0 0\n", {"maze.yaml", "--max-depth", "1"}).status, 0);
  EXPECT_EQ(
      check("2 0\n", {"maze.yaml", "--start", "0,0", "--start", "2,0", "--goal", "2,1"}).status, 0);
}

TEST_F(TraceCommand, ReadsFilesAsLearnersSaveThem) {
  const std::string trace =
      "\xEF\xBB\xBF(0, 0)\r\n\r\n,\r\n 0,1 \r\n[1, 0]\r\n0\t2\r\n2;0\r\n(1,2)";
  EXPECT_EQ(check(trace).status, 0);
  EXPECT_EQ(bfslab({"show", "maze.yaml", "--trace", "-"}, trace).status, 0);
  EXPECT_EQ(check("出队顺序\n\nrow,col\n" + until_discovered_).status, 0);
  expect_fault(check("My trace\n0 0\n1 1\n"), "t.txt:3: (1, 1) is a wall");
}

TEST_F(TraceCommand, NamesTheFirstLineThatCannotBe) {
  expect_fault(check("0 0\n\n1 1\n9 9\n"), "t.txt:3: (1, 1) is a wall");
  expect_fault(check("0 0\n-1 0\n"), "t.txt:2: (-1, 0) is off the map");
  expect_fault(check("0 0\n0 1\n0 0\n"),
               "t.txt:3: (0, 0) is a repeat: it left the queue on line 1");
  expect_fault(check("0 0\n2 0\n"), "t.txt:2: (2, 0) is not yet discovered");
  expect_fault(check("0 0\n0 1\n0 2\n"), "t.txt:3: (0, 2) is ahead of an earlier arrival, (1, 0)");
  // In order of distance, and still no queue's order.
  expect_fault(check("0 0\n0 1\n1 0\n2 0\n"),
               "t.txt:4: (2, 0) is ahead of an earlier arrival, (0, 2)");
  expect_fault(check("0 0\n0 1\n1 0\n0 2\n2 0\n"), "t.txt:5: the trace ends early");
  expect_fault(check(until_discovered_ + "2 1\n2 2\n2 2\n"), "t.txt:9: (2, 2) is a repeat");
}

TEST_F(TraceCommand, ShowsTheFaultOnTheMapAndGuessesAtItsCause) {
  expect_fault(check("0 0\n0 1\n2 2\n"), "  0 o o q\n  1 n # .\n  2 . . X\n");
  expect_fault(check("0 1\n0 2\n", {write("k.yaml", "rule: keys-doors\ngrid: bSBE\n")}),
               "The map has 'B' there");
  expect_fault(check("0 0\n", {"intro-waves"}), "counts rows and columns from 1");
  expect_fault(check("1 3\n", {"nyoj58"}), "(3, 1) would be right");
}

TEST_F(TraceCommand, RefusesWhatIsNoTrace) {
  EXPECT_TRUE(refused(check("0 0\nsteps: 4\n"), "t.txt:2:", "cannot read the state 'steps: 4'"));
  EXPECT_TRUE(refused(check("0 0\n8\n"), "t.txt:2:", "and nothing else, such as: (0, 0)"));
  EXPECT_TRUE(refused(check("pop 0 0\npop 0 1\npop 1 0\n0 2\n"), "t.txt:1:", "'pop 0 0'"));
  EXPECT_TRUE(refused(check("pop 0 0\n"), "t.txt:1:", "'pop 0 0'"));
  EXPECT_TRUE(refused(check(""), "t.txt:1:", "empty"));
  EXPECT_TRUE(refused(check("0，0\n0 1\n"), "t.txt:1:", "full-width comma"));
  EXPECT_TRUE(refused(check("start: 0 0\n0 1\n"), "t.txt:1:", "'start: 0 0'"));
  EXPECT_TRUE(refused(check("0 0 0\n"), "t.txt:1:", "[row, col]"));
  EXPECT_TRUE(refused(check(std::string("\xFF\xFE"
                                        "0\0 \0"
                                        "0\0",
                                        8)),
                      "t.txt:1:", "UTF-8"));
  EXPECT_TRUE(refused(bfslab({"show", "maze.yaml", "--trace", "none"}), "none:", "cannot open"));
  EXPECT_TRUE(
      refused(shell("yes '' | bfslab show maze.yaml --trace -"), "stdin:25000001:", "limit"));
  EXPECT_EQ(check(until_discovered_, {"maze.yaml", "--max-states", "3"}).status, 3);
}

TEST_F(TraceCommand, AStateMayBeMoreThanItsCell) {
  const std::vector<std::string> keys = {write("keys.yaml", "rule: keys-doors\ngrid: bSBE\n")};
  EXPECT_EQ(check("(0, 1)\n(0, 0) +b\n(0, 1) +b\n(0, 2) +b\n", keys).status, 0);
  EXPECT_EQ(check("(0, 1)\n(0, 0)\n(0, 1)\n(0, 2)\n", keys).status, 0);
  expect_fault(check("(0, 1)\n(0, 0) +b\n(0, 1)\n", keys), "t.txt:3: (0, 1) is a repeat");
  expect_fault(check("0 1\n0 2\n", keys), "t.txt:2: (0, 2) is not yet discovered");

  const std::vector<std::string> fire = {write("fire.yaml", "rule: fire\ngrid: '@.'\n")};
  EXPECT_EQ(check("0 0\noutside\n0 1\n", fire).status, 0);
  EXPECT_EQ(check("0 0\n0 1\n-1 0\n", fire).status, 0);
}

TEST_F(TraceCommand, NeedsNoMap) {
  const std::vector<std::string> jugs = {"poj3414", "--goal", "3 2"};
  EXPECT_EQ(check("0 0\n0 5\n", jugs).status, 0);
  expect_fault(check("0 0\n3 0\n0 3\n", jugs), "t.txt:3: 0 3 is ahead of an earlier arrival, 0 5");
  const std::vector<std::string> line = {"poj3278", "--start", "0", "--goal", "9"};
  expect_fault(check("0\n-1\n", line), "t.txt:2: '-1' is no state of this problem");
  EXPECT_TRUE(refused(check("0\nsteps: 4\n", line), "t.txt:2:", "one state on each line"));
}

}  // namespace
}  // namespace lab::test
