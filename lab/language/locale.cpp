#include "language/locale.hpp"

#include <cstdlib>

#include "language/language.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

std::string_view first_set(std::initializer_list<const char*> variables) {
  for (const char* variable : variables) {
    const char* value = std::getenv(variable);
    if (value != nullptr && *value != '\0') return value;
  }
  return "";
}

// The lab writes UTF-8, which a terminal set to zh_CN.GBK would garble.
bool names_another_encoding(std::string_view locale) {
  return contains(locale, '.') && !contains(lowercase(locale), ".utf");
}

}  // namespace

void choose_language_of_locale() {
  const std::string_view locale = first_set({"LC_ALL", "LC_MESSAGES", "LANG"});
  if (locale == "C" || locale == "POSIX") return;
  if (names_another_encoding(first_set({"LC_ALL", "LC_CTYPE", "LANG"}))) return;
  const std::string_view wishes = first_set({"LANGUAGE"});
  for (const std::string_view wish : split(wishes.empty() ? locale : wishes, ":")) {
    if (wish == "C" || wish.starts_with("C.") || choose_language(wish)) return;
  }
}

}  // namespace lab
