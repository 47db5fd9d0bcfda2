// What a student reads, in the chosen language. A message is a whole English sentence, written as
// a literal so that xgettext finds it, with named values:
//
//   tr("The goal {goal} is found.", {{"goal", name}})
//   tr_n("{n} state is left.", "{n} states are left.", count)
//
// The catalogues are in language/. A program that lacks them speaks English.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <type_traits>

namespace lab {

// Takes the place of {name}. Other braces in a message are only text.
struct MessageValue {
  MessageValue(const char* key, std::string_view value) : name(key), text(value) {}
  template <class Number, class = std::enable_if_t<std::is_integral_v<Number>>>
  MessageValue(const char* key, Number value)
      : name(key),
        text(std::is_same_v<Number, char> ? std::string(1, static_cast<char>(value))
                                          : std::to_string(value)) {}

  std::string_view name;
  std::string text;
};
using MessageValues = std::initializer_list<MessageValue>;

std::string tr(std::string_view english, MessageValues values = {});
// In the form that suits the count, which {n} stands for, as in "1,000".
std::string tr_n(std::string_view one, std::string_view many, std::uint64_t count,
                 MessageValues values = {});
// For a word with several meanings. Only the translator sees the context.
std::string tr_as(std::string_view context, std::string_view english, MessageValues values = {});
// For what a rule says: its description, a move's label, or why it refuses. The catalogues have the
// bundled rules' words, with {1}, {2} and so on for any numbers that vary. Other text stays as it
// is.
std::string tr_rule(std::string_view said);
// Marks a message in a table or a constant, which is given to `tr` when it is shown.
constexpr const char* tr_later(const char* english) { return english; }

// "1,000,000"
std::string with_commas(std::uint64_t number);

struct SpokenLanguage {
  std::string code = "en";
  // The translation that suits a count, or nothing. A key is the English, after any context and
  // a byte 4, as in gettext.
  std::string_view (*translate)(std::string_view key, std::uint64_t count) = nullptr;
};

// The one in use. See choose_language in language/language.hpp.
SpokenLanguage& spoken_language();

}  // namespace lab
