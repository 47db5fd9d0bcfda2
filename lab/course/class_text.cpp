#include "course/class_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/message.hpp"
#include "system/unicode.hpp"
#include "text/strings.hpp"

namespace lab::course {
namespace {

constexpr int kWidestName = 44;
constexpr int kLongestBar = 30;

}  // namespace

int name_width(const std::vector<Submission>& submissions) {
  int width = 0;
  for (const Submission& one : submissions)
    width = std::max(width, display_width(printable(one.name)));
  return std::min(width, kWidestName);
}

// A line feed in a file's name could forge a line of marks, so names are kept to one.
std::string mark_line(const Mark& mark, int width, const Terminal& terminal) {
  const Tone tone = mark.verdict == grading::Verdict::kAccepted ? Tone::kGood : Tone::kBad;
  const std::string verdict = terminal.paint(name_of(mark.verdict), tone);
  return fmt::format(
      "{}  {:>{}}/{}  {}\n", pad_right(terminal.paint(one_line(mark.submission)), width),
      mark.score, std::to_string(mark.max_score).size(), mark.max_score,
      mark.mistake.empty() ? verdict : pad_right(verdict, 15) + terminal.paint(mark.mistake));
}

std::string summary_text(const Marks& marks, const Terminal& terminal) {
  const Summary summary = summarise(marks);
  const std::string totals = tr_n(
      "{accepted} of {n} submission accepted; mean {mean}, median {median}, out of {max_score}",
      "{accepted} of {n} submissions accepted; mean {mean}, median {median}, out of {max_score}",
      marks.size(),
      {{"accepted", summary.accepted},
       {"mean", fmt::format("{:.1f}", summary.mean)},
       {"median", fmt::format("{:g}", summary.median)},
       {"max_score", summary.max_score}});
  std::vector<std::vector<std::string>> rows;
  for (const Tally& tally : summary.mistakes) {
    const int most = std::max(summary.mistakes[0].count, kLongestBar);
    const std::string bar((tally.count * kLongestBar + most - 1) / most, '#');
    rows.push_back({tally.name, std::to_string(tally.count), terminal.paint(bar, Tone::kFaint)});
  }
  return "\n" + terminal.paint(totals, Tone::kStrong) + "\n" + table(rows, "lrl");
}

std::string loose_ends_text(const std::vector<Skipped>& skipped, const Marks& marks) {
  std::string text;
  for (const Skipped& one : skipped)
    text += one_line(tr("skipped {name}: {reason}", {{"name", one.name}, {"reason", one.reason}})) +
            "\n";
  for (const Mark& mark : marks) {
    for (const std::string& note : mark.notes)
      text += one_line(tr("note on {submission}: {note}",
                          {{"submission", mark.submission}, {"note", note}})) +
              "\n";
  }
  return text;
}

}  // namespace lab::course
