#include "grading/grade.hpp"

#include <algorithm>

#include "core/message.hpp"
#include "grading/examiner.hpp"
#include "grading/explain/compile_error.hpp"
#include "grading/explain/explanation.hpp"
#include "grading/known_programs.hpp"
#include "grading/wording.hpp"

namespace lab::grading {
namespace {

// After so many, the remaining groups are not run: each would take the whole limit again.
constexpr int kMostTimeouts = 2;

struct Failure {
  const Test* test = nullptr;
  Attempt attempt;
};

GroupResult run_group(const Group& group, Examiner& examiner, Failure& first_failure) {
  GroupResult result{
      group.name,        tr(group.about), 0, group.points, 0, static_cast<int>(group.tests.size()),
      Verdict::kAccepted};
  for (const Test& test : group.tests) {
    const Attempt& attempt = examiner.take(test);
    if (!attempt.passed()) {
      result.verdict = attempt.verdict;
      result.failed_test = test.about;
      if (first_failure.test == nullptr) first_failure = {&test, attempt};
      return result;
    }
    ++result.passed;
  }
  result.score = group.points;
  return result;
}

}  // namespace

std::string_view name_of(Verdict verdict) {
  constexpr std::string_view kNames[] = {"accepted",     "wrong-answer", "time-limit",
                                         "memory-limit", "output-limit", "runtime-error",
                                         "compile-error"};
  return kNames[static_cast<int>(verdict)];
}

Grade grade(const Suite& suite, const sandbox::Runnable& program, const GradeOptions& options) {
  Grade result{.max_score = suite.max_score, .old_habits = program.old_habits()};
  Examiner examiner(suite, program);
  Failure failure;
  const KnownProgram* known = nullptr;
  int timeouts = 0;
  for (const Group& group : suite.groups) {
    if (!program.compiled() || timeouts == kMostTimeouts) {
      result.groups.push_back(
          {group.name, tr(group.about), 0, group.points, 0, static_cast<int>(group.tests.size())});
      continue;
    }
    const GroupResult& outcome = result.groups.emplace_back(run_group(group, examiner, failure));
    result.score += outcome.score;
    // Time and memory count alike, since which runs out first can depend on the machine.
    const bool ran_away =
        outcome.verdict == Verdict::kTimeLimit || outcome.verdict == Verdict::kMemoryLimit;
    timeouts += ran_away ? 1 : 0;
  }
  if (!program.compiled()) {
    result.verdict = Verdict::kCompileError;
    explain_compile_error(program, result);
  } else if (failure.test != nullptr) {
    result.verdict = failure.attempt.verdict;
    result.score = std::min(result.score, result.max_score - 1);  // the group may have no points
    known = find_known_mistake(suite, examiner);
    examiner.start_budget(options.explain_budget);
    explain(suite, examiner, *failure.test, failure.attempt, result);
  }
  if (known != nullptr && !known->mistake.empty()) {
    result.mistake.reset();
    result.teachers_name = known->mistake;
    result.evidence = tr("Your program goes wrong just as one with this mistake does.");
  }
  if (result.verdict != Verdict::kAccepted) result.hint = hint_for(result, program.language());
  if (known != nullptr && !known->hint.empty()) result.hint = known->hint;
  return result;
}

sandbox::Limits limits_of(const Assignment& assignment) {
  return {
      .cpu_time = assignment.time_limit,
      .memory_bytes = static_cast<std::size_t>(assignment.memory_limit_mib) * sandbox::kMebibyte};
}

std::vector<sandbox::Language> languages_of(const Assignment& assignment) {
  std::vector<sandbox::Language> languages = sandbox::default_languages();
  if (assignment.strict) std::for_each(languages.begin(), languages.end(), sandbox::make_strict);
  for (const ExtraLanguage& extra : assignment.languages) {
    languages.push_back({.name = extra.name,
                         .extensions = extra.extensions,
                         .compile = extra.compile,
                         .run = extra.run,
                         .time_factor = static_cast<double>(extra.time_factor),
                         .memory_factor = static_cast<double>(extra.memory_factor)});
  }
  return languages;
}

}  // namespace lab::grading
