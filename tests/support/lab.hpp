// Runs the built program as a user would, in a scratch folder.
#pragma once

#include <gmock/gmock.h>

#include <optional>
#include <string>
#include <vector>

#include "system/files.hpp"
#include "system/process.hpp"

namespace lab::test {

inline const std::string kProgram = BFSLAB_BINARY_DIR "/bfslab";
inline const fs::path kSourceDir = BFSLAB_SOURCE_DIR;

// The folder of outside data, tutorials and submissions, if BFSLAB_OUTSIDE_DATA names one.
std::optional<fs::path> outside_data();

#define SKIP_WITHOUT_OUTSIDE_DATA() \
  if (!::lab::test::outside_data()) GTEST_SKIP() << "BFSLAB_OUTSIDE_DATA is not set"

class LabTest : public testing::Test {
 protected:
  Finished bfslab(std::vector<std::string> arguments, std::string_view input = "") const;
  // A bash script, with bfslab on its PATH.
  Finished shell(const std::string& script, std::string_view input = "") const;
  // Writes a file in the scratch folder, with any folders above it, and returns its name.
  std::string write(const std::string& name, std::string_view text) const;
  std::string read(const std::string& name) const { return read_bytes(folder() / name); }
  const fs::path& folder() const { return scratch_.path(); }

 private:
  TempFolder scratch_;
};

// Exit status 2, with a message that starts with `where` and holds `cause`.
testing::AssertionResult refused(const Finished& run, const std::string& where,
                                 const std::string& cause);

}  // namespace lab::test
