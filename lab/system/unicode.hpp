// What needs Unicode's tables. Nothing here depends on the locale.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lab {

bool is_utf8(std::string_view text);

// Unicode can spell é as one character or as e and an accent. This gives the first form (NFC).
// Bytes that are not UTF-8 stay as they are.
std::string composed(std::string text);

// Safe to show: control characters but the line feed, and bytes that are not UTF-8, become
// escapes such as \x1B. A tab becomes a blank.
std::string printable(std::string_view text);

// Of the text's first character; U+FFFD where that is not UTF-8.
char32_t code_point(std::string_view text);

// How many terminal columns the text takes; a Chinese character takes two.
int display_width(std::string_view text);

// Cuts text that has no blanks wherever a line may end: beside a wide character, but not before
// closing punctuation or after opening punctuation.
std::vector<std::string_view> unbreakable_pieces(std::string_view word);

}  // namespace lab
