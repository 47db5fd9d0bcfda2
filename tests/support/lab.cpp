#include "support/lab.hpp"

#include <cstdlib>

#include "text/strings.hpp"

namespace lab::test {

std::optional<fs::path> outside_data() {
  const char* folder = std::getenv("BFSLAB_OUTSIDE_DATA");
  if (folder == nullptr || *folder == '\0') return std::nullopt;
  return folder;
}

Finished LabTest::bfslab(std::vector<std::string> arguments, std::string_view input) const {
  arguments.insert(arguments.begin(), kProgram);
  return run_process(arguments, input, folder());
}

Finished LabTest::shell(const std::string& script, std::string_view input) const {
  return run_process({"bash", "-c", "PATH=$1:$PATH\n" + script, "bash", BFSLAB_BINARY_DIR}, input,
                     folder());
}

std::string LabTest::write(const std::string& name, std::string_view text) const {
  fs::create_directories((folder() / name).parent_path());
  write_file(folder() / name, text);
  return name;
}

testing::AssertionResult refused(const Finished& run, const std::string& where,
                                 const std::string& cause) {
  if (run.status == 2 && run.err.starts_with(where) && contains(run.err, cause)) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << "wanted exit 2 and '" << where << " ... " << cause
                                     << "', got exit " << run.status << " and:\n"
                                     << run.err;
}

}  // namespace lab::test
