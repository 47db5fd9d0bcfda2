#include "course/marks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/message.hpp"

namespace lab::course {
namespace {

std::vector<Tally> spread_of(const std::vector<int>& scores, int max_score) {
  const int width = std::max(1, (max_score + 9) / 10);
  std::vector<Tally> bands;
  for (int low = 0; low < max_score; low += width) {
    const int high = std::min(low + width, max_score) - 1;
    bands.push_back({low == high ? std::to_string(low) : fmt::format("{}–{}", low, high)});
  }
  bands.push_back({std::to_string(max_score)});
  for (const int score : scores) ++(score >= max_score ? bands.back() : bands[score / width]).count;
  return bands;
}

std::vector<Tally> mistakes_of(const Marks& marks) {
  std::map<std::string, Tally> by_name;
  for (const Mark& mark : marks) {
    if (mark.verdict == grading::Verdict::kAccepted) continue;
    std::string name(mark.mistake.empty() ? name_of(mark.verdict) : mark.mistake);
    const bool explained = !mark.mistake.empty() || mark.verdict == grading::Verdict::kCompileError;
    Tally& tally = by_name[explained ? name : "other " + name];  // in one order in every language
    if (!explained) name = tr("other {verdict}", {{"verdict", name}});
    tally = {name, grading::summary_of(mark.mistake), tally.count + 1};
  }
  std::vector<Tally> tallies;
  for (const auto& entry : by_name) tallies.push_back(entry.second);
  std::stable_sort(tallies.begin(), tallies.end(),
                   [](const Tally& a, const Tally& b) { return a.count > b.count; });
  return tallies;
}

}  // namespace

Mark mark_of(const Marked& marked) {
  const grading::Grade& grade = marked.grade;
  Mark mark{marked.submission, marked.student, marked.student_id, marked.late,
            grade.verdict,     grade.score,    grade.max_score,   grade.mistake_name()};
  for (const grading::GroupResult& group : grade.groups) {
    mark.group_scores.emplace_back(group.name, group.score);
  }
  mark.notes = marked.notes;
  return mark;
}

Summary summarise(const Marks& marks) {
  Summary summary{.max_score = marks.at(0).max_score};
  std::vector<int> scores;
  for (const Mark& mark : marks) {
    scores.push_back(mark.score);
    summary.mean += mark.score;
    summary.accepted += mark.verdict == grading::Verdict::kAccepted ? 1 : 0;
  }
  std::sort(scores.begin(), scores.end());
  summary.mean /= scores.size();
  summary.median = (scores[(scores.size() - 1) / 2] + scores[scores.size() / 2]) / 2.0;
  summary.spread = spread_of(scores, summary.max_score);
  summary.mistakes = mistakes_of(marks);
  return summary;
}

}  // namespace lab::course
