#include "system/paths.hpp"

#include <stdexcept>

namespace lab::paths {
namespace {

namespace fs = std::filesystem;

// The nearest folder above the program that holds the lab's files.
const fs::path& prefix() {
  static const fs::path found = [] {
    for (fs::path folder = program(); folder.has_relative_path();) {
      folder = folder.parent_path();
      if (fs::is_directory(folder / "share/bfslab")) return folder;
    }
    throw std::runtime_error("cannot find share/bfslab above " + program().string() +
                             "; install with 'cmake --install' in place of copying the program");
  }();
  return found;
}

}  // namespace

fs::path program() { return fs::read_symlink("/proc/self/exe"); }
fs::path rules() { return prefix() / "lib/bfslab"; }
fs::path sources() { return prefix() / "share/bfslab"; }

}  // namespace lab::paths
