// Grades one program: runs the suite, and if it fails, shrinks the failure and names the mistake.
//
//   const Suite suite = build_suite(scenario, scenario.terms.seed);
//   const auto source = sandbox::read_source("s01.cpp", languages_of(scenario.terms));
//   const Grade result = grade(suite, sandbox.build(source));
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/grid.hpp"
#include "grading/findings.hpp"
#include "grading/mistake.hpp"
#include "grading/suite.hpp"
#include "sandbox/sandbox.hpp"
#include "scenario/assignment.hpp"
#include "scenario/binder.hpp"
#include "views/picture/figure.hpp"

namespace lab::grading {

enum class Verdict {
  kAccepted,
  kWrongAnswer,
  kTimeLimit,
  kMemoryLimit,
  kOutputLimit,
  kRuntimeError,
  kCompileError,
};
// "wrong-answer": part of the JSON, so never to be changed.
std::string_view name_of(Verdict verdict);

// What views/picture/figure.hpp needs to draw a table or a graph.
struct SolvedCase {
  Problem problem;
  Result result;
  std::vector<judge::TableEntry> entries;  // the program's, beside the right ones
  std::vector<State> printed_route;        // as far as it is legal

  Figure figure() const { return {*problem.space, problem.query, result, entries, printed_route}; }
};

// One case, ready to be drawn. The cells are empty for a rule whose states stand on none.
struct CasePicture {
  Board board;
  std::vector<Cell> starts, goals;
  std::vector<Cell> right_route;          // a shortest one; empty when there is no route
  std::vector<Cell> printed_route;        // the program's, if it printed one; it may be illegal
  std::vector<std::string> right_states;  // the shortest route in the rule's words
  std::shared_ptr<const SolvedCase> solved;
};

// The program's own bytes (`output`, `errors`, `reason`) are never safe to print unescaped.
struct Counterexample {
  std::string input, expected;
  std::string output;  // its first 64 KiB at most
  std::string errors;  // the two ends of stderr
  Verdict verdict = Verdict::kWrongAnswer;
  std::string reason;  // a sentence
  int cases = 1;
  int drawn_case = 1;  // the one that goes wrong, from 1
  CasePicture figure;
  bool budget_ran_out = false;  // so a smaller one may exist
};

struct GroupResult {
  std::string name, about;
  int score = 0, points = 0;
  int passed = 0, tests = 0;       // a group stops at its first failure
  std::optional<Verdict> verdict;  // nothing when the group was not run
  std::string failed_test;         // what that test is about
};

struct Grade {
  Verdict verdict = Verdict::kAccepted;  // that of the first test to fail
  int score = 0, max_score = 100;        // equal only when accepted
  std::vector<GroupResult> groups;
  std::optional<Mistake> mistake;
  std::string evidence, hint;  // sentences; there may be a hint without a mistake
  std::optional<Counterexample> counterexample;
  std::optional<Location> location;  // on the counterexample, or of the first compile error
  std::vector<Pattern> patterns;     // the most telling first
  std::vector<sandbox::OldHabit> old_habits;
  std::string compiler_messages;  // for a compile error
  std::string teachers_name;      // for its mistake, which is then none of the classic ones

  // Empty when it has none.
  std::string mistake_name() const {
    return mistake ? std::string(name_of(*mistake)) : teachers_name;
  }
};

struct GradeOptions {
  // For shrinking and diagnosis together; the verdict and the score never depend on it.
  // With none, the counterexample is the failing test as it stands.
  std::chrono::milliseconds explain_budget{10'000};
};

// Any number of threads may call it with one suite. Passes on what Program::run throws.
Grade grade(const Suite& suite, const sandbox::Runnable& program, const GradeOptions& options = {});

// The assignment in the sandbox's terms.
sandbox::Limits limits_of(const Assignment& assignment);
std::vector<sandbox::Language> languages_of(const Assignment& assignment);

}  // namespace lab::grading
