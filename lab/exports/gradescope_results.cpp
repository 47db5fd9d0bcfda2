#include "exports/gradescope_results.hpp"

#include <algorithm>

#include "core/message.hpp"
#include "course/feedback/feedback_text.hpp"
#include "grading/wording.hpp"
#include "system/unicode.hpp"
#include "text/strings.hpp"
#include "views/json.hpp"

namespace lab::exports {
namespace {

using grading::GroupResult;

// As "text", since Gradescope would otherwise take what a student printed for HTML.
std::string output_fields(const std::string& text) {
  return R"("output_format": "text", "output": )" + json_string(printable(text));
}

std::string results(int score, const std::string& summary, const std::vector<std::string>& tests) {
  return R"({"score": )" + std::to_string(score) +
         R"(, "visibility": "visible", "stdout_visibility": "hidden", )" + output_fields(summary) +
         ",\n \"tests\": [\n  " + join(tests, ",\n  ") + "]}\n";
}

bool passed(const GroupResult& group) { return group.verdict == grading::Verdict::kAccepted; }

std::string test_of(const GroupResult& group, std::size_t number, const std::string& output) {
  return R"({"number": ")" + std::to_string(number) + R"(", "name": )" +
         json_string(group.about.empty()
                         ? group.name
                         : tr("{group}: {about}", {{"group", grading::group_title(group.name)},
                                                   {"about", group.about}})) +
         R"(, "score": )" + std::to_string(group.score) + R"(, "max_score": )" +
         std::to_string(group.points) + R"(, "status": ")" + (passed(group) ? "passed" : "failed") +
         R"(", )" + output_fields(output) + "}";
}

std::string outcome_of(const GroupResult& group) {
  if (!group.verdict) return tr("Not run.");
  if (passed(group)) return tr_n("Passed {n} test.", "Passed {n} tests.", group.tests);
  if (group.failed_test.empty()) return words_for(*group.verdict);
  return tr("{verdict} on this test: {about}",
            {{"verdict", words_for(*group.verdict)}, {"about", group.failed_test}});
}

}  // namespace

std::string gradescope_results(const course::Marked& marked) {
  const grading::Grade& grade = marked.grade;
  std::vector<GroupResult> groups = grade.groups;
  if (groups.empty()) {
    groups.push_back({"submission", "", grade.score, grade.max_score, 0, 0, grade.verdict});
  }
  const auto first_failure = std::find_if_not(groups.begin(), groups.end(), passed);
  std::vector<std::string> tests;
  for (auto group = groups.begin(); group != groups.end(); ++group) {
    tests.push_back(test_of(*group, tests.size() + 1,
                            group == first_failure
                                ? course::feedback_text(marked.submission, grade, Terminal())
                                : outcome_of(*group)));
  }
  std::vector<std::string> summary = {
      tr_n("{verdict}: {score} of {n} point", "{verdict}: {score} of {n} points", grade.max_score,
           {{"verdict", heading_for(grade.verdict)}, {"score", grade.score}})};
  if (!grade.hint.empty()) summary.push_back(tr("Hint: {hint}", {{"hint", grade.hint}}));
  for (const std::string& note : marked.notes)
    summary.push_back(tr("Note: {note}", {{"note", note}}));
  return results(grade.score, join(summary, "\n"), tests);
}

}  // namespace lab::exports
