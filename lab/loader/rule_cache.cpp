#include "loader/rule_cache.hpp"

#include <cstdlib>
#include <functional>

#include "text/strings.hpp"

namespace lab {
namespace {

std::string hash_of(const std::string& bytes) {
  return std::to_string(std::hash<std::string>{}(bytes));
}

fs::path absolute_path_in(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr && *value == '/' ? value : "";
}

fs::path cache_folder() {
  const fs::path cache = absolute_path_in("XDG_CACHE_HOME"), home = absolute_path_in("HOME");
  return !cache.empty() ? cache / "bfslab" : !home.empty() ? home / ".cache/bfslab" : "";
}

}  // namespace

RuleCache::RuleCache(std::string recipe, fs::path source_folder)
    : recipe_(std::move(recipe)),
      source_folder_(std::move(source_folder)),
      folder_(cache_folder()),
      index_(folder_ / (hash_of(recipe_) + ".index")) {}

std::optional<fs::path> RuleCache::find() const {
  std::error_code ignored;
  if (folder_.empty() || !fs::exists(index_, ignored)) return std::nullopt;
  try {
    const std::string index = read_bytes(index_);
    const std::vector<std::string_view> lines = split(index, "\n");
    if (lines.empty()) return std::nullopt;
    const fs::path library = folder_ / (std::string(lines[0]) + ".so");
    if (digest(read_bytes(library), {lines.begin() + 1, lines.end()}) == lines[0]) return library;
  } catch (const InputError&) {  // a file has gone, so compile again
  }
  return std::nullopt;
}

std::optional<fs::path> RuleCache::keep(const fs::path& library,
                                        const std::vector<std::string>& included) const {
  std::error_code ignored;
  if (folder_.empty()) return std::nullopt;
  if (fs::create_directories(folder_, ignored)) {
    fs::permissions(folder_, fs::perms::owner_all, ignored);
  }
  try {
    const std::string bytes = read_bytes(library), name = digest(bytes, included);
    write_file(folder_ / (name + ".so"), bytes, true);
    write_file(index_, name + "\n" + join(included, "\n"));
    return folder_ / (name + ".so");
  } catch (const InputError&) {
    return std::nullopt;
  }
}

std::string RuleCache::digest(const std::string& library,
                              const std::vector<std::string>& included) const {
  std::vector<std::string> parts = {hash_of(recipe_), hash_of(library)};
  for (const std::string& name : included) {
    parts.push_back(name + " " + hash_of(read_bytes(source_folder_ / name)));
  }
  return hash_of(join(parts, "\n"));
}

}  // namespace lab
