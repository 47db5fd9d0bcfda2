#include "course/feedback/feedback_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/message.hpp"
#include "grading/wording.hpp"
#include "text/lines.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"
#include "views/picture/map_text.hpp"

namespace lab::course {
namespace {

using namespace grading;

constexpr std::size_t kInputLines = 32, kOutputLines = 20, kErrorLines = 12;
constexpr std::size_t kMostStatesListed = 40;

// Printable, cut to size, and honest about what was cut.
Lines excerpt(std::string_view text, std::size_t most, int width, const Terminal& terminal) {
  Lines lines;
  std::size_t count = 0;
  LineReader reader(text);
  while (const std::optional<std::string_view> line = reader.next()) {
    if (++count > most) continue;
    lines.push_back(terminal.paint(shortened(*line, std::max(width - 3, 8))));
  }
  if (count > most) {
    lines.resize(most / 2);
    lines.push_back(terminal.paint(
        tr_n("... {n} more line", "... {n} more lines", count - most / 2), Tone::kFaint));
  }
  if (count == 0) lines.push_back(terminal.paint(tr("(nothing)"), Tone::kFaint));
  return lines;
}

// A crash is reported at the end of stderr, after any lines of the program's own. Java's report
// has its cause at the top.
std::string_view last_words(std::string_view errors) {
  if (const std::size_t java = errors.rfind("Exception in thread"); java != std::string_view::npos)
    return errors.substr(java);
  const std::vector<std::string_view> lines = split(errors, "\n");
  if (lines.size() <= kErrorLines) return errors;
  return errors.substr(lines[lines.size() - kErrorLines].data() - errors.data());
}

struct Panel {
  std::string title;
  Lines lines;

