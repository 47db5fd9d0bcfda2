// We build our own tree from the parser's events. yaml-cpp's own keeps duplicate keys, and lets
// a small file of aliases take for ever to walk.
#include "loader/yaml_tree.hpp"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <optional>
#include <sstream>

#include "core/limits.hpp"
#include "core/message.hpp"
#include "loader/yaml_layout.hpp"
#include "system/files.hpp"
#include "system/unicode.hpp"
#include "text/lookalikes.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

// What a value would amount to with its aliases written out.
struct Bulk {
  std::size_t values = 0, bytes = 0;
  int depth = 0;
};

class TreeBuilder final : public YAML::EventHandler {
 public:
  explicit TreeBuilder(Where file) : file_(std::move(file)) {
    LineReader reader(file_.source->text);
    while (const auto line = reader.next()) lines_.push_back(*line);
  }

  const std::optional<Node>& root() const { return root_; }
  // Where the list or map that is being read began.
  const Where& innermost() const { return open_.empty() ? file_ : open_.back().where; }

  void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    // To YAML a bare ~ is nothing, but as a key it can only be a map's symbol.
    const bool is_key =
        !open_.empty() && open_.back().is_map && open_.back().children.size() % 2 == 0;
    const auto line = static_cast<std::size_t>(mark.line),
               column = static_cast<std::size_t>(mark.column);
    const bool is_tilde =
        is_key && line < lines_.size() && lines_[line].find('~', column) == column;
    add(is_tilde ? Node::of_text("~", at(mark)) : Node::empty(empty_value_at(mark)), {1}, anchor);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    check_tag(mark, tag);
    const bool quoted = tag != "?";
    // The text of a block begins on the line after its |.
    const bool block = quoted && is_block_header(mark);
    std::string text = all_ascii(value) || is_kept_as_spelled() ? value : composed(value);
    add(Node::of_text(std::move(text), file_.at_line(mark.line + (block ? 2 : 1)), quoted),
        {1, value.size()}, anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) throw InputError(at(mark), "this alias refers to itself");
    check_depth(at(mark), found->second.second.depth);
    count(found->second.second, at(mark));
    place(found->second.first, found->second.second);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(mark, tag, anchor, false);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(mark, tag, anchor, true);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  struct Collection {
    Where where;
    YAML::anchor_t anchor;
    bool is_map;
    std::vector<Node> children;  // for a map, keys and values in turn
    Bulk bulk{1};
  };

  Where at(const YAML::Mark& mark) const { return file_.at_line(mark.line + 1); }

  // To a file system or a judge, Unicode's two spellings of a letter differ.
  bool is_kept_as_spelled() const {
    return std::any_of(open_.begin(), open_.end(), [](const Collection& parent) {
      if (!parent.is_map || parent.children.size() % 2 == 0 || !parent.children.back().is_text())
        return false;
      const std::string key = canonical_name(parent.children.back().text(""));
      return key == "rule" || key == "judge" || key == "assignment" || key.ends_with("_file");
    });
  }

  bool is_block_header(const YAML::Mark& mark) const {
    const auto line = static_cast<std::size_t>(mark.line);
    return line < lines_.size() && opens_block(lines_[line]);
  }

  // The parser places an empty value at whatever follows it.
  Where empty_value_at(const YAML::Mark& mark) const {
    if (open_.empty()) return file_;
    const Collection& parent = open_.back();
    if (parent.is_map && parent.children.size() % 2 == 1) return parent.children.back().where();
    if (parent.is_map) return at(mark);
    const int after =
        parent.children.empty() ? parent.where.line - 1 : parent.children.back().where().line;
    for (auto line = static_cast<std::size_t>(after);
         line < lines_.size() && static_cast<int>(line) <= mark.line; ++line) {
      if (trim(lines_[line]).starts_with('-')) return file_.at_line(static_cast<int>(line) + 1);
    }
    return at(mark);
  }

  void check_tag(const YAML::Mark& mark, const std::string& tag) const {
    if (tag == "?" || tag == "!" || tag.empty() || tag.starts_with("tag:yaml.org,2002:")) return;
    throw InputError(at(mark),
                     "YAML takes " + in_quotes(tag) + " for a tag; put the text in quotes");
  }

  void check_depth(const Where& where, int added) const {
    if (static_cast<int>(open_.size()) + added <= limits::kNesting) return;
    throw InputError(
        where, "the nesting here is deeper than the limit of " + std::to_string(limits::kNesting));
  }

  void count(const Bulk& bulk, const Where& where) {
    total_.values += bulk.values;
    total_.bytes += bulk.bytes;
    if (total_.values <= limits::kYamlValues && total_.bytes <= limits::kFileBytes) return;
    throw InputError(where, "with its aliases written out, the scenario passes the limit of " +
                                counted(limits::kYamlValues, "value") + " or " +
                                std::to_string(limits::kFileBytes >> 20) + " MiB");
  }

  void open(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor, bool is_map) {
    check_tag(mark, tag);
    check_depth(at(mark), 1);
    open_.push_back({at(mark), anchor, is_map});
  }

  void close() {
    Collection done = std::move(open_.back());
    open_.pop_back();
    ++done.bulk.depth;
    const Node node =
        done.is_map ? map_of(done) : Node::of_list(std::move(done.children), done.where);
    count({1}, node.where());
    if (done.anchor != YAML::NullAnchor)
      anchors_.insert_or_assign(done.anchor, std::pair(node, done.bulk));
    place(node, done.bulk);
  }

