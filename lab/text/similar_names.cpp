#include "text/similar_names.hpp"

#include <bfslab/name_table.hpp>
#include <bfslab/names.hpp>

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

#include "core/message.hpp"
#include "text/lookalikes.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

// Its runs of letters and digits, with one blank between each two.
std::string without_punctuation(std::string_view name) {
  std::string blanked;
  for (const std::string_view c : characters_of(name)) {
    const bool is_wide_mark = (c >= "\u2000" && c <= "\u206F") || (c >= "\u3000" && c <= "\u3002");
    blanked += is_word_byte(c[0]) && !is_wide_mark ? c : std::string_view(" ");
  }
  const std::vector<std::string_view> words = split(blanked, " ");
  return join(std::vector<std::string>(words.begin(), words.end()), " ");
}

// 1.1 and 1.10 are equal as numbers, but differ as the numbers of sections.
void refuse_respelled_fraction(std::span<const WrittenName> names, const Where& file) {
  const auto fraction = [](const std::string& text) {
    const std::optional<std::string> number = bfslab::plain_number(text);
    return number && !is_integer(*number) ? *number : "";
  };
  find_respelled(names, fraction, [&](const WrittenName& name, const std::string& first) -> bool {
    throw InputError(file.at_line(name.line),
                     tr("{name} here and {first} above could be one number or two names; write "
                        "them alike, or put a letter before one of them",
                        {{"name", in_quotes(name.text)}, {"first", in_quotes(first)}}));
  });
}

}  // namespace

void find_respelled(std::span<const WrittenName> names,
                    const std::function<std::string(const std::string&)>& key_of,
                    const std::function<bool(const WrittenName&, const std::string&)>& visit) {
  bfslab::NameTable spellings, keys;
  for (const WrittenName& name : names) spellings.add(name.text);
  const std::vector<std::uint32_t> spelling_of = spellings.take_numbers();
  std::vector<const WrittenName*> distinct;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (spelling_of[i] < distinct.size()) continue;
    distinct.push_back(&names[i]);
    keys.add(key_of(names[i].text));
  }
  std::vector<const WrittenName*> firsts;  // by key
  const WrittenName* const* name = distinct.data();
  for (const std::uint32_t key : keys.take_numbers()) {
    if (key == firsts.size()) {
      firsts.push_back(*name);
    } else if (!keys.name(key).empty() && visit(**name, firsts[key]->text)) {
      return;
    }
    ++name;
  }
}

void doubt_similar_names(std::span<const WrittenName> names, bool are_vertices, const Where& file,
                         Notes& notes) {
  const auto is_plain = [](const WrittenName& name) {
    return std::all_of(name.text.begin(), name.text.end(),
                       [](char c) { return is_letter(c) || is_digit(c); });
  };
  if (std::all_of(names.begin(), names.end(), is_plain)) return;  // as most long lists are
  if (are_vertices) refuse_respelled_fraction(names, file);
  const auto bare = [&](const std::string& text) {
    return are_vertices || !bfslab::plain_number(text) ? without_punctuation(text) : "";
  };
  find_respelled(names, bare, [&](const WrittenName& name, const std::string& first) {
    const std::optional<std::string> number = bfslab::plain_number(name.text);
    if (number && number == bfslab::plain_number(first)) return false;
    notes.push_back({file.at_line(name.line),
                     tr("{name} here and {first} above differ only in punctuation or blanks. They "
                        "were read as two names.",
                        {{"name", in_quotes(name.text)}, {"first", in_quotes(first)}})});
    return true;
  });
}

}  // namespace lab
