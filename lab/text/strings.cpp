#include "text/strings.hpp"

#include <algorithm>

#include "core/message.hpp"
#include "text/phrases.hpp"

namespace lab {
namespace {

bool continues_a_character(char c) { return (static_cast<unsigned char>(c) & 0xC0) == 0x80; }

// The fewest insertions, deletions, changes and swaps of neighbours that turn a into b.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      if (i == 0 || j == 0) {
        cost[i][j] = i + j;
        continue;
      }
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1,
                             cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost[a.size()][b.size()];
}

}  // namespace

std::string_view trim(std::string_view text) {
  constexpr std::string_view kBlanks = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
  return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

std::string one_line(std::string_view text) {
  std::string line(trim(text));
  std::replace(line.begin(), line.end(), '\n', ' ');
  return line;
}

std::string lowercase(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

std::string canonical_name(std::string_view name) {
  std::string canonical = lowercase(trim(name));
  for (char& c : canonical) {
    if (c == '-' || c == ' ') c = '_';
  }
  return canonical;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  for (std::size_t at = text.find_first_not_of(separators); at < text.size();) {
    parts.push_back(text.substr(at, text.find_first_of(separators, at) - at));
    at = text.find_first_not_of(separators, at + parts.back().size());
  }
  return parts;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string joined;
  for (const std::string& part : parts) {
    if (&part != parts.data()) joined += separator;
    joined += part;
  }
  return joined;
}

void replace_all(std::string& text, std::string_view part, std::string_view by) {
  if (!contains(text, part)) return;
  std::string changed;
  std::size_t done = 0;
  for (std::size_t at = 0; (at = text.find(part, done)) != std::string::npos;
       done = at + part.size()) {
    changed.append(text, done, at - done).append(by);
  }
  text = std::move(changed.append(text, done));
}

bool all_ascii(std::string_view text) {
  char bits = 0;
  for (const char c : text) bits = static_cast<char>(bits | c);  // no early exit, so it vectorises
  return is_ascii(bits);
}

std::size_t character_count(std::string_view text) {
  return all_ascii(text) ? text.size() : characters_of(text).size();
}

std::vector<std::string_view> characters_of(std::string_view text) {
  std::vector<std::string_view> characters;
  for (std::size_t at = 0; at < text.size(); at += characters.back().size()) {
    std::size_t end = at + 1;
    while (end < text.size() && continues_a_character(text[end])) ++end;
    characters.push_back(text.substr(at, end - at));
  }
  return characters;
}

std::string shortened(std::string_view text, std::size_t limit) {
  constexpr std::size_t kLongestCharacter = 4;
  const auto head = characters_of(text.substr(0, kLongestCharacter * (limit + 1)));
  const std::size_t end = head.size() > limit ? head[limit].data() - text.data()
                                              : std::min(text.size(), kLongestCharacter * limit);
  return std::string(text.substr(0, end)) + (end < text.size() ? "..." : "");
}

std::string in_quotes(std::string_view text) { return "'" + shortened(text, 60) + "'"; }

std::string counted(std::uint64_t count, std::string_view noun) {
  return with_commas(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

const std::string* nearest_name(std::string_view typed, const std::vector<std::string>& names) {
  const std::string wanted = canonical_name(typed.substr(0, 64));
  const std::string* nearest = nullptr;
  std::size_t least = SIZE_MAX;
  for (const std::string& name : names) {
    const std::string candidate = canonical_name(name);
    const std::size_t distance = edit_distance(wanted, candidate);
    const bool near = distance <= (wanted.size() + 2) / 3 && distance < wanted.size();
    if ((near || (wanted.size() >= 3 && contains(candidate, wanted))) && distance < least) {
      nearest = &name;
      least = distance;
    }
  }
  return nearest;
}

std::string did_you_mean(std::string_view typed, const std::vector<std::string>& names) {
  if (const std::string* nearest = nearest_name(typed, names))
    return tr("; did you mean '{name}'?", {{"name", *nearest}});
  return names.empty() ? tr("; there are none")
                       : tr("; choose from {names}", {{"names", listed(names)}});
}

}  // namespace lab
