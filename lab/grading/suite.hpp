// The tests of an assignment, made from its scenario, the files that it names, and a seed.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "grading/cases/own_tests.hpp"
#include "grading/mistake.hpp"
#include "judge/case_input.hpp"
#include "loader/scenario_loader.hpp"
#include "sandbox/sandbox.hpp"

namespace lab::grading {

struct Example;
struct Layout;
struct KnownResult;

struct CaseResult {
  Status status = Status::kFound;
  // The number that the answer turns on: the steps or the cost, or else the first that is printed,
  // or else the greatest distance.
  std::int64_t figure = 0;
  std::size_t digest = 0;  // of all its numbers, where it is not about one route
  friend bool operator==(const CaseResult&, const CaseResult&) = default;
};

struct Test {
  std::string name;   // such as "special-03": unique, and fit for a file's name
  std::string about;  // such as "the start is the goal"
  std::string input, answer;
  std::vector<judge::CaseInput> cases;  // the input, as values
  std::vector<CaseResult> results;      // of each
  bool own = false;                     // the teacher wrote it
  // For a judge that takes only so many tests.
  enum Reason { kForVariety, kForAMistake, kForTheTeacher } reason = kForVariety;
};

// A program earns a group's points by passing all of its tests.
struct Group {
  std::string name;  // one of kTestGroups
  std::string about;
  int points = 0;
  bool sample = false;  // students may see these tests; all others are secret
  std::vector<Test> tests;

  // Gives it its name.
  const Test& add(Test test);
};

struct Coverage {
  Mistake mistake;
  // The test that exposes it. Empty when there is none, though the problem leaves room for it.
  std::string caught_by;
};

// Something that the teacher should know about the tests.
struct Remark {
  enum Severity {
    kQuestion,  // only the statement can tell; `audit` asks it
    kWarning,   // the tests are weaker than they could be
    kFault,     // marks would be wrong
  };
  Severity severity = kWarning;
  std::string where, text;

  std::string message() const { return where + ": " + text; }
};

// One of the rule's moves, and where it leads if that is the same from every cell.
struct NamedMove {
  std::string label;
  std::optional<Cell> jump;
};

// Never changed once built, so any number of threads may grade with one.
struct Suite {
  std::shared_ptr<const LoadedScenario> scenario;  // with the spacing that the teacher showed
  std::uint64_t seed = 1;
  std::vector<Group> groups;       // none is empty, and the first holds the samples
  std::vector<Coverage> coverage;  // without the mistakes that this problem has no room for
  int max_score = 100;             // the sum of the groups' points
  std::shared_ptr<const Layout> layout;
  std::shared_ptr<const std::vector<Example>> pool;  // what the tests were chosen from
  std::shared_ptr<const std::vector<KnownResult>> known_programs;
  std::vector<NamedMove> moves;  // in the rule's order; none if they have no names, or too many
  std::vector<Remark> remarks;
};

using BuildKnown = std::function<std::unique_ptr<sandbox::Runnable>(const KnownProgram&)>;

// The same seed gives the same suite on every machine. It opens no file and starts no process, so
// it serves in a browser too. Throws InputError when no valid input can be made.
Suite draw_suite(const LoadedScenario& scenario, std::uint64_t seed,
                 const std::vector<OwnTest>& own_tests = {}, const BuildKnown& build = {});
// Throws InputError for a remark that is a fault.
void refuse_faults(const Suite& suite);

// draw_suite, with the teacher's files. The known programs run under `options`. Throws InputError
// too when the scenario has no `judge`, or a file that it names is bad.
Suite draft_suite(const LoadedScenario& scenario, std::uint64_t seed,
                  const sandbox::Options& options = {});
// The same, and then refuse_faults.
Suite build_suite(const LoadedScenario& scenario, std::uint64_t seed,
                  const sandbox::Options& options = {});

// A line for each remark that is a warning.
std::string warnings_of(const Suite& suite);

}  // namespace lab::grading
