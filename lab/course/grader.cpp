#include "course/grader.hpp"

#include "core/message.hpp"
#include "grading/examiner.hpp"
#include "text/strings.hpp"

namespace lab::course {
namespace {

std::string nothing_to_grade(const Submission& submission,
                             const std::vector<sandbox::Language>& languages) {
  std::vector<std::string> endings;
  for (const sandbox::Language& language : languages) {
    if (!language.extensions.empty()) endings.push_back(language.extensions.front());
  }
  if (submission.files.empty()) {
    return tr("No file could be read; a program's name ends in one of {endings}",
              {{"endings", join(endings, " ")}});
  }
  return tr(
      "No program was handed in, only such files as {file}; a program's name ends in one of "
      "{endings}",
      {{"file", in_quotes(submission.files.front().name)}, {"endings", join(endings, " ")}});
}

int samples_passed(const grading::Suite& suite, const sandbox::Program& program) {
  if (!program.compiled()) return 0;
  grading::Examiner examiner(suite, program);
  int passed = 0;
  for (const grading::Test& test : suite.groups.front().tests) {
    passed += examiner.run(test.input, test.answer).passed() ? 1 : 0;
  }
  return passed;
}

sandbox::Options hiding_the_answers(const LoadedScenario& scenario, sandbox::Options options) {
  const Assignment& terms = scenario.terms;
  const std::filesystem::path folder = scenario.path.parent_path();
  if (terms.tests) options.hidden.push_back(folder / terms.tests->path);
  for (const KnownProgram& known : terms.solutions)
    options.hidden.push_back(folder / known.file.path);
  return options;
}

}  // namespace

std::vector<sandbox::Language> accepted_languages(const LoadedScenario& scenario) {
  if (scenario.terms.submit == Assignment::Submit::kRule) return {rule_exam::rule_language()};
  return grading::languages_of(scenario.terms);
}

Grader::Grader(const LoadedScenario& scenario, std::uint64_t seed, const sandbox::Options& options)
    : languages_(accepted_languages(scenario)), sandbox_(hiding_the_answers(scenario, options)) {
  if (scenario.terms.submit == Assignment::Submit::kRule) {
    exam_.emplace(scenario);
  } else {
    suite_ = grading::build_suite(scenario, seed, options);
  }
}

Marked Grader::mark(const Submission& submission) const {
  Marked marked{submission.name, submission.student, submission.student_id, submission.late,
                submission.notes};
  marked.site = submission.site;
  marked.path = submission.path;
  std::vector<sandbox::Source> candidates = sandbox::read_candidates(submission.files, languages_);
  if (candidates.empty()) {
    const std::string reason = nothing_to_grade(submission, languages_);
    candidates.push_back({.language = languages_.front(), .notes = {reason}, .refusal = reason});
  }
  marked.grade = grade_best(candidates, marked.notes);
  if (marked.grade.verdict == grading::Verdict::kCompileError && !candidates[0].refusal.empty()) {
    marked.grade.hint.clear();  // no compiler has run
  }
  return marked;
}

grading::Grade Grader::grade_best(const std::vector<sandbox::Source>& candidates,
                                  std::vector<std::string>& notes) const {
  const sandbox::Source* best = &candidates.front();
  std::optional<grading::Grade> accepted;
  std::pair<int, int> most;  // samples passed, and then the score
  for (const sandbox::Source& source : candidates) {
    if (candidates.size() == 1 || accepted) break;
    int samples = 0;
    grading::Grade trial;
    if (exam_) {
      trial = exam_->grade(sandbox_, source);
    } else {
      const sandbox::Program program = sandbox_.build(source);
      samples = samples_passed(*suite_, program);
      if (samples == 0) continue;
      trial = grading::grade(*suite_, program, {.explain_budget = {}});
    }
    if (samples < most.first || (samples == most.first && trial.score <= most.second)) continue;
    most = {samples, trial.score};
    best = &source;
    if (trial.verdict == grading::Verdict::kAccepted) accepted = trial;
  }
  notes.insert(notes.end(), best->notes.begin(), best->notes.end());
  if (accepted) return *accepted;
  return exam_ ? exam_->grade(sandbox_, *best) : grading::grade(*suite_, sandbox_.build(*best));
}

}  // namespace lab::course
