#include "web/engine/tree.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/limits.hpp"
#include "text/strings.hpp"

namespace lab::web {
namespace {

constexpr const char* kQuoted = "\"";

bool is_control(char c) { return static_cast<unsigned char>(c) < ' ' || c == '\x7F'; }

// Whether YAML reads the text back as it is, without quotes.
bool can_be_bare(const std::string& text) {
  if (text.empty() || text != trim(text) || text == "~" || lowercase(text) == "null") return false;
  const bool indicator = contains("-?:", text[0]) ? text.size() == 1 || text[1] == ' '
                                                  : contains(",[]{}#&*!|>'\"%@`", text[0]);
  return !indicator && !text.ends_with(':') && !contains(text, ": ") && !contains(text, " #") &&
         std::none_of(text.begin(), text.end(), is_control);
}

Node read_value(const Json& value, const std::string& name, int depth) {
  const Where where = Where::named(name);
  if (depth > limits::kNesting) throw InputError(where, "the nesting here is too deep");
  if (value.is_null()) return Node::empty(where);
  const bool quoted = value.is_object() && value.size() == 1 && value.contains(kQuoted) &&
                      value[kQuoted].is_string();
  if (quoted || value.is_primitive()) {
    const Json& bare = quoted ? value[kQuoted] : value;
    const std::string text = bare.is_string() ? bare.get<std::string>() : bare.dump();
    return Node::of_text(text, Where::start_of(name, text), quoted || !can_be_bare(text));
  }
  if (value.is_array()) {
    std::vector<Node> items;
    for (const Json& item : value) items.push_back(read_value(item, name, depth + 1));
    return Node::of_list(std::move(items), where);
  }
  std::vector<Node::Entry> entries;
  for (const auto& entry : value.items()) {
    const std::string inner = depth == 0 ? entry.key() : name + "." + entry.key();
    entries.push_back({entry.key(), read_value(entry.value(), inner, depth + 1), where});
  }
  return Node::of_map(std::move(entries), where);
}

std::string scalar(const std::string& text, bool quoted) {
  return quoted || !can_be_bare(text) ? json_string(text) : text;
}

// Lines that a `|` block keeps as they are.
bool can_be_block(const std::string& text) {
  return text.ends_with('\n') && !text.ends_with("\n\n") && !contains(" \n", text[0]) &&
         !contains(text, "\n ") && !contains(text, " \n") &&
         std::none_of(text.begin(), text.end(), [](char c) { return c != '\n' && is_control(c); });
}

// What follows a key's colon or an item's dash.
std::string yaml_value(const Node& node, const std::string& indent) {
  std::string out;
  if (node.is_text() && can_be_block(node.text(""))) {
    out = "\n" + node.text("");
    out.pop_back();
    replace_all(out, "\n", "\n" + indent);
    return " |" + out;
  }
  if (node.is_text()) return " " + scalar(node.text(""), node.is_quoted());
  if (node.is_list()) {
    std::vector<std::string> words;
    for (const Node& item : node.items("")) {
      out += "\n" + indent + "-" + yaml_value(item, indent + "  ");
      if (item.is_text() && item.text("").find_first_of(",[]{}:?") == std::string::npos)
        words.push_back(scalar(item.text(""), item.is_quoted()));
    }
    return words.size() == node.items("").size() ? " [" + join(words, ", ") + "]" : out;
  }
  if (!node.is_map()) return "";
  for (const Node::Entry& entry : node.symbol_entries("")) {
    out +=
        "\n" + indent + scalar(entry.written, false) + ":" + yaml_value(entry.value, indent + "  ");
  }
  return out.empty() ? " {}" : out;
}

}  // namespace

Json json_of(const Node& node) {
  if (node.is_text()) {
    const std::string& text = node.text("");
    return node.is_quoted() && can_be_bare(text) ? Json{{kQuoted, text}} : Json(text);
  }
  Json json = node.is_list() ? Json::array() : node.is_map() ? Json::object() : Json();
  if (node.is_list()) {
    for (const Node& item : node.items("")) json.push_back(json_of(item));
  } else if (node.is_map()) {
    for (const Node::Entry& entry : node.symbol_entries(""))
      json[entry.written] = json_of(entry.value);
  }
  return json;
}

Node node_of(const Json& keys) { return read_value(keys, "scenario", 0); }

std::string yaml_of(const Node& keys) { return yaml_value(keys, "").substr(1) + "\n"; }

std::string grid_text(const WrittenGrid& map) {
  const Grid& grid = *map.grid;
  const bool spaced =
      std::any_of(grid.long_symbols.begin(), grid.long_symbols.end(),
                  [](const std::string& symbol) { return characters_of(symbol).size() > 1; });
  std::string text;
  for (int row = 0; row < grid.levels * grid.rows; ++row) {
    if ((row > 0 && row % grid.rows == 0) || std::count(map.gaps.begin(), map.gaps.end(), row) > 0)
      text += '\n';
    for (int col = 0; col < grid.cols; ++col)
      (text += spaced && col > 0 ? " " : "") += grid.symbol(grid.index({0, row, col}));
    text += '\n';
  }
  return text;
}

}  // namespace lab::web
