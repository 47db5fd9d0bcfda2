// Users' text inside HTML and SVG.
#pragma once

#include <string>
#include <string_view>

namespace lab {

// Stays text in an element or in a quoted attribute, and is well-formed XML. Control characters
// and bytes that are not UTF-8 are spelled out, as `printable` does.
std::string escape_html(std::string_view text);

// JSON that can stand inside a <script> element: none of its strings can end that.
std::string escape_script_json(std::string_view json);

}  // namespace lab
