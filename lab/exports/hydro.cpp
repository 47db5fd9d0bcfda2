// Hydro's zip: a statement in Markdown, and each group of tests as a subtask.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/message.hpp"
#include "exports/fixed_values.hpp"
#include "exports/formats.hpp"
#include "exports/single_file.hpp"
#include "exports/statement.hpp"
#include "system/unicode.hpp"
#include "text/strings.hpp"
#include "views/json.hpp"
#include "views/wording.hpp"

namespace lab::exports {
namespace {

// Hydro's defaults. It judges nothing when the tests' time limits add up to more, and it doubles
// them for Java.
constexpr std::size_t kHydroFiles = 100;
constexpr std::chrono::milliseconds kHydroTime{60'000 / 2};
constexpr std::int64_t kHydroMemoryMib = 512;
constexpr int kHydroPoints = 100;  // of one subtask

std::string markdown_text(std::string_view text) {
  std::string escaped;
  for (const char c : printable(text)) {
    if (contains("\\`*_{}[]<>#+-=!|~$&@^:", c)) escaped += '\\';
    escaped += c;
  }
  return escaped;
}

// The fence is longer than any run of backticks within it.
std::string fenced(std::string_view kind, std::string_view text) {
  std::string fence = "```";
  while (contains(text, fence)) fence += '`';
  return fmt::format("{0}{1}\n{2}{3}{0}\n\n", fence, kind, printable(text),
                     text.ends_with('\n') ? "" : "\n");
}

const Markup kMarkdown = {.text = markdown_text,
                          .block = [](std::string_view text) { return fenced("", text); },
                          .heading_tags = {"## ", "\n\n"},
                          .code_tags = {"<code>", "</code>"},
                          .paragraph_tags = {"", "\n\n"},
                          .list_tags = {"", "\n"},
                          .item_tags = {"- ", "\n"},
                          .line_break = "  \n"};

std::string markdown_statement(const grading::Suite& suite) {
  std::string text =
      describe_problem(suite, kMarkdown) + kMarkdown.heading(tr_as("statement", "Samples"));
  int number = 0;
  for (const grading::Test& test : suite.groups.front().tests) {
    const std::string label = std::to_string(++number);
    text += fenced("input" + label, test.input) + fenced("output" + label, test.answer);
  }
  return text;
}

// Two answers of each group first, then those that are there for a reason, then from each group in
// turn.
std::set<std::string> tests_to_keep(const grading::Suite& suite, std::size_t most) {
  std::set<std::string> catchers, kept;
  for (const grading::Coverage& one : suite.coverage) catchers.insert(one.caught_by);
  const auto need = [&](const grading::Test* test) {
    return 2 * test->reason + (catchers.contains(test->name) ? 1 : 0);
  };
  std::vector<std::tuple<bool, int, std::size_t, std::string>> ranked;
  for (const grading::Group& group : suite.groups) {
    std::vector<const grading::Test*> tests;  // the last of a group are its hardest
    for (const grading::Test& test : group.tests) tests.insert(tests.begin(), &test);
    std::stable_sort(tests.begin(), tests.end(),
                     [&](const auto* a, const auto* b) { return need(a) > need(b); });
    const auto other = std::find_if(tests.begin(), tests.end(), [&](const grading::Test* test) {
      return test->results != tests[0]->results && test->answer != tests[0]->answer;
    });
    for (auto test = tests.begin(); test != tests.end(); ++test) {
      const bool can_wait = test != tests.begin() && test != other;
      const int order = can_wait ? -need(*test) : test == other ? 1 : 0;
      ranked.emplace_back(can_wait, order, test - tests.begin(), (*test)->name);
    }
  }
  std::sort(ranked.begin(), ranked.end());
  for (std::size_t i = 0; i < std::min(most, ranked.size()); ++i)
    kept.insert(std::get<3>(ranked[i]));
  return kept;
}

// Hydro does not run a subtask that is worth nothing, so such tests join a neighbour's.
std::vector<grading::Group> subtasks_of(const grading::Suite& suite, Warnings& warnings) {
  std::vector<grading::Group> subtasks;
  int largest = 0;
  for (const grading::Group& group : suite.groups) {
    largest = std::max(largest, group.points);
    if (group.points == 0) {
      warnings.push_back(fmt::format(
          "Hydro has no group without points, so the tests of '{}' count with a neighbour's",
          group.name));
    }
    if (subtasks.empty() || (subtasks.back().points > 0 && group.points > 0))
      subtasks.emplace_back();
    subtasks.back().points += group.points;
    subtasks.back().tests.insert(subtasks.back().tests.end(), group.tests.begin(),
                                 group.tests.end());
  }
  if (largest <= kHydroPoints) return subtasks;
  for (grading::Group& subtask : subtasks) {
    subtask.points = std::max(1, subtask.points * kHydroPoints / suite.max_score);
  }
  warnings.emplace_back("Hydro gives a group at most 100 points, so all points are percentages");
  return subtasks;
}

}  // namespace

grading::Suite within_hydro_limits(grading::Suite suite, Warnings& warnings) {
  const Assignment& terms = suite.scenario->terms;
  std::size_t other_files = 2, tests = 0;  // the configuration and the checker
  for (const FixedValue& fixed : fixed_values_of(suite)) other_files += fixed.fits_a_page() ? 0 : 1;
  const std::size_t fit =
      std::min<std::size_t>((kHydroFiles - other_files) / 2, kHydroTime / terms.time_limit);
  const std::set<std::string> kept = tests_to_keep(suite, std::max(fit, suite.groups.size()));
  for (grading::Group& group : suite.groups) {
    tests += group.tests.size();
    std::erase_if(group.tests, [&](const auto& test) { return !kept.contains(test.name); });
  }
  for (grading::Coverage& one : suite.coverage) {
    if (!kept.contains(one.caught_by)) one.caught_by.clear();
  }
  if (kept.size() < tests) {
    warnings.push_back(fmt::format("Hydro's default limits leave room for {} of the {} tests",
                                   kept.size(), tests));
  }
  if (kept.size() > fit) {
    warnings.emplace_back(
        "even one test for each group passes Hydro's 60 s, at Java's double time; lower "
        "'time_limit', or raise total_time_limit in Hydro's judge");
  }
  if (terms.memory_limit_mib > kHydroMemoryMib) {
    warnings.emplace_back("Hydro allows 512 MiB by default, so that is the memory limit there");
  }
  return suite;
}

Package hydro_package(const grading::Suite& suite, Warnings& warnings) {
  const LoadedScenario& scenario = *suite.scenario;
  Package package;
  std::string subtasks;
  for (const grading::Group& subtask : subtasks_of(suite, warnings)) {
    subtasks += fmt::format("  - score: {}\n    type: min\n    cases:\n", subtask.points);
    for (const grading::Test& test : subtask.tests) {
      subtasks += fmt::format("      - {{input: {}, output: {}}}\n", json_string(test.name + ".in"),
                              json_string(test.name + ".out"));
      package["problem/testdata/" + test.name + ".in"] = {test.input};
      package["problem/testdata/" + test.name + ".out"] = {test.answer};
    }
  }
  const std::string checker = checker_program("oj_checker", suite, kLargestList);
  // Hydro's judge takes the language from the name, and .cpp is C++14.
  const std::string checker_name = carries_the_lab(checker) ? "checker.cc.cc20o2" : "checker.cpp";
  package["problem/testdata/" + checker_name] = {checker};
  if (carries_the_lab(checker)) {
    warnings.emplace_back(
        "the tests have too many shortest routes to list, so the checker is large; in Hydro's "
        "settings for C++, raise compile_time_limit to 60000 and compile_memory_limit to 1024");
  }
  package["problem/testdata/config.yaml"] = {fill_template(
      "hydro/config.yaml",
      {{"TIME", std::to_string(scenario.terms.time_limit.count())},
       {"MEMORY", std::to_string(std::min(scenario.terms.memory_limit_mib, kHydroMemoryMib))},
       {"CHECKER", checker_name},
       {"SUBTASKS", subtasks}})};
  package["problem/problem.yaml"] = {"title: " + json_string(printable_line(title_of(scenario))) +
                                     "\n"};
  std::string statement = markdown_statement(suite);
  for (const FixedValue& fixed : fixed_values_of(suite)) {
    if (fixed.fits_a_page()) continue;
    package["problem/additional_file/" + fixed.file_name()] = {fixed.text()};
    statement += fmt::format("[{0}](file://{0})\n\n", fixed.file_name());
  }
  const std::string& language = spoken_language().code;
  package[language == "en" ? "problem/problem.md" : "problem/problem_" + language + ".md"] = {
      statement};
  return package;
}

}  // namespace lab::exports
