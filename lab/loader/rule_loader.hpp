// Finds a rule, compiles it if need be, and loads it with dlopen.
#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "core/rule.hpp"
#include "text/error.hpp"

namespace lab {

// `name` is a bundled rule's, or the path of a .cpp or .so from `folder`. Throws InputError at
// `named_at`.
std::shared_ptr<const Rule> load_rule(const std::string& name, const std::filesystem::path& folder,
                                      const Where& named_at);

}  // namespace lab
