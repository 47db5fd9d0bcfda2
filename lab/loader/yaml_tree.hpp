// YAML text to a tree of nodes. This is the only code that sees yaml-cpp.
#pragma once

#include <string>

#include "text/node.hpp"

namespace lab {

// Throws InputError, also for what yaml-cpp would take in silence: a duplicate key, a second
// document, a tag, a row of a map read as a comment, aliases that expand without measure.
Node parse_yaml(const std::string& name, std::string bytes);

}  // namespace lab
