#include <fmt/format.h>

#include <algorithm>

#include "course/audit/audit_report.hpp"
#include "course/audit/profile.hpp"
#include "grading/known_programs.hpp"
#include "judge/answers/answer.hpp"
#include "text/lines.hpp"
#include "text/strings.hpp"
#include "views/wording.hpp"

namespace lab::course {
namespace {

using Cells = std::vector<std::string>;

std::string extent_text(const Extent& extent) {
  if (extent.empty()) return "-";
  return extent.least == extent.most ? std::to_string(extent.least)
                                     : fmt::format("{}..{}", extent.least, extent.most);
}

// Three or more in a row become a range, so that an alphabet fits a column.
std::string symbols_text(const Profile& profile) {
  Cells runs;
  for (auto first = profile.symbols.begin(); first != profile.symbols.end();) {
    auto last = first;
    int length = 1;
    const auto follows = [](const std::string& a, const std::string& b) {
      return b.size() == 1 && (is_letter(a[0]) || is_digit(a[0])) && a == std::string(1, b[0] - 1);
    };
    for (; std::next(last) != profile.symbols.end() && follows(last->first, std::next(last)->first);
         ++last) {
      ++length;
    }
    if (length < 3) last = first;
    runs.push_back(first->first + (length < 3 ? "" : "-" + last->first));
    first = std::next(last);
  }
  const auto is_long = [](const auto& entry) { return entry.first.size() > 1; };
  const bool spaced = std::any_of(profile.symbols.begin(), profile.symbols.end(), is_long);
  return shortened(join(runs, spaced ? " " : ""), 14);
}

// A column for each group, since a problem may have many numbers.
std::string groups_table(const grading::Suite& suite, const Terminal& terminal) {
  constexpr std::size_t kMostCounted = 6;
  const std::vector<Profile> profiles = profiles_of(suite);
  std::vector<Cells> rows;
  const auto add = [&](const std::string& name, const auto& text_of) {
    Cells& row = rows.emplace_back(Cells{terminal.paint(name, Tone::kFaint)});
    for (const Profile& one : profiles) row.push_back(terminal.paint(text_of(one)));
  };
  add("", [](const Profile& one) { return one.name; });
  add("points", [](const Profile& one) { return one.points ? std::to_string(*one.points) : ""; });
  add("tests (cases)", [](const Profile& one) {
    return std::to_string(one.tests) +
           (one.cases > one.tests ? fmt::format(" ({})", one.cases) : "");
  });
  for (std::size_t i = 0; i < profiles[0].numbers.size(); ++i) {
    add(profiles[0].numbers[i].first,
        [&](const Profile& one) { return extent_text(one.numbers[i].second); });
  }
  std::set<std::string> symbols;
  for (const Profile& one : profiles) {
    for (const auto& [symbol, extent] : one.symbols) symbols.insert(symbol);
  }
  if (symbols.size() > kMostCounted) add("symbols", symbols_text);
  for (const std::string& symbol : symbols) {
    if (symbols.size() > kMostCounted) break;
    add("count of " + symbol, [&](const Profile& one) {
      return one.symbols.contains(symbol) ? extent_text(one.symbols.at(symbol)) : "0";
    });
  }
  const judge::Output& output = suite.scenario->declaration->output;
  add("different answers", [](const Profile& one) { return std::to_string(one.answers.size()); });
  const bool prints_cost = output.prints(judge::kCostAnswer);
  const bool has_figure =
      output.number(output.found ? Status::kFound : Status::kExplored) != nullptr;
  add(prints_cost                                               ? "cost"
      : suite.scenario->base.ask == Ask::kRoute && output.found ? "steps"
      : has_figure                                              ? "answer"
      : suite.scenario->base.ask == Ask::kRegions               ? "regions"
                                                                : "farthest",
      [](const Profile& one) { return extent_text(one.steps); });
  if (output.unreachable) {
    add("with no route", [](const Profile& one) { return std::to_string(one.without_route); });
  }
  return table(rows, "l" + std::string(profiles.size(), 'r'));
}

std::string generated_input(const grading::Suite& suite, const Terminal& terminal) {
  constexpr std::size_t kMostLines = 12;
  const grading::Test* test = test_to_look_at(suite);
  if (test == nullptr) return "";
  std::vector<Cells> rows = {{terminal.paint("A generated input, " + test->name, Tone::kStrong),
                              terminal.paint("Its answer", Tone::kStrong)}};
  for (const std::size_t column : {0, 1}) {
    LineReader lines(column == 0 ? test->input : test->answer);
    for (std::size_t row = 1; const auto line = lines.next(); ++row) {
      if (rows.size() == row) rows.emplace_back(2);
      rows[row][column] = row == kMostLines ? "..." : terminal.paint(shortened(*line, 44));
      if (row == kMostLines) break;
    }
  }
  return "\n" + table(rows, "ll");
}

std::string mistakes_text(const grading::Suite& suite, const Terminal& terminal) {
  std::string text = "\n";
  for (const bool caught : {true, false}) {
    Cells names;
    for (const grading::Coverage& one : suite.coverage) {
      if (one.caught_by.empty() != caught) names.emplace_back(name_of(one.mistake));
    }
    if (!names.empty()) text += wrap(names, caught ? "  Caught:  " : "  Missed:  ", terminal.width);
  }
  return text;
}

std::string known_programs_table(const grading::Suite& suite, const Terminal& terminal) {
  std::vector<Cells> rows;
  for (const grading::KnownResult& known : *suite.known_programs) {
    const bool passed = known.verdict == grading::Verdict::kAccepted;
    const double seconds = std::chrono::duration<double>(known.slowest).count();
    const double limit = std::chrono::duration<double>(known.time_limit).count();
    rows.push_back(
        {terminal.paint(known.program.file.path), known.program.right ? "right" : "wrong",
         terminal.paint(name_of(known.verdict),
                        passed == known.program.right ? Tone::kGood : Tone::kBad) +
             (passed ? "" : " on " + known.failed_test),
         fmt::format("slowest {:.2f} s, {:.0f}% of its limit", seconds, 100 * seconds / limit)});
  }
  return rows.empty() ? "" : "\n" + table(rows, "llll");
}

std::string remarks_text(const grading::Suite& suite, const Terminal& terminal) {
  constexpr std::size_t kMostOfAKind = 5;
  constexpr std::string_view kLeads[] = {"  check  ", "  weak   ", "  FAIL   "};
  std::string text = "\n";
  for (const auto severity :
       {grading::Remark::kQuestion, grading::Remark::kWarning, grading::Remark::kFault}) {
    std::size_t count = 0;
    for (const grading::Remark& remark : suite.remarks) {
      if (remark.severity != severity || ++count > kMostOfAKind) continue;
      text += wrap_prose(severity == grading::Remark::kQuestion ? remark.text : remark.message(),
                         kLeads[severity], terminal.width);
    }
    if (count > kMostOfAKind) {
      text += fmt::format("{}and {} more, in --json\n", kLeads[severity], count - kMostOfAKind);
    }
  }
  if (has_fault(suite)) return text;
  const auto& known = *suite.known_programs;
  const bool has_right =
      std::any_of(known.begin(), known.end(), [](const auto& one) { return one.program.right; });
  return text + "  " + terminal.paint("ok", Tone::kGood) + "     no fault found" +
         (has_right ? "" : "; a right program under 'assignment.solutions' would test it further") +
         "\n";
}

}  // namespace

bool has_fault(const grading::Suite& suite) {
  return std::any_of(suite.remarks.begin(), suite.remarks.end(), [](const grading::Remark& remark) {
    return remark.severity == grading::Remark::kFault;
  });
}

std::string audit_text(const grading::Suite& suite, const Terminal& terminal) {
  return terminal.paint(title_of(*suite.scenario), Tone::kStrong) +
         fmt::format("  (seed {})\n\n", suite.seed) + groups_table(suite, terminal) +
         generated_input(suite, terminal) + mistakes_text(suite, terminal) +
         known_programs_table(suite, terminal) + remarks_text(suite, terminal);
}

}  // namespace lab::course