  // In `{start: (3, 1)}` YAML ends the value at the comma, and takes `1)` for a key with no value.
  static bool continues_a_cell(const Node& before, const Node& key, const Node& value) {
    const auto is_coordinate = [](const Node& node) {
      return node.kind() == Node::Kind::kText && !node.is_quoted() &&
             node.text("").find_first_not_of("0123456789-(), ") == std::string::npos;
    };
    return value.kind() == Node::Kind::kEmpty && key.where().line == before.where().line &&
           is_coordinate(before) && is_coordinate(key);
  }

  static Node map_of(const Collection& map) {
    std::vector<Node::Entry> entries;
    for (std::size_t i = 0; i + 1 < map.children.size(); i += 2) {
      const Node& key = map.children[i];
      if (contains(key.text("a key"), ':')) key.refuse(tr("a key needs a space after its colon"));
      if (!entries.empty() && continues_a_cell(entries.back().value, key, map.children[i + 1])) {
        Node& cell = entries.back().value;
        cell = Node::of_text(cell.text("a cell") + ", " + key.text("a key"), cell.where());
        continue;
      }
      entries.push_back({key.text("a key"), map.children[i + 1], key.where()});
    }
    return Node::of_map(std::move(entries), map.where);
  }

  void add(const Node& node, const Bulk& bulk, YAML::anchor_t anchor) {
    count(bulk, node.where());
    if (anchor != YAML::NullAnchor) anchors_.insert_or_assign(anchor, std::pair(node, bulk));
    place(node, bulk);
  }

  void place(const Node& node, const Bulk& bulk) {
    if (open_.empty()) {
      root_ = node;
      return;
    }
    Collection& parent = open_.back();
    parent.children.push_back(node);
    parent.bulk = {parent.bulk.values + bulk.values, parent.bulk.bytes + bulk.bytes,
                   std::max(parent.bulk.depth, bulk.depth)};
  }

  Where file_;
  std::vector<std::string_view> lines_;
  std::vector<Collection> open_;
  std::map<YAML::anchor_t, std::pair<Node, Bulk>> anchors_;
  Bulk total_;
  std::optional<Node> root_;
};

// Notices where anything after the first document begins.
class Leftovers final : public YAML::EventHandler {
 public:
  explicit Leftovers(Where file) : file_(std::move(file)) {}

  void OnDocumentStart(const YAML::Mark& mark) override { start_ = mark; }
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& /*mark*/, YAML::anchor_t /*anchor*/) override {
    if (!trim(file_.at_line(start_.line + 1).quote()).starts_with("---")) refuse();
  }
  void OnAlias(const YAML::Mark& /*mark*/, YAML::anchor_t /*anchor*/) override { refuse(); }
  void OnScalar(const YAML::Mark&, const std::string&, YAML::anchor_t,
                const std::string&) override {
    refuse();
  }
  void OnSequenceStart(const YAML::Mark&, const std::string&, YAML::anchor_t,
                       YAML::EmitterStyle::value) override {
    refuse();
  }
  void OnMapStart(const YAML::Mark&, const std::string&, YAML::anchor_t,
                  YAML::EmitterStyle::value) override {
    refuse();
  }
  void OnSequenceEnd() override {}
  void OnMapEnd() override {}

  [[noreturn]] void refuse() const {
    throw InputError(file_.at_line(start_.line + 1),
                     tr("a second document, or stray text, begins here; a file holds one scenario, "
                        "with all its keys equally indented"));
  }

 private:
  Where file_;
  YAML::Mark start_;
};

std::string with_clean_lines(std::string_view text) {
  std::string clean;
  clean.reserve(text.size() + 1);
  LineReader lines(text);
  while (const auto line = lines.next()) {
    (clean += line->starts_with("```") ? "" : *line) += '\n';  // a fence, pasted from Markdown
  }
  return clean;
}

}  // namespace

Node parse_yaml(const std::string& name, std::string bytes) {
  // yaml-cpp decodes UTF-16 itself, so bytes with NULs go to it as they are. Without the NULs,
  // they still show the file's layout.
  std::string text = bytes;
  const bool wide = std::erase(text, '\0') > 0 &&
                    (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"));
  if (wide) {
    text.erase(0, 2);
  } else {
    check_utf8(Where::start_of(name, bytes));
    tidy_invisibles(text);
    bytes = text = with_clean_lines(text);
  }
  const Where file = Where::start_of(name, std::move(text));
  check_layout(file);

  std::istringstream stream(std::move(bytes));
  TreeBuilder builder(file);
  try {
    YAML::Parser parser(stream);
    parser.HandleNextDocument(builder);
    Leftovers leftovers(file);
    if (parser.HandleNextDocument(leftovers) && parser.HandleNextDocument(leftovers))
      leftovers.refuse();
  } catch (const YAML::Exception& error) {
    const bool unclosed = contains(error.msg, "flow not found");
    refuse_syntax(unclosed ? builder.innermost() : file.at_line(error.mark.line + 1), error.msg);
  }
  if (!builder.root() || builder.root()->kind() == Node::Kind::kEmpty) {
    throw InputError(file, tr("the file is empty; a scenario needs at least 'rule' and a start"));
  }
  return *builder.root();
}

}  // namespace lab
