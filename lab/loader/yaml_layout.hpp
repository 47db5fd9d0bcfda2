// The slips of layout that YAML forgives by dropping text, or reports in words of its own. A maze
// is mostly '#', which begins a comment, so these are found in the lines, not in the parsed tree.
#pragma once

#include <string>
#include <string_view>

#include "text/error.hpp"

namespace lab {

// Throws InputError, with the cause and its fix.
void check_layout(const Where& file);

// Rewords the parser's complaint about a line.
[[noreturn]] void refuse_syntax(const Where& where, const std::string& complaint);

// Whether the line ends in the | or > that begins a block of text.
bool opens_block(std::string_view line);

}  // namespace lab
