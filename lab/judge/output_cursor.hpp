// A place in somebody's output, which has been tidied: see checker.hpp.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include "core/message.hpp"
#include "text/strings.hpp"

namespace lab::judge {

struct OutputCursor {
  std::string_view text;
  std::size_t position = 0;
  std::size_t furthest = 0;     // that any match has come
  std::string fault;            // with its line, if an answer that began well was found wrong
  std::size_t route_steps = 0;  // of the last route that was read

  // Where `wanted` ends, if the text has it at `from`.
  std::optional<std::size_t> match(std::string_view wanted, std::size_t from) {
    for (const char c : wanted) {
      const char found = from < text.size() ? text[from] : '\n';
      if (found == '\n' && (c == ' ' || c == '\t' || c == '\r')) continue;  // tidied away
      if (found != c) return std::nullopt;
      from = std::min(from + 1, text.size());
      furthest = std::max(furthest, from);
    }
    return from;
  }
  // Moves past `wanted`, if that comes next.
  bool take(std::string_view wanted) {
    const std::optional<std::size_t> end = match(wanted, position);
    position = end.value_or(position);
    return end.has_value();
  }
  void skip_blanks() { position = std::min(text.find_first_not_of(' ', position), text.size()); }

  std::string_view line_at(std::size_t at) const {
    const std::size_t start = at == 0 ? 0 : text.rfind('\n', at - 1) + 1;
    return text.substr(start, text.find('\n', at) - start);
  }
  enum Found { kNoOutput, kEnd, kEmptyLine, kLine };
  Found found_at(std::size_t at) const {
    if (at == text.size()) return text.empty() ? kNoOutput : kEnd;
    return line_at(at).empty() ? kEmptyLine : kLine;
  }
  void note_fault(std::size_t at, const std::string& cause) {
    const auto line = 1 + std::count(text.begin(), text.begin() + at, '\n');
    fault = tr("line {line}: {cause}", {{"line", line}, {"cause", cause}});
  }
};

}  // namespace lab::judge
