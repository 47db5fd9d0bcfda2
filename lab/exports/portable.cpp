#include "exports/portable.hpp"

#include <algorithm>

#include "loader/yaml_tree.hpp"
#include "system/files.hpp"
#include "text/strings.hpp"
#include "views/json.hpp"

namespace lab::exports {
namespace {

class Gatherer {
 public:
  Gatherer(const fs::path& folder, Package& files) : read_file_(files_in(folder)), files_(files) {}

  // Files are named at the top level, in a case, and in the parameters of either.
  Node gather(std::vector<Node::Entry> keys, const Where& where) {
    for (Node::Entry& entry : keys) {
      if (entry.key.ends_with("_file")) {
        entry.value = Node::of_text(carry(entry.value.text(entry.key), entry.where), entry.where);
      } else if (entry.key == "params" && entry.value.is_map()) {
        entry.value = gather(entry.value.entries(entry.key), entry.where);
      } else if (entry.key == "cases" && entry.value.is_list()) {
        std::vector<Node> cases = entry.value.items(entry.key);
        for (Node& one : cases) {
          if (one.is_map()) one = gather(one.entries("a case"), one.where());
        }
        entry.value = Node::of_list(std::move(cases), entry.where);
      }
    }
    return Node::of_map(std::move(keys), where);
  }

 private:
  // The teacher's name may be absolute, climb out of the folder, or not survive an unzip.
  std::string carry(const std::string& path, const Where& named_at) {
    std::string& name = new_names_[path];
    if (name.empty()) {
      name = "data_" + std::to_string(new_names_.size()) + ".txt";
      files_[name] = {read_file_(path, named_at).source->text};
    }
    return name;
  }

  ReadFile read_file_;
  Package& files_;
  std::map<std::string, std::string> new_names_;
};

std::string yaml_key(const std::string& key) {
  const auto is_plain = [](char c) { return is_letter(c) || is_digit(c) || c == '_'; };
  return std::all_of(key.begin(), key.end(), is_plain) ? key : json_string(key);
}

// What follows a key's colon or an item's dash. Whether text is quoted matters to some readers.
void append_value(const Node& node, const std::string& indent, std::string& out) {
  if (node.is_text()) {
    const std::string& text = node.text("");
    out += " " + (node.is_quoted() || contains(text, '\n') ? json_string(text) : text);
  } else if (node.is_list()) {
    if (node.items("").empty()) out += " []";
    for (const Node& item : node.items("")) {
      out += "\n" + indent + "-";
      append_value(item, indent + "  ", out);
    }
  } else if (node.is_map()) {
    if (node.entries("").empty()) out += " {}";
    for (const Node::Entry& entry : node.entries("")) {
      out += "\n" + indent + yaml_key(entry.key) + ":";
      append_value(entry.value, indent + "  ", out);
    }
  }
}

}  // namespace

std::vector<Node::Entry> scenario_keys(const LoadedScenario& scenario,
                                       const std::vector<std::string>& left_out) {
  std::vector<Node::Entry> keys =
      parse_yaml(scenario.path, read_bytes(scenario.path)).entries("a scenario");
  std::erase_if(keys, [&](const Node::Entry& entry) {
    return std::find(left_out.begin(), left_out.end(), entry.key) != left_out.end();
  });
  return keys;
}

Node gather_files(const LoadedScenario& scenario, std::vector<Node::Entry> keys, Package& files) {
  return Gatherer(scenario.path.parent_path(), files).gather(std::move(keys), scenario.where);
}

std::string yaml_text(const Node& map) {
  std::string out;
  append_value(map, "", out);
  return out.substr(1) + "\n";
}

}  // namespace lab::exports
