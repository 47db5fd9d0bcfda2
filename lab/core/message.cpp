#include "core/message.hpp"

#include <algorithm>
#include <span>
#include <vector>

namespace lab {
namespace {

std::string_view translated(std::string_view key, std::uint64_t count, std::string_view english) {
  const auto translate = spoken_language().translate;
  const std::string_view found = translate != nullptr ? translate(key, count) : "";
  return found.empty() ? english : found;
}

// Of a Chinese or Japanese character or sign, the first of its three bytes.
bool begins_ideograph(char c) { return (c >= '\xE3' && c <= '\xE9') || c == '\xEF'; }

// A translation sets a value off with blanks in case it is Latin. Between ideographs they go.
void append_part(std::string& text, std::string_view part) {
  const std::size_t ends_blank = text.ends_with(' ') ? 1 : 0,
                    begins_blank = part.starts_with(' ') ? 1 : 0;
  if (text.size() >= 3 + ends_blank && part.size() > begins_blank &&
      begins_ideograph(text[text.size() - 3 - ends_blank]) &&
      begins_ideograph(part[begins_blank])) {
    text.resize(text.size() - ends_blank);
    part.remove_prefix(begins_blank);
  }
  text += part;
}

// In one pass, so that braces in a value stay as they are.
std::string with_values(std::string_view form, std::span<const MessageValue> values,
                        std::string_view count = {}) {
  std::string text;
  for (std::size_t open = 0; (open = form.find('{')) != std::string_view::npos;) {
    append_part(text, form.substr(0, open));
    form.remove_prefix(open + 1);
    const std::string_view name = form.substr(0, form.find('}'));
    const auto value = std::find_if(values.begin(), values.end(),
                                    [&](const MessageValue& one) { return one.name == name; });
    const bool is_count = name == "n" && !count.empty();
    if (name.size() == form.size() || (value == values.end() && !is_count)) {
      text += '{';
      continue;
    }
    append_part(text, value != values.end() ? value->text : count);
    form.remove_prefix(name.size() + 1);
  }
  append_part(text, form);
  return text;
}

}  // namespace

std::string tr(std::string_view english, MessageValues values) {
  return with_values(translated(english, 1, english), values);
}

std::string tr_n(std::string_view one, std::string_view many, std::uint64_t count,
                 MessageValues values) {
  return with_values(translated(one, count, count == 1 ? one : many), values, with_commas(count));
}

std::string tr_as(std::string_view context, std::string_view english, MessageValues values) {
  return with_values(translated(std::string(context) + '\4' + std::string(english), 1, english),
                     values);
}

std::string tr_rule(std::string_view said) {
  const std::string context = "rule\4";
  const std::string_view whole = translated(context + std::string(said), 1, "");
  if (!whole.empty()) return std::string(whole);
  std::string key = context;
  std::vector<MessageValue> numbers;
  std::string_view rest = said;
  for (const char* name : {"1", "2", "3", "4"}) {
    std::size_t first = rest.find_first_of("0123456789");
    if (first == std::string_view::npos) break;
    const std::size_t end = std::min(rest.find_first_not_of("0123456789", first), rest.size());
    if (first > 0 && rest[first - 1] == '-') --first;
    key.append(rest.substr(0, first)).append("{").append(name).append("}");
    numbers.emplace_back(name, rest.substr(first, end - first));
    rest.remove_prefix(end);
  }
  const std::string_view form = translated(key.append(rest), 1, "");
  return form.empty() ? std::string(said) : with_values(form, numbers);
}

std::string with_commas(std::uint64_t number) {
  std::string digits = std::to_string(number);
  for (std::size_t at = digits.size(); at > 3; at -= 3) digits.insert(at - 3, ",");
  return digits;
}

SpokenLanguage& spoken_language() {
  static SpokenLanguage in_use;
  return in_use;
}

}  // namespace lab
