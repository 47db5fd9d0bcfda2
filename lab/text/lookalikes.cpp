#include "text/lookalikes.hpp"

#include <algorithm>
#include <utility>

#include "core/message.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

constexpr std::string_view kNoBreakSpace = "\u00A0", kZeroWidthSpace = "\u200B";

// UTF-8 sorts as its code points do.
bool is_wide_digit(std::string_view character) { return character >= "０" && character <= "９"; }

}  // namespace

void tidy_invisibles(std::string& text) {
  if (all_ascii(text)) return;
  for (const char* space : {"\u00A0", "\u2009", "\u202F"}) replace_all(text, space, " ");
  // A byte order mark is left where files were joined, and a direction mark where text was copied.
  for (const char* nothing : {"\u200B", "\u2060", "\uFEFF", "\u00AD", "\u200E", "\u200F"}) {
    replace_all(text, nothing, "");
  }
}

bool is_word_byte(char c) { return is_letter(c) || is_digit(c) || !is_ascii(c); }

bool has_word(std::string_view text) {
  int run = 0;
  for (const std::string_view c : characters_of(text.substr(0, 400))) {
    const bool is_syllable = c >= "\u3041" && c <= "\uD7A3";
    run = is_letter(c[0]) || (c >= "\u00C0" && c < "\u2000") ? run + 1 : 0;
    if (is_syllable || run == 3) return true;
  }
  return false;
}

bool is_spreadsheet_error(std::string_view text) {
  constexpr std::string_view kErrors[] = {"#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!"};
  return std::any_of(std::begin(kErrors), std::end(kErrors),
                     [&](auto error) { return text.starts_with(error); });
}

bool is_mistyped_name(std::string_view name) {
  if (is_spreadsheet_error(name)) return true;
  if (all_ascii(name)) return false;
  const std::vector<std::string_view> characters = characters_of(name);
  const auto is_any_digit = [](auto c) { return is_digit(c[0]) || is_wide_digit(c); };
  return std::any_of(std::begin(kWideSeparators), std::end(kWideSeparators),
                     [&](const auto& wide) { return contains(name, wide.first); }) ||
         name.starts_with("“") || name.starts_with("‘") || name.starts_with("−") ||
         std::all_of(characters.begin(), characters.end(), is_any_digit);
}

bool has_colon_or_arrow(std::string_view name) {
  if (contains(name, ": ") && is_digit(name.front())) return true;  // a row of an adjacency list
  return name.ends_with(':') || name.ends_with("：") || contains(name, "->") ||
         contains(name, "<-") || contains(name, "→");
}

std::string lookalike_hint(std::string_view line) {
  constexpr std::pair<std::string_view, std::string_view> kLookalikes[] = {
      {"：", tr_later("This line has a full-width colon; type ':' and a space.")},
      {"，、", tr_later("This line has a full-width comma; type ','.")},
      {"；", tr_later("This line has a full-width semicolon; type ';'.")},
      {"（", tr_later("This line has a full-width bracket; type '(' and ')'.")},
      {"【［", tr_later("This line has a full-width bracket; type '[' and ']'.")},
      {"＃", tr_later("This line has a full-width '#'; type it in ASCII.")},
      {"｜", tr_later("This line has a full-width bar; type '|'.")},
      {"“", tr_later("This line has a curly quote; type '\"'.")},
      {"‘", tr_later("This line has a curly quote; type \"'\".")},
      {"…",
       tr_later(
           "This line has an ellipsis, which a word processor makes of three dots; type '...'.")},
      {"–", tr_later("This line has a dash that is not the plain one; type '-'.")},
      {"−", tr_later("This line has a typographic minus; type '-'.")},
      {"\u3000", tr_later("This line has a full-width space; type a plain one.")},
      {kNoBreakSpace, tr_later("This line has a no-break space; type a plain one.")},
      {kZeroWidthSpace, tr_later("This line has an invisible character; type the line again.")},
      {"。", tr_later("This line has a full-width full stop; type '.'.")}};
  for (const auto& [marks, hint] : kLookalikes) {
    for (const std::string_view mark : characters_of(marks)) {
      if (contains(line, mark)) return "\n  " + tr(hint);
    }
  }
  constexpr std::size_t kQuotedBytes = 400;
  const std::vector<std::string_view> characters = characters_of(line.substr(0, kQuotedBytes));
  return std::any_of(characters.begin(), characters.end(), is_wide_digit)
             ? "\n  " + tr("This line has full-width digits; type plain ones.")
             : "";
}

}  // namespace lab
