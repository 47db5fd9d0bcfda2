#include "views/html.hpp"

#include <utility>

#include "system/unicode.hpp"
#include "text/strings.hpp"

namespace lab {

std::string escape_html(std::string_view text) {
  constexpr std::pair<std::string_view, std::string_view> kEscapes[] = {
      {"&", "&amp;"},  // first, since the others bring in more
      {"<", "&lt;"},       {">", "&gt;"},        {"\"", "&quot;"},
      {"'", "&#39;"},      {"\uFFFE", "\uFFFD"},  // XML forbids these two
      {"\uFFFF", "\uFFFD"}};
  std::string escaped = printable(text);
  for (const auto& [mark, escape] : kEscapes) replace_all(escaped, mark, escape);
  return escaped;
}

std::string escape_script_json(std::string_view json) {
  std::string escaped(json);
  replace_all(escaped, "<", "\\u003c");
  return escaped;
}

}  // namespace lab
