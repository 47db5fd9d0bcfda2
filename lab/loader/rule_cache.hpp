// Compiled rules, kept by content in $XDG_CACHE_HOME/bfslab or ~/.cache/bfslab.
//
// What a source includes is known only after compiling it, so a look-up has two steps. The recipe
// (compiler, flags and source text) names an index, which lists the included files and a digest.
// The library, DIGEST.so, serves only if recipe, included files and library still give that digest.
// Every file appears by a rename, and is checked before use, so racing runs need no lock.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "system/files.hpp"

namespace lab {

class RuleCache {
 public:
  // Included files with a relative name are in `source_folder`.
  RuleCache(std::string recipe, fs::path source_folder);

  std::optional<fs::path> find() const;
  // Nothing when the cache cannot be written.
  std::optional<fs::path> keep(const fs::path& library,
                               const std::vector<std::string>& included) const;

 private:
  std::string digest(const std::string& library, const std::vector<std::string>& included) const;

  std::string recipe_;
  fs::path source_folder_;
  fs::path folder_;  // empty when there is no home
  fs::path index_;
};

}  // namespace lab
