#include "course/report/class_page.hpp"

#include <fmt/format.h>

#include <set>

#include "core/message.hpp"
#include "course/report/charts.hpp"
#include "course/report/page.hpp"
#include "text/strings.hpp"
#include "views/html.hpp"

namespace lab::course {
namespace {

using Rows = std::vector<std::vector<std::string>>;

std::string marks_table(const Record& record) {
  Rows rows;
  for (const Record::Row& row : record.rows) {
    const Mark& mark = row.mark;
    std::string who = fmt::format(R"(<a href="students/{}">{}</a>)", escape_html(row.page),
                                  escape_html(mark.student));
    if (!mark.student_id.empty())
      who += element("span", " " + tr("id\u00A0{id}", {{"id", mark.student_id}}), "faint");
    if (mark.late) who += element("span", " " + tr("late"), "faint");
    rows.push_back({who, element("span", mark.submission, "faint"), std::to_string(mark.score),
                    verdict_badge(mark.verdict), mark.mistake});
  }
  return html_table({tr("Student"), tr("Submission"), tr("Score"), tr("Verdict"), tr("Mistake")},
                    rows);
}

std::string loose_ends(const Record& record) {
  Rows rows;
  for (const std::string& name : record.earlier_pages) {
    rows.push_back({fmt::format(R"(<a href="{0}">{0}</a>)", escape_html(name)),
                    tr("The marks of an earlier report in this folder")});
  }
  for (const Skipped& one : record.skipped)
    rows.push_back({element("span", one.name),
                    element("span", tr("Not graded: {reason}", {{"reason", one.reason}}))});
  for (const Record::Row& row : record.rows) {
    for (const std::string& note : row.mark.notes)
      rows.push_back({element("span", row.mark.submission), element("span", note)});
  }
  return rows.empty()
             ? ""
             : element("h2", tr("To look into")) + html_table({tr("Name"), tr("Note")}, rows);
}

}  // namespace

std::string class_page(std::string_view title, const Record& record) {
  Marks marks;
  std::set<std::string> seeds;
  for (const Record::Row& row : record.rows) {
    marks.push_back(row.mark);
    seeds.insert(std::to_string(row.seed));
  }
  const Summary summary = summarise(marks);
  std::string body = R"(<div class="row">)" + tile(with_commas(marks.size()), tr("graded")) +
                     tile(with_commas(summary.accepted), tr("accepted")) +
                     tile(fmt::format("{:.1f}", summary.mean), tr("mean score")) +
                     tile(fmt::format("{:g}", summary.median), tr("median score")) +
                     tile(with_commas(record.skipped.size()), tr("skipped")) + "</div>\n";
  body += element("h2", tr("Submissions by score")) +
          bar_chart({summary.spread.rbegin(), summary.spread.rend()});
  if (!summary.mistakes.empty())
    body += element("h2", tr("The commonest mistakes")) + bar_chart(summary.mistakes);
  body += loose_ends(record) + element("h2", tr("Marks")) + marks_table(record);
  return page(
      title,
      tr("The class's marks, out of {max_score} · seed {seeds}",
         {{"max_score", summary.max_score}, {"seeds", join({seeds.begin(), seeds.end()}, ", ")}}),
      body);
}

}  // namespace lab::course
