#include <algorithm>

#include "cli/command.hpp"
#include "core/message.hpp"
#include "exports/formats.hpp"
#include "system/console.hpp"
#include "system/files.hpp"
#include "system/unicode.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"
#include "views/terminal.hpp"

namespace lab::cli {
namespace {

std::string required(const Arguments& arguments, const std::string& option) {
  std::string value = arguments.value(option).value_or("");
  if (!value.empty()) return value;
  throw UsageError("--" + option + " is missing, as in: " + export_command().example);
}

std::string chosen_format(const Arguments& arguments) {
  const std::vector<std::string> formats = {"gradescope", "kattis", "hydro",
                                            "domjudge",   "oj",     "handout"};
  std::string format = lowercase(required(arguments, "to"));
  if (std::find(formats.begin(), formats.end(), format) != formats.end()) return format;
  throw UsageError("--to cannot be " + in_quotes(format) + did_you_mean(format, formats));
}

// Before the tests are made, not after.
void check_destination(const fs::path& out, bool is_zip, bool force) {
  if (!fs::exists(fs::symlink_status(out)) && (out.has_filename() || !is_zip)) return;
  const Where where = Where::named(out);
  if (is_zip && (fs::is_directory(out) || !out.has_filename())) {
    throw InputError(where, "this is a folder; name a zip to write, such as autograder.zip");
  }
  if (!is_zip && !fs::is_directory(out)) {
    throw InputError(where, "this is a file, but the export is a folder; choose another name");
  }
  if (force || (!is_zip && fs::is_empty(out))) return;
  throw InputError(where, "this already exists; choose another name, or pass --force to overwrite");
}

exports::Package pack_program_assignment(const std::string& format, const grading::Suite& suite,
                                         exports::Warnings& warnings) {
  if (format == "hydro") return exports::hydro_package(suite, warnings);
  if (format == "domjudge") return exports::domjudge_package(suite, warnings);
  if (format == "gradescope") return exports::gradescope_package(*suite.scenario, suite.seed);
  if (format == "kattis") return exports::kattis_package(suite);
  return format == "oj" ? exports::oj_package(suite) : exports::handout_package(suite);
}

exports::Package pack_rule_assignment(const std::string& format, const LoadedScenario& scenario,
                                      std::uint64_t seed) {
  if (format == "gradescope") return exports::gradescope_package(scenario, seed);
  if (format == "handout") return exports::rule_handout_package(scenario);
  throw InputError(scenario.assignment->require("submit", "'assignment'").where(),
                   "this assignment asks for a rule, but " + format +
                       " judges only whole programs; export it to gradescope or handout");
}

void warn(const std::string& text) { print_error("warning: " + text + "\n"); }

std::size_t count_tests(const grading::Suite& suite) {
  std::size_t tests = 0;
  for (const grading::Group& group : suite.groups) tests += group.tests.size();
  return tests;
}

void report_tests(const grading::Suite& suite) {
  std::vector<std::vector<std::string>> caught;
  for (const grading::Coverage& one : suite.coverage) {
    if (!one.caught_by.empty())
      caught.push_back({std::string(name_of(one.mistake)), one.caught_by});
  }
  print("Seed " + std::to_string(suite.seed) + " gives the assignment " +
        counted(count_tests(suite), "test") +
        ". The classic mistakes that they catch, and where:\n" + table(caught, "ll"));
  print_error(grading::warnings_of(suite));
  for (const grading::Coverage& one : suite.coverage) {
    if (!one.caught_by.empty()) continue;
    warn(sentences({tr("no test catches {mistake}.", {{"mistake", name_of(one.mistake)}}),
                    summary_of(one.mistake)}));
  }
}

void warn_of_the_rest(const std::string& format, const fs::path& out, const Assignment& terms) {
  const std::string name = fs::weakly_canonical(out).filename();
  const auto allowed = [](char c) { return is_digit(c) || (c >= 'a' && c <= 'z'); };
  if (format == "kattis" && !std::all_of(name.begin(), name.end(), allowed)) {
    warn("Kattis wants a folder's name to have only a-z and 0-9; rename " + in_quotes(name));
  }
  for (const ExtraLanguage& language : terms.languages) {
    if (format != "gradescope") break;
    warn("if " + in_quotes(language.name) + " needs a package, add it to 'languages' in setup.sh");
  }
}

ExitStatus export_assignment(const Arguments& arguments) {
  const std::string format = chosen_format(arguments);
  const fs::path out = required(arguments, "out");
  const bool is_zip = format == "gradescope" || format == "hydro" || format == "domjudge";
  check_destination(out, is_zip, arguments.has("force"));

  const LoadedScenario scenario = load_scenario(arguments.operands[0]);
  const std::uint64_t seed = arguments.integer("seed", 0, INT64_MAX).value_or(scenario.terms.seed);
  std::optional<grading::Suite> suite;
  if (scenario.terms.submit == Assignment::Submit::kProgram) {
    scenario.require_declaration("export");
    sandbox::Options options;
    if (arguments.has("no-sandbox")) options.isolation = sandbox::Isolation::none;
    suite = grading::build_suite(scenario, seed, options);
  }
  exports::Warnings warnings;
  if (suite && format == "hydro") suite = exports::within_hydro_limits(std::move(*suite), warnings);
  if (format == "gradescope") {
    exports::check_gradescope_time(scenario, suite ? count_tests(*suite) : scenario.cases.size(),
                                   warnings);
  }
  const exports::Package package = suite ? pack_program_assignment(format, *suite, warnings)
                                         : pack_rule_assignment(format, scenario, seed);
  std::vector<std::string> others;
  if (is_zip) {
    exports::write_zip(package, out);
  } else {
    others = exports::write_folder(package, out);
  }

  print(printable("Wrote " + out.string() + ", of " + counted(package.size(), "file") + ".\n"));
  if (suite) report_tests(*suite);
  if (!others.empty()) {
    warn("the folder also holds " + counted(others.size(), "file") + " from before, such as " +
         in_quotes(others.front()) + "; look before you hand it out");
  }
  for (const std::string& warning : warnings) warn(warning);
  warn_of_the_rest(format, out, scenario.terms);
  return kHolds;
}

}  // namespace

Command export_command() {
  return {
      "export",
      "SCENARIO",
      tr_later("Package an assignment for Gradescope, a judge or paper."),
      {{"to", "FORMAT", tr_later("One of gradescope, kattis, hydro, domjudge, oj and handout.")},
       {"out", "PATH", tr_later("The zip for gradescope, hydro or domjudge; else the folder.")},
       {"seed", "N", tr_later("Make the tests from this seed (default the assignment's, else 1).")},
       {"no-sandbox", "", tr_later("Run the assignment's known programs without bubblewrap.")},
       {"force", "", tr_later("Overwrite an earlier export.")}},
      "bfslab export poj3984 --to handout --out maze",
      export_assignment};
}

}  // namespace lab::cli
