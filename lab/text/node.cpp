#include "text/node.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/message.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace lab {

struct Node::Data {
  Kind kind = Kind::kEmpty;
  bool quoted = false;
  Where where;
  std::string text;
  mutable std::vector<Node> items;
  std::vector<Entry> entries;
  Numbers numbers;
};

namespace {

// The likely slip behind a value of the wrong kind.
std::string hint(const Node& node, Node::Kind wanted) {
  const std::string line = node.where().quote();
  if (node.kind() == Node::Kind::kEmpty && contains(line, '#')) {
    return tr("; YAML takes # for the start of a comment, so put the value in quotes, as in \"#\"");
  }
  if (node.kind() == Node::Kind::kEmpty &&
      (contains(line, '&') || contains(line, '~') || contains(lowercase(line), "null"))) {
    return tr("; YAML gives &, ~ and null a meaning of their own, so put the value in quotes");
  }
  if (node.is_map() && wanted == Node::Kind::kText) {
    return tr("; text that starts with { or holds ': ' needs quotes around it");
  }
  if (node.is_text() && wanted == Node::Kind::kMap && contains(node.text(""), ':')) {
    return tr("; each colon needs a space after it");
  }
  return "";
}

// What other tools call a key is no near miss of its spelling.
std::string suggestion(const std::string& key, const std::vector<std::string>& allowed) {
  constexpr std::pair<std::string_view, std::string_view> kOtherNames[] = {
      {"end", "goal"}, {"target", "goal"}, {"exit", "goal"}, {"maze", "grid"}, {"map", "grid"}};
  for (const auto& [other, ours] : kOtherNames) {
    if (key == other && std::count(allowed.begin(), allowed.end(), ours) > 0)
      return did_you_mean(ours, allowed);
  }
  return did_you_mean(key, allowed);
}

[[noreturn]] void refuse_duplicate(const Node::Entry& entry) {
  throw InputError(entry.where,
                   tr("duplicate key {key}; keep only one", {{"key", in_quotes(entry.key)}}));
}

}  // namespace

Node::Node(Data data) : data_(std::make_shared<const Data>(std::move(data))) {}

Node Node::empty(Where where) { return Node(Data{.where = std::move(where)}); }

Node Node::of_text(std::string text, Where where, bool quoted) {
  return Node(Data{Kind::kText, quoted, std::move(where), std::move(text)});
}

Node Node::of_list(std::vector<Node> items, Where where) {
  return Node(Data{.kind = Kind::kList, .where = std::move(where), .items = std::move(items)});
}

Node Node::of_numbers(Numbers numbers, Where where) {
  return Node(Data{.kind = Kind::kList, .where = std::move(where), .numbers = std::move(numbers)});
}

Node Node::of_map(std::vector<Entry> entries, Where where) {
  std::set<std::string_view> seen;
  for (Entry& entry : entries) {
    entry.written = std::exchange(entry.key, canonical_name(entry.key));
    if (!seen.insert(entry.written.size() == 1 ? entry.written : entry.key).second)
      refuse_duplicate(entry);
  }
  return Node(Data{.kind = Kind::kMap, .where = std::move(where), .entries = std::move(entries)});
}

Node::Kind Node::kind() const { return data_->kind; }
bool Node::is_quoted() const { return data_->quoted; }
const Where& Node::where() const { return data_->where; }
const Node::Numbers* Node::numbers() const {
  return data_->numbers.values ? &data_->numbers : nullptr;
}

void Node::expect(Kind wanted, std::string_view what) const {
  if (kind() == wanted) return;
  const std::string kinds[] = {tr("empty"), tr("a single value"), tr("a list"),
                               tr("'key: value' pairs")};
  const std::string found = is_text() ? in_quotes(data_->text) : kinds[static_cast<int>(kind())];
  refuse(tr("{what} must be {wanted}, but is {found}",
            {{"what", tr(what)}, {"wanted", kinds[static_cast<int>(wanted)]}, {"found", found}}) +
         hint(*this, wanted));
}

const std::string& Node::text(std::string_view what) const {
  expect(Kind::kText, what);
  return data_->text;
}

std::int64_t Node::integer(std::string_view what, std::int64_t low, std::int64_t high) const {
  return read_integer(text(what), where(), what, low, high);
}

bool Node::flag(std::string_view what) const {
  const std::string word = lowercase(trim(text(what)));
  if (word == "true" || word == "yes" || word == "on" || word == "1") return true;
  if (word == "false" || word == "no" || word == "off" || word == "0") return false;
  refuse(tr("{what} must be true or false, not {value}",
            {{"what", tr(what)}, {"value", in_quotes(data_->text)}}));
}

std::size_t Node::choice(std::string_view what, const std::vector<std::string>& words) const {
  const std::string word = canonical_name(text(what));
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (canonical_name(words[i]) == word) return i;
  }
  refuse(tr("{what} cannot be {value}", {{"what", tr(what)}, {"value", in_quotes(word)}}) +
         did_you_mean(word, words));
}

const std::vector<Node>& Node::items(std::string_view what) const {
  expect(Kind::kList, what);
  if (numbers() == nullptr || !data_->items.empty()) return data_->items;
  std::vector<Node> row;
  for (const std::int64_t number : *numbers()->values) {
    row.push_back(of_text(std::to_string(number), where()));
    if (row.size() < numbers()->columns) continue;
    data_->items.push_back(row.size() == 1 ? row.front() : of_list(row, where()));
    row.clear();
  }
  return data_->items;
}

const std::vector<Node::Entry>& Node::entries(std::string_view what) const {
  for (const Entry& entry : symbol_entries(what)) {
    if (entry.written.size() == 1 && find(entry.key) != &entry.value) refuse_duplicate(entry);
  }
  return data_->entries;
}

const std::vector<Node::Entry>& Node::symbol_entries(std::string_view what) const {
  expect(Kind::kMap, what);
  return data_->entries;
}

void Node::allow_keys(std::string_view what, const std::vector<std::string>& allowed) const {
  for (const Entry& entry : entries(what)) {
    if (std::find(allowed.begin(), allowed.end(), entry.key) != allowed.end()) continue;
    throw InputError(entry.where, tr("unknown key {key} in {what}",
                                     {{"key", in_quotes(entry.key)}, {"what", tr(what)}}) +
                                      suggestion(entry.key, allowed));
  }
}

const Node* Node::find(std::string_view key) const {
  for (const Entry& entry : data_->entries) {
    if (entry.key == key) return &entry.value;
  }
  return nullptr;
}

const Node& Node::require(std::string_view key, std::string_view what) const {
  expect(Kind::kMap, what);
  const Node* value = find(key);
  if (value == nullptr)
    refuse(tr("{what} needs the key '{key}'", {{"what", tr(what)}, {"key", key}}));
  return *value;
}

}  // namespace lab
