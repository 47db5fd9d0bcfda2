// Kattis and oj. Both take the tests as files, and a program that checks an output.
#include <algorithm>

#include "exports/formats.hpp"
#include "exports/givens.hpp"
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
  return fill_template("kattis/problem.en.tex",
                       {{"PLAIN_TITLE", title},
                        {"TITLE", kTex.text(title)},
                        {"TASK", describe_task(suite, kTex)},
                        {"INPUT", describe_input(suite, kTex)},
                        {"OUTPUT", describe_output(suite.scenario->declaration->output, kTex)}});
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

}  // namespace

Package kattis_package(const grading::Suite& suite) {
  const LoadedScenario& scenario = *suite.scenario;
  Package package;
  for (const std::string name : {"input_validator", "output_validator"}) {
    const std::string folder = name + "s/" + name + "/";
    package[folder + name + ".cpp"] = {standalone_program(name, scenario)};
    package[folder + "build"] = {fill_template("kattis/build", {{"NAME", name}}), true};
  }
  const std::string solution = standalone_program("solution", scenario);
  package["submissions/accepted/solution.cpp"] = {solution};
  package["problem.yaml"] = {problem_yaml(scenario, solution.size())};
  package["problem_statement/problem.en.tex"] = {tex_statement(suite)};
  for (const Given& given : givens_of(suite)) {
    if (!given.fits_a_page()) package["attachments/" + given.file_name()] = {given.text()};
  }
  add_kattis_tests(suite, package);
  return package;
}

Package oj_package(const grading::Suite& suite) {
  Package package;
  package["checker.cpp"] = {standalone_program("oj_checker", *suite.scenario)};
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
