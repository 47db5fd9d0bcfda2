// Text for people, which a scenario may give in several languages.
#pragma once

#include <string>

#include "core/message.hpp"
#include "text/node.hpp"

namespace lab {

// Of `{en: ..., zh: ...}`: that language, or else English, or else the first. Any other node is
// given back as it is.
const Node& in_language(const Node& node, const std::string& key,
                        const std::string& language = spoken_language().code);

}  // namespace lab
