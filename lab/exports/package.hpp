// An export as files in memory, and the two ways of putting it on disk.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace lab::exports {

struct File {
  std::string bytes;
  bool executable = false;
};
// By relative path. The order is fixed, and so are an archive's bytes.
using Package = std::map<std::string, File>;

// A file of exports/templates, with each @NAME@ replaced. The values are not searched in turn.
std::string fill_template(const std::string& name,
                          const std::map<std::string, std::string>& values = {});

// Both throw InputError, and on a full disk leave what was there before.

void write_zip(const Package& package, const std::filesystem::path& path);
// Replaces the package's own files and any older tests beside its tests. Returns the other files
// that the folder holds, which it leaves alone.
std::vector<std::string> write_folder(const Package& package, const std::filesystem::path& folder);

}  // namespace lab::exports
