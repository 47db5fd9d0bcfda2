#include "cli/command.hpp"
#include "core/message.hpp"
#include "exports/gradescope_results.hpp"
#include "sandbox/interrupt.hpp"
#include "system/console.hpp"
#include "system/files.hpp"
#include "system/paths.hpp"
#include "text/strings.hpp"

namespace lab::cli {
namespace {

// Bubblewrap if it starts, which in a container it often does not. Never no isolation.
sandbox::Options strongest_isolation(const std::vector<fs::path>& hidden) {
  try {
    sandbox::Options options{sandbox::Isolation::bubblewrap, hidden};
    const sandbox::Sandbox trial(options);
    return options;
  } catch (const std::runtime_error& error) {
    print_error(std::string(split(error.what(), "\n").front()) +
                "\nThe submission runs as an unprivileged user in its place.\n");
    return {sandbox::Isolation::user, hidden};
  }
}

ExitStatus autograde(const Arguments& arguments) {
  const LoadedScenario scenario = load_scenario(arguments.operands[0]);
  const std::uint64_t seed = arguments.integer("seed", 0, INT64_MAX).value_or(scenario.terms.seed);
  const fs::path folder = arguments.operands[1], results = fs::absolute(arguments.operands[2]);
  if (!fs::is_directory(folder)) {
    throw InputError(Where::named(folder), "name the folder that holds one student's files");
  }
  const sandbox::InterruptScope interrupts;
  const sandbox::Options isolation =
      strongest_isolation({fs::absolute(scenario.path).parent_path(), results.parent_path(),
                           paths::program(), paths::sources()});
  course::Unpacker unpacker(isolation);
  course::Submission submission{.name = "submission", .path = folder};
  submission.files = unpacker.open_all(sandbox::files_within(folder), submission.notes);
  const course::Grader grader(scenario, seed, isolation);
  write_file(results, exports::gradescope_results(grader.mark(submission)));
  return kHolds;
}

}  // namespace

Command autograde_command() {
  return {
      "autograde",
      "SCENARIO FOLDER RESULTS",
      tr_later("Grade one student's folder into Gradescope's results.json. An exported autograder "
               "calls this."),
      {{"seed", "N",
        tr_later("Make the tests from this seed (default the assignment's, else 1).")}},
      "bfslab autograde poj3984 submission results/results.json",
      autograde};
}

}  // namespace lab::cli
