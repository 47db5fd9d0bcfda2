// Runs a program that we trust, such as the compiler, to its end. No shell is involved.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace lab {

struct Finished {
  int status = 0;  // the exit status, or 128 plus the signal
  std::string out, err;
};

// `command[0]` is looked up in PATH. Throws std::system_error when it cannot be started.
Finished run_process(const std::vector<std::string>& command, std::string_view input = "",
                     const std::filesystem::path& folder = {});

}  // namespace lab
