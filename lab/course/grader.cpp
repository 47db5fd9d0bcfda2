#include "course/grader.hpp"

namespace lab::course {

std::vector<sandbox::Language> accepted_languages(const LoadedScenario& scenario) {
  if (scenario.terms.submit == Assignment::Submit::kRule) return {rule_language()};
  return grading::languages_of(scenario.terms);
}

Grader::Grader(const LoadedScenario& scenario, std::uint64_t seed, const sandbox::Options& options)
    : languages_(accepted_languages(scenario)), sandbox_(options) {
  if (scenario.terms.submit == Assignment::Submit::kRule) {
    exam_.emplace(scenario);
  } else {
    suite_ = grading::build_suite(scenario, seed);
  }
}

Marked Grader::mark(const Submission& submission) const {
  const sandbox::Source source = sandbox::read_source(submission.files, languages_);
  Marked marked{submission.name, submission.student, submission.student_id, submission.late,
                submission.notes};
  marked.notes.insert(marked.notes.end(), source.notes.begin(), source.notes.end());
  marked.grade =
      exam_ ? exam_->grade(sandbox_, source) : grading::grade(*suite_, sandbox_.build(source));
  return marked;
}

}  // namespace lab::course
