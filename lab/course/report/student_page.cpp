#include "course/report/student_page.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/message.hpp"
#include "course/report/page.hpp"
#include "grading/wording.hpp"
#include "text/lines.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"
#include "views/html.hpp"
#include "views/picture/picture.hpp"

namespace lab::course {
namespace {

using grading::Grade;

constexpr int kMostLines = 40;
constexpr std::size_t kLongestLine = 300;

std::string listing(std::string_view heading, std::string_view text) {
  std::string shown;
  LineReader lines(text);
  while (const auto line = lines.next()) {
    if (lines.number() <= kMostLines)
      shown += "<span>" + escape_html(shortened(*line, kLongestLine)) + "\n</span>";
  }
  const std::string more =
      lines.number() > kMostLines
          ? element("p",
                    tr_n("and {n} more line", "and {n} more lines", lines.number() - kMostLines),
                    "faint")
          : "";
  return "<div>" + element("h3", heading) +
         (text.empty() ? element("pre", tr("(nothing)"), "faint") : "<pre>" + shown + "</pre>\n") +
         more + "</div>\n";
}

// A program's last words say most about its crash.
std::string_view last_lines(std::string_view text) {
  const std::vector<std::string_view> lines = split(text, "\n");
  if (std::ssize(lines) <= kMostLines) return text;
  return text.substr(lines[lines.size() - kMostLines].data() - text.data());
}

// The link holds the input, so that the page stays one file.
std::string whole_input(std::string_view input) {
  const std::vector<std::string_view> lines = split(input, "\n");
  const auto is_long = [](std::string_view line) { return line.size() > kLongestLine; };
  if (std::count(input.begin(), input.end(), '\n') <= kMostLines &&
      std::none_of(lines.begin(), lines.end(), is_long)) {
    return "";
  }
  std::string link = R"(<p><a download="input.txt" href="data:text/plain;charset=utf-8,)";
  for (const char c : input) {
    const bool is_plain = is_letter(c) || is_digit(c) || contains(".-*", c);
    link += is_plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return link + "\">" + escape_html(tr("Download the whole input")) + "</a></p>\n";
}

std::string drawing(const grading::Counterexample& example) {
  const grading::CasePicture& facts = example.figure;
  const std::string caption = example.cases > 1
                                  ? tr("Case {number} of {count}",
                                       {{"number", example.drawn_case}, {"count", example.cases}})
                                  : "";
  if (facts.solved) {
    Figure figure = facts.solved->figure();
    figure.caption = caption;
    if (std::optional<std::string> svg = figure_svg(figure)) return std::move(*svg);
  }
  if (facts.starts.empty() || facts.board.dimensions < 2) {
    if (facts.right_states.empty()) return "";
    return element("p", tr("A shortest route: {route}",
                           {{"route", shortened(join(facts.right_states, " → "), 2000)}}));
  }
  Picture picture{.board = facts.board,
                  .starts = facts.starts,
                  .goals = facts.goals,
                  .path = facts.right_route,
                  .student_path = facts.printed_route,
                  .student_path_name = tr("your path")};
  picture.caption = caption;
  return map_svg(picture);
}

std::string counterexample_section(const grading::Counterexample& example) {
  std::string html =
      element("h2", tr("Where it goes wrong")) + element("p", example.reason) + drawing(example);
  html += R"(<div class="row">)" + listing(tr("Input"), example.input) +
          listing(tr("Expected"), example.expected) + listing(tr("Your output"), example.output) +
          "</div>\n" + whole_input(example.input);
  if (example.verdict != grading::Verdict::kWrongAnswer && !example.errors.empty()) {
    html += listing(tr("The end of your standard error"), last_lines(example.errors));
  }
  if (example.budget_ran_out) html += element("p", tr("A smaller input may show it too."), "faint");
  return html;
}

std::string headed(const std::string& label, const std::string& text) {
  return "<p>" + sentences({"<b>" + escape_html(label) + "</b>", escape_html(text)}) + "</p>\n";
}

std::string advice_section(const Grade& grade) {
  std::string html;
  if (const std::string name = grade.mistake_name(); !name.empty()) {
    html += element("h2", tr("The mistake: {name}", {{"name", name}}));
    if (grade.mistake) html += element("p", summary_of(*grade.mistake));
  }
  if (!grade.evidence.empty()) html += headed(tr("Evidence."), grade.evidence);
  for (const grading::Pattern& pattern : grade.patterns) html += element("p", sentence_of(pattern));
  if (grade.counterexample && grade.location) {
    html += element("h3", grade.location->file) + element("p", sentence_of(*grade.location)) +
            element("pre", shortened(grade.location->code, kLongestLine));
  }
  if (!grade.hint.empty()) html += headed(tr("Hint."), grade.hint);
  return html.empty() ? "" : R"(<div class="advice">)" + html + "</div>\n";
}

std::string groups_section(const Grade& grade) {
  std::vector<std::vector<std::string>> rows;
  for (const grading::GroupResult& group : grade.groups) {
    std::string result = group.verdict ? verdict_badge(*group.verdict)
                                       : element("span", why_not_run(grade), "faint");
    if (!group.failed_test.empty()) result += element("span", group.failed_test, "faint");
    rows.push_back({escape_html(grading::group_title(group.name)), escape_html(group.about),
                    fmt::format("{}&nbsp;/&nbsp;{}", group.score, group.points), result});
  }
  return element("h2", tr("Points")) +
         html_table({tr("Group"), tr("Tests"), tr("Points"), tr("Result")}, rows);
}

}  // namespace

std::string student_page(std::string_view assignment, const Marked& marked) {
  const Grade& grade = marked.grade;
  std::string body = R"(<div class="row">)" +
                     tile(fmt::format("{} / {}", grade.score, grade.max_score), tr("score")) +
                     tile(words_for(grade.verdict), tr("verdict")) + "</div>\n";
  for (const std::string& note : marked.notes)
    body += element("p", tr("Note: {note}", {{"note", note}}), "faint");
  if (grade.verdict == grading::Verdict::kAccepted) {
    body += element("p", tr("Your program passed every test. Well done!"));
  }
  body += advice_section(grade);
  // Where there was nothing to compile, the message is the last note.
  if (!grade.compiler_messages.empty() &&
      (marked.notes.empty() || trim(grade.compiler_messages) != marked.notes.back())) {
    body += listing(tr("The compiler said"), grade.compiler_messages);
  }
  if (grade.counterexample) body += counterexample_section(*grade.counterexample);
  body += groups_section(grade);
  const std::vector<std::string> habits = notes_of(grade);
  if (!habits.empty()) body += element("h2", tr("To bring your code up to date"));
  for (const std::string& habit : habits) body += element("p", habit);
  return page(marked.student, fmt::format("{} · {}", assignment, marked.path.filename().string()),
              body);
}

}  // namespace lab::course
