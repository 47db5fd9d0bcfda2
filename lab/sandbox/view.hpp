// What a program sees of the machine from inside bubblewrap.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "sandbox/language.hpp"

namespace lab::sandbox {

struct Tool {
  std::filesystem::path path;
  std::filesystem::path kit;  // its folder under /opt, which must be shown too; or empty
};

class View {
 public:
  // Shows the system's programs and libraries, less the lab, the user's folders and `hidden`.
  explicit View(std::vector<std::filesystem::path> hidden);

  // The first on PATH that can be seen from inside. A shim in the home folder cannot.
  std::optional<Tool> find_tool(const std::string& name) const;

  // The arguments that make bubblewrap build this view.
  Command mounts(const Tool& tool) const;

 private:
  bool is_hidden(const std::filesystem::path& path) const;

  std::vector<std::filesystem::path> shown_;
  std::vector<std::filesystem::path> hidden_;
};

// Every executable file of that name on PATH, in order; or the file itself, if it is a path.
std::vector<std::filesystem::path> search_path(const std::string& name);

}  // namespace lab::sandbox
