#include "loader/bundled.hpp"

#include <algorithm>
#include <filesystem>

#include "system/paths.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

std::vector<std::string> names_in(const std::filesystem::path& folder, const char* extension) {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (entry.path().extension() == extension) names.push_back(entry.path().stem().string());
  }
  std::sort(names.begin(), names.end());
  return names;
}

}  // namespace

std::vector<std::string> bundled_scenarios() { return names_in(paths::scenarios(), ".yaml"); }
std::vector<std::string> bundled_rules() { return names_in(paths::rules(), ".so"); }

std::optional<std::string> find_name(const std::string& typed,
                                     const std::vector<std::string>& names) {
  for (const std::string& name : names) {
    if (canonical_name(name) == canonical_name(typed)) return name;
  }
  return std::nullopt;
}

}  // namespace lab
