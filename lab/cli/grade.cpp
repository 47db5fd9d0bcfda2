#include <fmt/format.h>
#include <sched.h>
#include <unistd.h>

#include "cli/command.hpp"
#include "core/message.hpp"
#include "course/class_text.hpp"
#include "course/feedback/feedback_text.hpp"
#include "course/grade_json.hpp"
#include "course/gradebook.hpp"
#include "course/in_order.hpp"
#include "course/report/report.hpp"
#include "course/sheet.hpp"
#include "sandbox/interrupt.hpp"
#include "system/console.hpp"
#include "text/strings.hpp"
#include "views/progress.hpp"

namespace lab::cli {
namespace {

constexpr int kMostJobs = 128;

// Those that this process may use, which in a container can be few of the machine's.
int usable_cores() {
  cpu_set_t cores;
  const bool known = sched_getaffinity(0, sizeof cores, &cores) == 0;
  return known ? std::min(CPU_COUNT(&cores), kMostJobs) : kMostJobs;
}

sandbox::Options sandbox_options(const Arguments& arguments, const LoadedScenario& scenario) {
  sandbox::Options options;
  if (arguments.has("no-sandbox")) options.isolation = sandbox::Isolation::none;
  options.hidden = {scenario.path, fs::absolute(scenario.path).parent_path()};
  options.hidden.insert(options.hidden.end(), arguments.operands.begin() + 1,
                        arguments.operands.end());
  for (const char* output : {"csv", "report", "gradebook", "failures"}) {
    if (const auto path = arguments.value(output)) options.hidden.emplace_back(*path);
  }
  return options;
}

// Files are replaced by renaming, which would pass over a file's own permissions.
void check_not_read_only(const fs::path& file) {
  if (!fs::is_regular_file(file)) return;
  const bool is_locked =
      (fs::status(file).permissions() & fs::perms::owner_write) == fs::perms::none;
  if (is_locked || access(file.c_str(), W_OK) != 0) {
    throw InputError(Where::named(file), "this file is read-only; choose another name");
  }
}

// Before the grading, not after it.
void check_sheet_path(const fs::path& sheet, const LoadedScenario& scenario) {
  const Where where = Where::named(sheet.empty() ? "--csv" : sheet.string());
  if (!sheet.has_filename() || fs::is_directory(sheet))
    throw InputError(where, "--csv needs a file's name");
  if (fs::exists(sheet) && !fs::is_regular_file(sheet)) return;  // a pipe or a device
  if (fs::exists(sheet) &&
      (fs::equivalent(sheet, scenario.path) || course::is_archive(sheet) ||
       sandbox::language_of(sheet, grading::languages_of(scenario.terms)) != nullptr)) {
    throw InputError(where,
                     "--csv would overwrite this program, archive or scenario; name a .csv file");
  }
  check_not_read_only(sheet);
  if (access((fs::absolute(sheet).parent_path() / ".").c_str(), W_OK) != 0) {
    throw InputError(where, "cannot write the file: " + std::generic_category().message(errno));
  }
}

std::optional<course::Gradebook> open_gradebook(const Arguments& arguments) {
  const std::optional<std::string> path = arguments.value("gradebook");
  if (!path && arguments.has("column")) throw UsageError("--column needs --gradebook FILE");
  if (!path) return std::nullopt;
  if (!arguments.has("csv")) throw UsageError("--gradebook needs --csv FILE, for the filled copy");
  return course::Gradebook(*path, arguments.value("column").value_or(""));
}

void make_failures_folder(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) throw InputError(Where::named(folder), "cannot make this folder: " + error.message());
}

void write_failure(const fs::path& folder, const course::Marked& marked) {
  if (!marked.grade.counterexample) return;
  const std::string name = course::safe_file_name(marked.submission);
  write_file(folder / (name + ".in"), marked.grade.counterexample->input);
  write_file(folder / (name + ".ans"), marked.grade.counterexample->expected);
}

void print_remarks(const std::string& about, const std::vector<std::string>& lines) {
  for (const std::string& line : lines) print_error(about + ": " + one_line(line) + "\n");
}

// With a report, the sheet has the same rows as the class's page. Returns remarks.
std::vector<std::string> write_sheet(const fs::path& sheet, course::Marks marks,
                                     const course::Marks& kept) {
  marks.insert(marks.end(), kept.begin(), kept.end());
  const std::string text = course::marks_csv(marks);
  const bool can_be_read = fs::is_regular_file(sheet) && access(sheet.c_str(), R_OK) == 0;
  const std::vector<std::string> dropped =
      course::students_dropped(can_be_read ? read_bytes(sheet) : "", text);
  write_file(sheet, text);
  if (dropped.empty()) return {};
  return {fmt::format(
      "{} was replaced, and no longer has {}. To add to a sheet, give the same --report each time.",
      sheet.string(), join(dropped, ", "))};
}

// Prints each grade as it comes, in the roster's order whatever order they finish in.
course::Marks mark_all(const Arguments& arguments, const LoadedScenario& scenario,
                       std::uint64_t seed, const std::vector<course::Submission>& submissions,
                       course::Report* report, course::Gradebook* gradebook) {
  const int jobs = arguments.integer("jobs", 1, kMostJobs).value_or(usable_cores());
  const course::Grader grader(scenario, seed, sandbox_options(arguments, scenario));
  print_error(grader.warnings());
  const Terminal terminal = Terminal::detect();
  const int width = course::name_width(submissions);
  const std::optional<std::string> failures = arguments.value("failures");
  if (failures) make_failures_folder(*failures);
  course::Marks marks;
  Progress progress(submissions.size());

  const auto work = [&](std::size_t index) { return grader.mark(submissions[index]); };
  const auto take = [&](const course::Marked& marked) {
    marks.push_back(course::mark_of(marked));
    if (report != nullptr) report->add(marked);
    if (gradebook != nullptr) gradebook->add(marked);
    if (failures) write_failure(*failures, marked);
    progress.print(arguments.has("json") ? course::grade_json(scenario.name, seed, marked)
                   : submissions.size() > 1
                       ? course::mark_line(marks.back(), width, terminal)
                       : course::feedback_text(marked.submission, marked.grade, terminal));
    flush_output();
    progress.advance();
  };
  course::run_in_order(submissions.size(), jobs, work, take);
  return marks;
}

ExitStatus grade(const Arguments& arguments) {
  const LoadedScenario scenario = load_scenario(arguments.operands[0]);
  const std::uint64_t seed = arguments.integer("seed", 0, INT64_MAX).value_or(scenario.terms.seed);
  std::optional<course::Gradebook> gradebook = open_gradebook(arguments);
  const std::optional<std::string> sheet = arguments.value("csv");
  if (sheet) check_sheet_path(*sheet, scenario);

  const sandbox::InterruptScope interrupts;
  course::Unpacker unpacker(sandbox_options(arguments, scenario));
  const course::Roster roster =
      course::find_submissions({arguments.operands.begin() + 1, arguments.operands.end()},
                               course::accepted_languages(scenario), unpacker,
                               gradebook ? gradebook->ids() : std::set<std::string>());
  std::optional<course::Report> report;
  if (const auto folder = arguments.value("report")) {
    check_not_read_only(fs::path(*folder) / "index.html");
    report.emplace(*folder, scenario, seed);
  }
  const course::Marks marks =
      mark_all(arguments, scenario, seed, roster.submissions, report ? &*report : nullptr,
               gradebook ? &*gradebook : nullptr);
  sandbox::throw_if_interrupted();
  const auto changes = report ? report->publish(roster.skipped) : std::vector<std::string>();
  std::vector<std::string> losses;
  if (sheet && gradebook) {
    write_file(*sheet, gradebook->text());
  } else if (sheet) {
    losses = write_sheet(*sheet, marks, report ? report->kept_marks() : course::Marks());
  }

  if (marks.size() > 1 && !arguments.has("json"))
    print(course::summary_text(marks, Terminal::detect()));
  print_error(course::loose_ends_text(roster.skipped, marks));
  print_remarks("report", changes);
  if (gradebook) print_remarks("gradebook", gradebook->loose_ends());
  print_remarks("sheet", losses);
  print_remarks("WARNING", roster.doubts);
  const bool all_accepted = course::summarise(marks).accepted == std::ssize(marks);
  return all_accepted && roster.doubts.empty() ? kHolds : kCheckFailed;
}

}  // namespace

Command grade_command() {
  return {
      "grade",
      "SCENARIO SUBMISSION...",
      tr_later("Test programs, shrink each failure, and name the mistake. A folder, or a course "
               "site's download, stands for the submissions in it."),
      {{"json", "", tr_later("Print one line of JSON for each submission.")},
       {"csv", "FILE", tr_later("Write the marks for a spreadsheet.")},
       {"gradebook", "FILE",
        tr_later("Canvas's gradebook or Moodle's worksheet, to fill in as --csv.")},
       {"column", "NAME", tr_later("The assignment to fill in, if the gradebook has several.")},
       {"report", "DIR",
        tr_later("Write a page for each student, and index.html for the teacher.")},
       {"failures", "DIR",
        tr_later("Write each failing input as NAME.in, and its answer as NAME.ans.")},
       {"seed", "N", tr_later("Make the tests from this seed (default the assignment's, else 1).")},
       {"jobs", "N", tr_later("Grade N submissions at once (default one for each core).")},
       {"no-sandbox", "", tr_later("Run without bubblewrap. Only for programs that you trust.")}},
      "bfslab grade poj3984 maze.cpp",
      grade};
}

}  // namespace lab::cli
