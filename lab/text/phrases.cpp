#include "text/phrases.hpp"

#include "core/message.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

std::string joined_by(std::vector<std::string> parts, const std::string& gap) {
  std::erase(parts, "");
  return join(parts, gap);
}

// All but the last as one text, and the last.
std::pair<std::string, std::string> apart_from_last(std::vector<std::string> items) {
  std::erase(items, "");
  if (items.empty()) return {};
  return {listed({items.begin(), items.end() - 1}), items.back()};
}

}  // namespace

std::string listed(const std::vector<std::string>& items) {
  return joined_by(items, tr_as("list", "{a}, {b}", {{"a", ""}, {"b", ""}}));
}

std::string listed_with_and(const std::vector<std::string>& items) {
  const auto [rest, last] = apart_from_last(items);
  return rest.empty() ? last : tr_as("list", "{a} and {b}", {{"a", rest}, {"b", last}});
}

std::string listed_with_or(const std::vector<std::string>& items) {
  const auto [rest, last] = apart_from_last(items);
  return rest.empty() ? last : tr_as("list", "{a} or {b}", {{"a", rest}, {"b", last}});
}

std::string clauses(const std::vector<std::string>& parts) {
  return joined_by(parts, tr_as("clauses", "{a}, {b}", {{"a", ""}, {"b", ""}}));
}

std::string sentences(const std::vector<std::string>& parts) {
  return joined_by(parts, tr_as("sentences", "{a} {b}", {{"a", ""}, {"b", ""}}));
}

std::string labelled(const std::string& label, const std::string& text) {
  return tr("{label}: {text}", {{"label", label}, {"text", text}});
}

std::string statements(const std::vector<std::string>& parts) {
  const std::string semicolon = tr_as("clauses", "{a}; {b}", {{"a", ""}, {"b", ""}});
  return joined_by(parts, semicolon);
}

std::string in_brackets(const std::string& text) { return tr("({text})", {{"text", text}}); }

std::string steps_text(std::uint64_t count) { return tr_n("{n} step", "{n} steps", count); }
std::string states_text(std::uint64_t count) { return tr_n("{n} state", "{n} states", count); }

}  // namespace lab
