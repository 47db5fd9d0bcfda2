#include "loader/bundled.hpp"

#include <dirent.h>

#include <algorithm>
#include <cerrno>
#include <memory>
#include <system_error>

#include "system/paths.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

// Not with std::filesystem, whose paths would take a twentieth of the start of `solve`.
std::vector<std::string> names_in(const std::string& folder, std::string_view ending) {
  const std::unique_ptr<DIR, int (*)(DIR*)> listing(opendir(folder.c_str()), closedir);
  if (!listing) throw std::system_error(errno, std::generic_category(), "cannot list " + folder);
  std::vector<std::string> names;
  while (const dirent* entry = readdir(listing.get())) {
    const std::string_view file = entry->d_name;
    if (file.size() > ending.size() && file.ends_with(ending))
      names.emplace_back(file.substr(0, file.size() - ending.size()));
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
