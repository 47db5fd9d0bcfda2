#include "text/lookalikes.hpp"

#include <algorithm>
#include <utility>

#include "text/strings.hpp"

namespace lab {
namespace {

constexpr std::string_view kNoBreakSpace = "\u00A0", kZeroWidthSpace = "\u200B";
constexpr std::string_view kInnerByteOrderMark = "\uFEFF";  // left where files were joined

// UTF-8 sorts as its code points do.
bool is_wide_digit(std::string_view character) { return character >= "０" && character <= "９"; }

}  // namespace

void tidy_invisibles(std::string& text) {
  replace_all(text, kNoBreakSpace, " ");
  replace_all(text, kZeroWidthSpace, "");
  replace_all(text, kInnerByteOrderMark, "");
}

std::size_t count_wide_separators(std::string_view text) {
  std::size_t count = 0;
  for (const std::string_view mark : {"，", "、", "；", "\u3000"}) {
    for (auto at = text.find(mark); at != std::string_view::npos; at = text.find(mark, at + 1)) {
      ++count;
    }
  }
  return count;
}

bool is_mistyped_name(std::string_view name) {
  if (std::ranges::all_of(name, is_ascii)) return false;
  return count_wide_separators(name) > 0 || name.starts_with("“") || name.starts_with("‘") ||
         std::ranges::all_of(characters_of(name), is_wide_digit);
}

std::string lookalike_hint(std::string_view line) {
  constexpr std::pair<std::string_view, std::string_view> kLookalikes[] = {
      {"：", "a full-width colon; type ':' and a space"},
      {"，", "a full-width comma; type ','"},
      {"、", "a full-width comma; type ','"},
      {"；", "a full-width semicolon; type ';'"},
      {"（", "a full-width bracket; type '(' and ')'"},
      {"【", "a full-width bracket; type '[' and ']'"},
      {"［", "a full-width bracket; type '[' and ']'"},
      {"＃", "a full-width '#'; type it in ASCII"},
      {"｜", "a full-width bar; type '|'"},
      {"“", "a curly quote; type '\"'"},
      {"‘", "a curly quote; type \"'\""},
      {"−", "a typographic minus; type '-'"},
      {"\u3000", "a full-width space; type a plain one"},
      {kNoBreakSpace, "a no-break space; type a plain one"},
      {kZeroWidthSpace, "an invisible character; type the line again"},
      {"。", "a full-width full stop; type '.'"}};
  const auto hint = [](std::string_view what) {
    return "\n  This line has " + std::string(what) + ".";
  };
  for (const auto& [mark, what] : kLookalikes) {
    if (contains(line, mark)) return hint(what);
  }
  constexpr std::size_t kQuotedBytes = 400;
  return std::ranges::any_of(characters_of(line.substr(0, kQuotedBytes)), is_wide_digit)
             ? hint("full-width digits; type plain ones")
             : "";
}

}  // namespace lab
