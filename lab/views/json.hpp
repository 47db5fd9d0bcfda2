// JSON as text, for values too long to build as a tree first, such as a path of a million states.
#pragma once

#include <string>
#include <string_view>

namespace lab {

inline constexpr int kJsonFormat = 1;

// In quotes and escaped. Bytes that are not UTF-8 become U+FFFD.
std::string json_string(std::string_view text);

// "[a, b]", where `describe(i)` gives each item as JSON.
template <class Describe>
void append_json_list(std::string& out, std::size_t count, const Describe& describe) {
  out += '[';
  for (std::size_t i = 0; i < count; ++i) (out += i > 0 ? ", " : "") += describe(i);
  out += ']';
}

}  // namespace lab
