#include "text/phrases.hpp"

#include "text/message.hpp"

namespace lab {
namespace {

std::string joined_by(std::vector<std::string> parts, const std::string& gap,
                      const std::string& last_gap) {
  std::erase(parts, "");
  std::string text;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (i > 0) text += i + 1 == parts.size() ? last_gap : gap;
    text += parts[i];
  }
  return text;
}

std::string list_comma() { return tr_as("list", "{a}, {b}", {{"a", ""}, {"b", ""}}); }

}  // namespace

std::string listed(const std::vector<std::string>& items) {
  return joined_by(items, list_comma(), list_comma());
}

std::string listed_with_and(const std::vector<std::string>& items) {
  return joined_by(items, list_comma(), tr_as("list", "{a} and {b}", {{"a", ""}, {"b", ""}}));
}

std::string listed_with_or(const std::vector<std::string>& items) {
  return joined_by(items, list_comma(), tr_as("list", "{a} or {b}", {{"a", ""}, {"b", ""}}));
}

std::string clauses(const std::vector<std::string>& parts) {
  const std::string comma = tr_as("clauses", "{a}, {b}", {{"a", ""}, {"b", ""}});
  return joined_by(parts, comma, comma);
}

std::string sentences(const std::vector<std::string>& parts) {
  const std::string gap = tr_as("sentences", "{a} {b}", {{"a", ""}, {"b", ""}});
  return joined_by(parts, gap, gap);
}

std::string labelled(const std::string& label, const std::string& text) {
  return tr("{label}: {text}", {{"label", label}, {"text", text}});
}

}  // namespace lab
