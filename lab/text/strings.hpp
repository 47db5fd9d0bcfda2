// Small things done to text. None depends on the locale.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/message.hpp"

namespace lab {

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}
inline bool contains(std::string_view text, char c) {
  return text.find(c) != std::string_view::npos;
}
inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
inline bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
inline bool is_ascii(char c) { return static_cast<unsigned char>(c) < 128; }

std::string_view trim(std::string_view text);
// Trimmed, with a blank for each line feed.
std::string one_line(std::string_view text);
std::string lowercase(std::string_view text);
// The form in which names are compared: "Grid-File" and "grid file" are both "grid_file".
std::string canonical_name(std::string_view name);

// The parts between separators; none is empty.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
// `part` must not be empty.
void replace_all(std::string& text, std::string_view part, std::string_view by);
bool all_ascii(std::string_view text);
std::size_t character_count(std::string_view text);
// One item for each UTF-8 character.
std::vector<std::string_view> characters_of(std::string_view text);

// At most `limit` characters, then "...".
std::string shortened(std::string_view text, std::size_t limit);
// 'text', shortened, for a message.
std::string in_quotes(std::string_view text);
// "1 step", "2,000 steps". It is English, so a student's message uses tr_n.
std::string counted(std::uint64_t count, std::string_view noun);

// The one that `typed` is likely to be a slip for, or null.
const std::string* nearest_name(std::string_view typed, const std::vector<std::string>& names);
// The end of a message about an unknown name: "; did you mean 'x'?", else the names themselves.
std::string did_you_mean(std::string_view typed, const std::vector<std::string>& names);

}  // namespace lab
