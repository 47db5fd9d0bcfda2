// The author's path: a new rule, compiled on demand, or one built beforehand in C.
#include "support/lab.hpp"

namespace lab::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

using NewRule = LabTest;

TEST_F(NewRule, RunsAndPassesItsCheck) {
  EXPECT_THAT(bfslab({"new", "camel"}).out, HasSubstr("bfslab run camel/camel.yaml"));
  // The answer that the template offers in a comment must be right.
  EXPECT_EQ(shell("sed -i 's/^# expect/expect/' camel/camel.yaml").status, 0);
  const Finished run = bfslab({"run", "camel/camel.yaml"});
  EXPECT_EQ(run.status, 0) << run.err;
  EXPECT_THAT(run.out, HasSubstr("as expected: 5 steps"));
  EXPECT_EQ(bfslab({"check", "camel/camel.yaml"}).status, 0);
}

TEST_F(NewRule, NeverOverwrites) {
  write("camel/camel.yaml", "mine");
  EXPECT_TRUE(refused(bfslab({"new", "camel"}), "camel/camel.yaml:", "already exists"));
  EXPECT_EQ(read("camel/camel.yaml"), "mine");
  EXPECT_FALSE(fs::exists(folder() / "camel/camel.cpp"));
  write("file", "mine");
  EXPECT_TRUE(refused(bfslab({"new", "file"}), "file:", "cannot make the folder"));
}

TEST_F(NewRule, TakesAnyPlainName) {
  for (const std::string name : {"8-queens", "null", "骆驼"}) {
    EXPECT_EQ(bfslab({"new", "work/" + name + "/"}).status, 0);
    EXPECT_EQ(bfslab({"run", "work/" + name + "/" + name + ".yaml"}).status, 0) << name;
  }
  for (const std::string name : {"", "..", "a\"b", "a b"}) {
    EXPECT_TRUE(refused(bfslab({"new", name}), "bfslab new:", "cannot name a rule")) << name;
  }
}

// A rule in C compiles twenty times faster than one on the C++ SDK, and the cache is the same.
class Compiling : public LabTest {
 protected:
  void SetUp() override {
    write_file(folder() / "counting-cxx", "#!/bin/sh\necho >>\"$LOG\"\nexec c++ \"$@\"\n", true);
    write("log", "");
    write_rule("my rules", 2);
  }

  void write_rule(const std::string& place, int step) const {
    write(place + "/step $#.h", "#define STEP " + std::to_string(step) + "\n");
    write(place + "/count.yaml", "rule: count.cpp\nstart: 0\ngoal: 12\n");
    write(place + "/count.cpp", R"(#include <bfslab/abi.h>
      #include "step $#.h"
      const bfslab_rule* bfslab_rule_v1() {
        static bfslab_rule rule{1, sizeof rule};
        rule.create = [](const bfslab_setup*, bfslab_facts*) -> void* { return &rule; };
        rule.destroy = [](void*) {};
        rule.expand = [](void*, uint64_t n, uint64_t* to, const char**, uint64_t room) -> int64_t {
          if (room > 0) to[0] = n + STEP;
          return 1;
        };
        return &rule;
      })");
  }

  Finished with_own_cache(const std::string& script) const {
    return shell("export LOG=$PWD/log CXX=$PWD/counting-cxx XDG_CACHE_HOME=$PWD/cache\n" + script);
  }
  std::string run(const std::string& place = "my rules") const {
    const Finished run = with_own_cache("bfslab run \"" + place + "/count.yaml\"");
    return run.out + run.err;
  }
  std::size_t compilations() const { return read("log").size(); }
};

TEST_F(Compiling, HappensOnceForTheSameText) {
  EXPECT_THAT(run(), HasSubstr("6 steps"));
  write_rule("my rules", 2);
  write_rule("copy", 2);
  EXPECT_THAT(run(), HasSubstr("6 steps"));
  EXPECT_THAT(run("$PWD/copy"), HasSubstr("6 steps"));
  EXPECT_EQ(compilations(), 1);
}

TEST_F(Compiling, FollowsTheSourceItsHeadersAndTheCompiler) {
  EXPECT_THAT(run("$PWD/my rules"), HasSubstr("6 steps"));
  write_rule("copy", 4);
  EXPECT_THAT(run("copy"), HasSubstr("3 steps"));
  write_rule("my rules", 3);
  EXPECT_THAT(run(), HasSubstr("4 steps"));
  shell("sed -i 's/n + STEP/n + 1/' 'my rules/count.cpp'");
  EXPECT_THAT(run(), HasSubstr("12 steps"));
  EXPECT_EQ(compilations(), 4);
  shell("echo '# upgraded' >>counting-cxx");
  run();
  EXPECT_EQ(compilations(), 5);
}

TEST_F(Compiling, DoesNotKeepARuleThatWasSavedMeanwhile) {
  write_file(folder() / "counting-cxx", R"(#!/bin/sh
    c++ "$@" && echo '#define STEP 3' >'my rules/step $#.h')",
             true);
  EXPECT_THAT(run(), HasSubstr("6 steps"));
  EXPECT_THAT(run(), HasSubstr("4 steps"));
}

TEST_F(Compiling, MendsADamagedCache) {
  run();
  shell("truncate -s 100 cache/bfslab/*.so");
  EXPECT_THAT(run(), HasSubstr("6 steps"));
  shell("truncate -s 0 cache/bfslab/*.index");
  EXPECT_THAT(run(), HasSubstr("6 steps"));
}

