#include "views/html.hpp"

#include <algorithm>
#include <initializer_list>

#include "system/unicode.hpp"

namespace lab {
namespace {

struct Replacement {
  std::string_view from, to;
};

std::string replaced(std::string_view text, std::initializer_list<Replacement> replacements) {
  std::string result;
  while (!text.empty()) {
    const auto* match = std::find_if(replacements.begin(), replacements.end(),
                                     [&](const auto& one) { return text.starts_with(one.from); });
    const bool found = match != replacements.end();
    result += found ? match->to : text.substr(0, 1);
    text.remove_prefix(found ? match->from.size() : 1);
  }
  return result;
}

}  // namespace

std::string escape_html(std::string_view text) {
  return replaced(printable(text), {{"&", "&amp;"},
                                    {"<", "&lt;"},
                                    {">", "&gt;"},
                                    {"\"", "&quot;"},
                                    {"'", "&#39;"},
                                    {"\uFFFE", "\uFFFD"},  // XML forbids these two
                                    {"\uFFFF", "\uFFFD"}});
}

std::string escape_script_json(std::string_view json) { return replaced(json, {{"<", "\\u003c"}}); }

}  // namespace lab
