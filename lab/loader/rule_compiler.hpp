// Turns a rule's source into a library, with $CXX or else c++, and keeps it for the next run.
#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "system/files.hpp"
#include "text/error.hpp"

namespace lab {

struct CompiledRule {
  fs::path library;
  std::unique_ptr<TempFolder> scratch;  // holds the library when the cache could not
};

// Throws InputError at `named_at`, with the compiler's messages. Its warnings go to stderr.
CompiledRule compile_rule(const fs::path& source, const Where& named_at);

}  // namespace lab