TEST_F(Compiling, IsSafeWhenRunsRace) {
  const Finished runs = with_own_cache(R"(
    for i in 1 2 3 4 5 6; do bfslab run 'my rules/count.yaml' --json >out$i & done
    wait; cat out? | grep -c '"steps": 6')");
  EXPECT_EQ(runs.out, "6\n") << runs.err;
}

TEST_F(Compiling, NeedsNoHome) {
  for (const std::string home : {"HOME=$PWD/log", "-u HOME"}) {
    const Finished run = shell("env -u XDG_CACHE_HOME " + home + " bfslab run my*/count.yaml");
    EXPECT_THAT(run.out, HasSubstr("6 steps")) << run.err;
  }
}

TEST_F(Compiling, ShowsTheCompilersOwnMessages) {
  write("bad.yaml", "title: bad\nrule: bad.cpp\n");
  EXPECT_TRUE(refused(bfslab({"run", "bad.yaml"}), "bad.yaml:2:", "cannot open the file"));
  write("bad.cpp", "\n\nint n = misspelt;\n");
  EXPECT_TRUE(refused(bfslab({"run", "bad.yaml"}), "bad.yaml:2:", "\nbad.cpp:3:9: error:"));
  EXPECT_TRUE(refused(shell("CXX=no-such-c++ bfslab run bad.yaml"), "bad.yaml:2:", "set CXX"));
  write("bad.cpp", "int n;\n");
  EXPECT_TRUE(refused(bfslab({"run", "bad.yaml"}), "bad.yaml:2:", "'bad.cpp' lacks its entry"));
  write("bad.yaml", "rule: bad\n");
  EXPECT_TRUE(refused(bfslab({"run", "bad.yaml"}), "bad.yaml:1:", "did you mean 'bad.cpp'?"));
}

TEST_F(Compiling, ExplainsAMissingOrMisdeclaredMemberInOneLine) {
  const std::pair<std::string, std::string> faults[] = {
      {"void move(int, Moves&) {}", "void moves(State from, Moves& out) const"},
      {"void moves(int, Moves) {}", "void moves(State from, Moves& out) const"},
      {"void moves(int, Moves&) {} private: bool is_goal(int) { return true; }", "a public `bool"},
      {"void moves(int, Moves&) {} bool isGoal(int) { return true; }", "bool is_goal(State state)"},
      {"void moves(int, Moves&) {} bool is_goal() { return true; }", "bool is_goal(State state)"}};
  for (const auto& [members, advice] : faults) {
    write("bad.cpp", "#include <bfslab/rule.hpp>\nstruct Bad : bfslab::Rule<int> {" + members +
                         "};\nBFSLAB_RULE(Bad)\n");
    const Finished run = bfslab({"list", "bad.cpp"});
    EXPECT_TRUE(refused(run, "bad.cpp:", advice));
    EXPECT_EQ(run.err.find('\n'), run.err.size() - 1) << run.err;
  }
}

TEST_F(Compiling, NamesARuleThatCrashesAsItLoads) {
  write("bad.cpp", "int n = (throw 1, 0);\n");
  const Finished run = bfslab({"list", "bad.cpp"});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, HasSubstr("rule 'bad.cpp' crashed while loading"));
}

class FrozenAbi : public LabTest {
 protected:
  void build(const std::string& flag = "-O1") const {
    const Finished cc = run_process({"cc", "-std=c99", "-pedantic-errors", "-shared", "-fPIC", flag,
                                     kSourceDir / "tests/sdk/abi-v1/stride.c", "-o", "stride.so"},
                                    "", folder());
    ASSERT_EQ(cc.status, 0) << cc.err;
    write("stride.yaml", "rule: stride.so\norigin: 1\ngrid: '.#..#..g'\n");
  }
};

TEST_F(FrozenAbi, ARuleInPlainCLoads) {
  build();
  EXPECT_THAT(
      bfslab({"run", "stride.yaml", "--json", "--engine", "queue,boost,fast"}).out,
      AllOf(HasSubstr(R"("path": ["c1", "c4", "c7", "c8"])"),
            HasSubstr(R"("moves": ["stride", "stride", "step"])"), HasSubstr(R"("agree": true)")));
  EXPECT_THAT(bfslab({"run", "stride.yaml", "--set", "stride=7"}).out, HasSubstr(": 1 step"));
  EXPECT_TRUE(refused(bfslab({"run", "stride.yaml", "--set", "stride=10"}), "--set:", "2 to 9"));
  EXPECT_THAT(bfslab({"list", "stride.so"}).out, HasSubstr("Steps and strides."));
  EXPECT_THAT(bfslab({"check", "stride.yaml"}).out,
              AllOf(HasSubstr("declared offsets"), Not(HasSubstr("FAIL"))));
}

TEST_F(FrozenAbi, FieldsPastATablesSizeAreAbsent) {
  build("-DTABLE_SIZE=offsetof(bfslab_rule, last_error)");
  EXPECT_THAT(bfslab({"run", "stride.yaml", "--start", "0", "--goal", "7", "--json"}).out,
              HasSubstr(R"("path": ["0", "3", "6", "7"])"));
}

TEST_F(FrozenAbi, AnotherVersionIsRefusedByName) {
  build("-DVERSION=2");
  EXPECT_TRUE(refused(bfslab({"run", "stride.yaml"}),
                      "stride.yaml:1:", "rule 'stride.so' was built for ABI version 2"));
}

}  // namespace
}  // namespace lab::test
