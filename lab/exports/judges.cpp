// Kattis, DOMjudge and oj. They take the tests as files, and a program that checks an output.
#include <fmt/format.h>

#include <algorithm>

#include "core/message.hpp"
#include "exports/fixed_values.hpp"
#include "exports/formats.hpp"
#include "exports/single_file.hpp"
#include "exports/statement.hpp"
#include "sandbox/limits.hpp"
#include "text/strings.hpp"
#include "views/json.hpp"
#include "views/wording.hpp"

namespace lab::exports {
namespace {

// Kattis runs tests in the order of their names, so each begins with its number.
void add_kattis_tests(const grading::Suite& suite, Package& package) {
  int number = 0;
  for (const grading::Group& group : suite.groups) {
    for (const grading::Test& test : group.tests) {
      const std::string padded = std::to_string(1000 + ++number).substr(1);
      const std::string stem =
          (group.sample ? "data/sample/" : "data/secret/") + padded + "-" + test.name;
      package[stem + ".in"] = {test.input};
      package[stem + ".ans"] = {test.answer};
      if (!group.sample) package[stem + ".desc"] = {printable_line(test.about) + "\n"};
    }
  }
}

std::string tex_statement(const grading::Suite& suite) {
  const std::string title = printable_line(title_of(*suite.scenario));
  return fill_template("kattis/problem.tex", {{"PLAIN_TITLE", title},
                                              {"TITLE", kTex.text(title)},
                                              {"PROBLEM", describe_problem(suite, kTex)}});
}

std::string html_statement(const grading::Suite& suite) {
  std::string samples;
  int number = 0;
  for (const grading::Test& test : suite.groups.front().tests) {
    ++number;
    samples += kHtml.heading(tr("Sample input {number}", {{"number", number}})) +
               kHtml.block(test.input) +
               kHtml.heading(tr("Sample output {number}", {{"number", number}})) +
               kHtml.block(test.answer);
  }
  return fill_template("domjudge/problem.html",
                       {{"TITLE", kHtml.text(printable_line(title_of(*suite.scenario)))},
                        {"LANGUAGE", spoken_language().code},
                        {"PROBLEM", describe_problem(suite, kHtml)},
                        {"SAMPLES", samples}});
}

std::string problem_yaml(const LoadedScenario& scenario, std::size_t solution_bytes) {
  constexpr std::size_t kUsualCodeLimitKib = 128;
  const std::string source = printable_line(scenario.source);
  return fill_template(
      "kattis/problem.yaml",
      {{"NAME", json_string(printable_line(title_of(scenario)))},
       {"SOURCE", source.empty() ? "" : "source: " + json_string(source) + "\n"},
       {"MEMORY", std::to_string(scenario.terms.memory_limit_mib)},
       {"OUTPUT", std::to_string(sandbox::Limits().output_bytes / sandbox::kMebibyte)},
       {"CODE", std::to_string(std::max(solution_bytes / 1024 + 1, kUsualCodeLimitKib))}});
}

Package problem_package(const grading::Suite& suite, std::size_t list_bytes) {
  const LoadedScenario& scenario = *suite.scenario;
  Package package;
  for (const std::string name : {"input_validator", "output_validator"}) {
    const std::string folder = name + "s/" + name + "/";
    package[folder + name + ".cpp"] = {name == "input_validator"
                                           ? standalone_program(name, scenario)
                                           : checker_program(name, suite, list_bytes)};
    package[folder + "build"] = {fill_template("kattis/build", {{"NAME", name}}), true};
  }
  const std::string solution = standalone_program("solution", scenario);
  package["submissions/accepted/solution.cpp"] = {solution};
  package["problem.yaml"] = {problem_yaml(scenario, solution.size())};

  for (const FixedValue& fixed : fixed_values_of(suite)) {
    if (!fixed.fits_a_page()) package["attachments/" + fixed.file_name()] = {fixed.text()};
  }
  add_kattis_tests(suite, package);
  return package;
}

}  // namespace

Package kattis_package(const grading::Suite& suite) {
  Package package = problem_package(suite, 0);
  package["problem_statement/problem." + spoken_language().code + ".tex"] = {tex_statement(suite)};
  return package;
}

Package domjudge_package(const grading::Suite& suite, Warnings& warnings) {
  constexpr std::size_t kLargestSource = 256 << 10;
  Package package = problem_package(suite, kLargestSource - (16 << 10));

  package["problem.html"] = {html_statement(suite)};
  package["domjudge-problem.ini"] = {
      fmt::format("timelimit = {:g}\n", suite.scenario->terms.time_limit.count() / 1000.0)};
  // Neither is needed to judge.
  const std::string solution = "submissions/accepted/solution.cpp";
  if (package.at(solution).bytes.size() > kLargestSource) {
    std::erase_if(package, [&](const auto& file) {
      return file.first == solution || file.first.starts_with("input_validators/");
    });
    warnings.emplace_back(
        "the jury's solution and the input validator would pass DOMjudge's usual 256 KiB, so they "
        "are left out; the problem works without them");
  }
  return package;
}

Package oj_package(const grading::Suite& suite) {
  Package package;
  package["checker.cpp"] = {checker_program("oj_checker", suite)};
  if (carries_the_lab(package["checker.cpp"].bytes)) {
    const std::string small = checker_program("oj_checker", suite, kLargestList);
    if (!carries_the_lab(small)) package["small_checker.cpp"] = {small};
  }
  package["README.md"] = {fill_template("oj/README.md")};
  for (const grading::Group& group : suite.groups) {
    for (const grading::Test& test : group.tests) {
      package["test/" + test.name + ".in"] = {test.input};
      package["test/" + test.name + ".out"] = {test.answer};
    }
  }
  return package;
}

}  // namespace lab::exports