  int width() const {
    int widest = painted_width(title);
    for (const std::string& line : lines) widest = std::max(widest, painted_width(line));
    return widest;
  }
};

// Side by side if they fit, else one under another.
std::string panels_text(const std::vector<Panel>& panels, const Terminal& terminal) {
  constexpr int kGap = 5;
  int width = 2 - kGap;
  std::size_t height = 0;
  for (const Panel& panel : panels) {
    width += panel.width() + kGap;
    height = std::max(height, panel.lines.size());
  }
  std::string text;
  if (width > terminal.width && panels.size() > 1) {
    const std::vector<Panel> rest(panels.begin() + 1, panels.end());
    return panels_text({panels[0]}, terminal) + "\n" + panels_text(rest, terminal);
  }
  for (std::size_t row = 0; row <= height; ++row) {
    std::string line = "  ";
    for (const Panel& panel : panels) {
      const std::string cell = row == 0 ? terminal.paint(panel.title, Tone::kStrong)
                               : row <= panel.lines.size() ? panel.lines[row - 1]
                                                           : "";
      line += pad_right(cell, panel.width() + kGap);
    }
    text += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
  }
  return text;
}

std::optional<Panel> map_panel(const std::string& title, const CasePicture& figure,
                               const std::vector<Cell>& route, const Terminal& terminal) {
  Terminal narrower = terminal;
  narrower.width -= 2;
  const std::optional<std::string> map =
      route_text({figure.board, figure.starts, figure.goals, route}, narrower);
  if (!map) return std::nullopt;
  const std::vector<std::string_view> lines = split(*map, "\n");
  return Panel{title, {lines.begin(), lines.end()}};
}

std::string groups_text(const Grade& grade, const Terminal& terminal) {
  std::vector<Lines> rows;
  for (const GroupResult& group : grade.groups) {
    std::string outcome = terminal.paint(why_not_run(grade), Tone::kFaint);
    if (group.verdict == Verdict::kAccepted) {
      outcome = terminal.paint(tr_as("group", "passed"), Tone::kGood);
      outcome = tr_n("{passed} {n} test", "{passed} {n} tests", group.tests, {{"passed", outcome}});
    } else if (group.verdict) {
      outcome = tr("{verdict} on test {number} of {count}: {about}",
                   {{"verdict", terminal.paint(words_for(*group.verdict), Tone::kBad)},
                    {"number", group.passed + 1},
                    {"count", group.tests},
                    {"about", terminal.paint(shortened(group.failed_test, 40))}});
    }
    rows.push_back({group_title(group.name),
                    std::to_string(group.score) + "/" + std::to_string(group.points), outcome});
  }
  return table(rows, "lrl");
}

std::string counterexample_text(const Counterexample& shown, const Terminal& terminal) {
  const int width = terminal.width - 2;
  std::string text = "\n" +
                     terminal.paint(shown.budget_ran_out
                                        ? tr("The simplest failing input found in the time allowed")
                                        : tr("The simplest failing input found"),
                                    Tone::kStrong) +
                     "\n\n";
  text += panels_text({{tr("input"), excerpt(shown.input, kInputLines, width, terminal)},
                       {tr("expected"), excerpt(shown.expected, kOutputLines, width, terminal)},
                       {tr("your output"), excerpt(shown.output, kOutputLines, width, terminal)}},
                      terminal);
  if (split(shown.input, "\n").size() > kInputLines || shown.input.size() > kInputLines * width)
    text += "\n" +
            wrap_prose(tr("To get the whole input as a file, add --failures DIR to the command."),
                       "  ", terminal.width);
  const bool answered = shown.verdict == Verdict::kWrongAnswer;
  text += "\n" + wrap_prose(shown.reason, "  ", terminal.width);
  if (!answered && !shown.errors.empty()) {
    text += "\n" + panels_text({{tr("the end of stderr"),
                                 excerpt(last_words(shown.errors), kErrorLines, width, terminal)}},
                               terminal);
  }
  const std::string figure = figure_text(shown.figure, terminal);
  if (figure.empty()) return text;
  if (shown.cases > 1) {
    text +=
        "\n  " +
        tr("Case {number} of {count}:", {{"number", shown.drawn_case}, {"count", shown.cases}}) +
        "\n";
  }
  return text + "\n" + figure;
}

std::string section(std::string_view heading, const Lines& said, const Terminal& terminal) {
  std::string text;
  for (const std::string& sentence : said) {
    if (!sentence.empty()) text += wrap_prose(sentence, "  ", terminal.width);
  }
  return text.empty() ? "" : "\n" + terminal.paint(heading, Tone::kStrong) + "\n" + text;
}

std::string location_text(const Location& location, const Terminal& terminal) {
  const std::string number = fmt::format("  {} | ", location.line);
  const auto room = static_cast<std::size_t>(std::max(terminal.width - 12, 8));
  return section(tr("In {file}", {{"file", location.file}}), {sentence_of(location)}, terminal) +
         terminal.paint(number, Tone::kFaint) + terminal.paint(shortened(location.code, 2 * room)) +
         "\n";
}

}  // namespace

std::string figure_text(const CasePicture& figure, const Terminal& terminal) {
  if (figure.solved) {
    if (auto text = lab::figure_text(figure.solved->figure(), terminal)) return std::move(*text);
  }
  if (figure.starts.empty()) {
    if (figure.right_states.empty() || figure.right_states.size() > kMostStatesListed) return "";
    Lines items;
    for (const std::string& state : figure.right_states) {
      items.push_back((items.empty() ? "" : "-> ") + terminal.paint(state));
    }
    return "  " + terminal.paint(tr("a shortest route"), Tone::kStrong) + "\n" +
           wrap(items, "  ", terminal.width);
  }
  std::vector<Panel> panels;
  const std::string title = figure.right_route.empty() ? tr("the map") : tr("a shortest route");
  if (auto right = map_panel(title, figure, figure.right_route, terminal)) panels.push_back(*right);
  if (!panels.empty() && !figure.printed_route.empty()) {
    if (auto own = map_panel(tr("your route"), figure, figure.printed_route, terminal))
      panels.push_back(*own);
  }
  return panels.empty() ? "" : panels_text(panels, terminal);
}

std::string feedback_text(std::string_view submission, const Grade& grade,
                          const Terminal& terminal) {
  const bool accepted = grade.verdict == Verdict::kAccepted;
  std::string text = tr("{submission}: {verdict}, {score}/{max_score}",
                        {{"submission", terminal.paint(submission, Tone::kStrong)},
                         {"verdict", terminal.paint(heading_for(grade.verdict),
                                                    accepted ? Tone::kGood : Tone::kBad)},
                         {"score", grade.score},
                         {"max_score", grade.max_score}}) +
                     "\n\n";
  Lines patterns;
  for (const Pattern& pattern : grade.patterns) patterns.push_back(sentence_of(pattern));
  if (grade.verdict == Verdict::kCompileError) {
    if (!patterns.empty()) text += wrap_prose(patterns[0], "  ", terminal.width) + "\n";
    patterns.clear();
    text += panels_text({{tr("why it was not built"),
                          excerpt(grade.compiler_messages, 40, 4 * terminal.width, terminal)}},
                        terminal);
  } else {
    text += groups_text(grade, terminal);
  }
  if (accepted) text += "\n  " + tr("Your program passed every test. Well done!") + "\n";
  if (grade.counterexample) text += counterexample_text(*grade.counterexample, terminal);
  if (grade.counterexample && grade.location) text += location_text(*grade.location, terminal);
  const std::string mistake = grade.mistake_name();
  if (!mistake.empty()) {
    text += "\n" + terminal.paint(tr("Mistake: "), Tone::kStrong) +
            terminal.paint(mistake, Tone::kBad) + "\n" +
            wrap_prose(sentences({summary_of(mistake), grade.evidence}), "  ", terminal.width);
  }
  if (mistake.empty()) patterns.push_back(grade.evidence);
  return text + section(tr("What its runs show"), patterns, terminal) +
         section(tr("Hint"), {grade.hint}, terminal) +
         section(tr("To bring your code up to date"), notes_of(grade), terminal);
}

}  // namespace lab::course
