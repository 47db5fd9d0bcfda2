#include "judge/read_list.hpp"

#include <algorithm>
#include <utility>

#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace lab::judge {
namespace {

constexpr std::int64_t kLargestNumber = INT64_MAX / 4;  // so that the width of a range fits too

// [1, n] is one integer; [[1, n], [1, n]] and [cell, word] are several items.
bool is_several(const Node& node) {
  if (!node.is_list() || node.items("'each'").empty()) return false;
  const Node& first = node.items("'each'").front();
  if (first.is_list()) return true;
  const std::string word = canonical_name(first.text("a type"));
  return word == "cell" || word == "word";
}

Brackets read_brackets(const Node& node) {
  const Node* given = node.find("brackets");
  if (given == nullptr) return Brackets::kNone;
  if (canonical_name(given->text("'brackets'")) == "quoted") return Brackets::kQuoted;
  return given->flag("'brackets'") ? Brackets::kPlain : Brackets::kNone;
}

void check_layout(const Node& node, const Field& field, const ListLayout& layout) {
  const auto only_if = [&](bool fits, const char* key, const std::string& use) {
    if (!fits && node.find(key) != nullptr) node.find(key)->refuse(in_quotes(key) + " is " + use);
  };
  only_if(layout.rows == ListLayout::Rows::kMatrix, "none", "for 'rows: matrix'");
  only_if(layout.rows == ListLayout::Rows::kMatrix, "diagonal", "for 'rows: matrix'");
  only_if(layout.rows != ListLayout::Rows::kNone, "listed", "for a list with 'rows'");
  only_if((layout.rows == ListLayout::Rows::kNone || layout.rows == ListLayout::Rows::kPlain) &&
              field.brackets == Brackets::kNone,
          "until", "for lines or plain rows, without brackets");
  const auto is_integer_item = [](const Item& item) { return item.type == Item::Type::kInteger; };
  only_if(field.each.size() >= 2 &&
              (layout.rows != ListLayout::Rows::kMatrix || field.each.size() <= 3) &&
              std::all_of(field.each.begin(), field.each.end(), is_integer_item),
          "rows", "for edges, whose 'each' is [[1, n], [1, n]] and perhaps a cost's range");
}

ListLayout read_layout(const Node& node, const Field& field) {
  ListLayout layout;
  if (const Node* rows = node.find("rows")) {
    layout.rows = static_cast<ListLayout::Rows>(
        1 + rows->choice("'rows'", {"counted", "numbered", "plain", "matrix"}));
  }
  if (const Node* listed = node.find("listed")) {
    layout.listed =
        static_cast<ListLayout::Listed>(listed->choice("'listed'", {"forwards", "both", "lower"}));
  }
  if (const Node* until = node.find("until")) layout.until = read_sentinel(*until);
  if (const Node* none = node.find("none"))
    layout.none = none->integer("'none'", -kLargestNumber, kLargestNumber);
  if (const Node* diagonal = node.find("diagonal"))
    layout.diagonal = diagonal->integer("'diagonal'", -kLargestNumber, kLargestNumber);
  check_layout(node, field, layout);
  return layout;
}

}  // namespace

std::vector<std::string> read_sentinel(const Node& until) {
  std::vector<std::string> words;
  for (const Node& item : until.is_list() ? until.items("'until'") : std::vector{until}) {
    for (const std::string_view word : split(item.text("'until'"), kValueSeparators)) {
      words.emplace_back(word);
    }
  }
  if (words.empty()) until.refuse("'until' needs the values that end the input");
  return words;
}

std::optional<Amount> name_with_offset(std::string_view text) {
  const std::size_t sign = text.find_last_of("+-");
  if (sign == std::string_view::npos || sign == 0) return std::nullopt;
  const std::optional<std::int64_t> number = to_integer(trim(text.substr(sign + 1)));
  if (!number || *number > INT32_MAX) return std::nullopt;
  return Amount{text[sign] == '-' ? -*number : *number, canonical_name(trim(text.substr(0, sign)))};
}

Declaration ReadList::read_input(const Node& input) {
  Declaration declaration{.empty_lines = {false}};
  read_all(input.require("read", "'input'"), declaration);
  if (const Node* queries = input.find("queries")) read_queries(*queries, declaration);
  for (const Node::Entry& field : fields_) check_measured({0, field.key}, field.value);
  return declaration;
}

void ReadList::read_all(const Node& list, Declaration& declaration) {
  const std::size_t before = declaration.reads.size();
  for (const Node& item : list.items("'read'")) {
    if (item.is_text()) {
      const std::string word = canonical_name(item.text("an item of 'read'"));
      if (word != "empty_line") {
        item.refuse("an item of 'read' is 'empty_line', or a key such as 'ints', with its value");
      }
      if (declaration.empty_lines.back()) item.refuse("only one 'empty_line' may stand here");
      declaration.empty_lines.back() = true;
      continue;
    }
    declaration.empty_lines.push_back(false);
    item.allow_keys("an item of 'read'", {"ints", "line", "lines", "grid", "unstated"});
    if (item.entries("'read'").size() != 1) {
      item.refuse("each item of 'read' holds one key; begin the next with '- '");
    }
    declaration.reads.push_back(read_one(item.entries("'read'").front()));
  }
  if (declaration.reads.size() == before) list.refuse("'read' is empty");
}

void ReadList::read_queries(const Node& node, Declaration& declaration) {
  node.allow_keys("'queries'", {"count", "until", "read"});
  Queries queries{.first = declaration.reads.size()};
  if (const Node* count = node.find("count")) {
    queries.count = read_amount(*count);
    if (declaration.is_unstated(*queries.count)) {
      count->refuse("the input does not state this; give 'until', or neither, in its place");
    }
  }
  if (const Node* until = node.find("until")) {
    if (queries.count) until->refuse("give either 'count' or 'until'");
    queries.sentinel = read_sentinel(*until);
  }
  for (const Node::Entry& field : fields_) check_measured({0, field.key}, field.value);
  const bool had_grid = has_grid_;
  if (declaration.empty_lines.back()) {
    node.refuse("an 'empty_line' cannot stand just before the queries; reading skips any");
  }
  read_all(node.require("read", "'queries'"), declaration);
  queries.set_up_again = has_grid_ && !had_grid;
  declaration.queries = std::move(queries);
}

std::vector<std::string> ReadList::names() const {
  std::vector<std::string> all;
  for (const Node::Entry& field : fields_) all.push_back(field.key);
  return all;
}

void ReadList::use_all_in(const Node& node) {
  if (node.is_text()) {
    use(canonical_name(node.text("'bind'")));
    use(name_with_offset(node.text("'bind'")).value_or(Amount()).name);
  }
  if (node.is_list()) {
    for (const Node& item : node.items("'bind'")) use_all_in(item);
  }
  if (node.is_map()) {
    for (const Node::Entry& entry : node.entries("'bind'")) use_all_in(entry.value);
  }
}

void ReadList::refuse_unused(const std::vector<std::string>& meaningful) const {
  for (const Node::Entry& field : fields_) {
    if (used_.contains(field.key) || field.key.starts_with('_')) continue;
    throw InputError(field.where, "nothing uses " + in_quotes(field.key) +
                                      "; use it in a shape or under 'bind', begin its name with _ "
                                      "to ignore it, or rename it" +
                                      did_you_mean(field.key, meaningful));
  }
}

Read ReadList::read_one(const Node::Entry& entry) {
  if (entry.key == "grid") return read_grid(entry.value);
  if (entry.value.entries(in_quotes(entry.key)).empty())
    entry.value.refuse(in_quotes(entry.key) + " is empty");
  if (entry.key == "lines") return read_lines(entry.value);
  if (entry.key == "unstated") return read_unstated(entry.value);
  LineRead line;
  for (const Node::Entry& given : entry.value.entries(in_quotes(entry.key))) {
    const Field& field = line.fields.emplace_back(read_field(given, {"count", "each", "brackets"}));
    for (const Item& item : field.each) {
      check_measured(item.range.low, given.value);
      check_measured(item.range.high, given.value);
    }
  }
  return line;
}

LineRead ReadList::read_unstated(const Node& node) {
  LineRead sizes{.stated = false};
  for (const Node::Entry& given : node.entries("'unstated'")) {
    const Field& field = sizes.fields.emplace_back(read_field(given, {}));
    if (!field.is_one_integer()) given.value.refuse("an unstated size is [least, most]");
    unmeasured_.insert(field.name);
  }
  return sizes;
}

ListRead ReadList::read_lines(const Node& node) {
  const Node::Entry& given = node.entries("'lines'").front();
  if (node.entries("'lines'").size() != 1 || !given.value.is_map()) {
    node.refuse("'lines' reads one list, as in 'edges: {count: m, each: [[1, n], [1, n]]}'");
  }
  if (given.value.find("count") == nullptr) {
    given.value.refuse(in_quotes(given.key) +
                       " needs the key 'count'; if the input gives none, put 'unstated: {m: [0, "
                       "1000]}' before it, and write 'count: m'");
  }
  const std::set<std::string> unmeasured = unmeasured_;
  ListRead list{read_field(
      given, {"count", "each", "rows", "listed", "until", "none", "diagonal", "brackets"})};
  list.layout = read_layout(given.value, list.field);
  if (list.layout.rows != ListLayout::Rows::kNone) {
    unmeasured_.erase(list.field.each[0].range.high.name);  // by the number of rows
  } else if (!list.layout.until.empty() && !unmeasured.contains(list.field.count->name)) {
    given.value.refuse("a list with 'until' has a count that is 'unstated'");
  }
  for (const Item& item : list.field.each) {
    check_measured(item.range.low, given.value);
    check_measured(item.range.high, given.value);
  }
  return list;
}

GridRead ReadList::read_grid(const Node& node) {
  if (std::exchange(has_grid_, true)) node.refuse("a case can read only one grid");
  node.allow_keys("'grid'", {"shape", "spaced", "numbers", "level_gaps", "brackets"});
  GridRead grid{.brackets = read_brackets(node)};
  const std::size_t unmeasured = unmeasured_.size();
  const Node& shape = node.require("shape", "'grid'");
  for (const Node& side : shape.items("'shape'")) grid.shape.push_back(read_size(side));
  if (grid.shape.size() != 2 && grid.shape.size() != 3) {
    shape.refuse("'shape' must be [rows, cols] or [levels, rows, cols]");
  }
  if (grid.shape.size() == 3 &&
      (unmeasured_.size() < unmeasured || grid.brackets != Brackets::kNone)) {
    shape.refuse("a map of several levels needs its sides stated, and has no brackets");
  }
  if (const Node* numbers = node.find("numbers")) {
    grid.numbers = read_range(*numbers);
    check_measured(grid.numbers->low, *numbers);
    check_measured(grid.numbers->high, *numbers);
  }
  const Node* spaced = node.find("spaced");
  grid.spaced = spaced != nullptr ? spaced->flag("'spaced'")
                                  : grid.numbers || grid.brackets != Brackets::kNone;
  grid.says_spaced = spaced != nullptr || grid.brackets != Brackets::kNone;
  if (const Node* gaps = node.find("level_gaps")) grid.level_gaps = gaps->flag("'level_gaps'");
  return grid;
}

Field ReadList::read_field(const Node::Entry& entry, const std::vector<std::string>& keys) {
  const std::vector<std::string> taken = names();
  if (std::find(taken.begin(), taken.end(), entry.key) != taken.end()) {
    throw InputError(entry.where, in_quotes(entry.key) + " is read twice; rename one");
  }
  Field field{entry.key};
  const Node* each = &entry.value;
  if (each->is_map()) {
    each->allow_keys(in_quotes(entry.key), keys);
    field.count = read_size(each->require("count", in_quotes(entry.key)));
    field.brackets = read_brackets(*each);
    each = &each->require("each", in_quotes(entry.key));
  }
  for (const Node& item : is_several(*each) ? each->items("'each'") : std::vector{*each}) {
    field.each.push_back(read_item(item));
  }
  fields_.push_back(entry);
  if (field.is_one_integer()) integers_.push_back(field.name);
  return field;
}

Item ReadList::read_item(const Node& node) {
  if (node.is_list()) return {Item::Type::kInteger, read_range(node)};
  const std::string type = canonical_name(node.text("a type"));
  if (type == "cell") return {Item::Type::kCell};
  if (type == "word") return {Item::Type::kWord};
  node.refuse("a value is [least, most], cell or word, not " + in_quotes(type));
}

Range ReadList::read_range(const Node& node) {
  const std::vector<Node>& ends = node.items("a range");
  if (ends.size() != 2) node.refuse("a range is [least, most]");
  Range range{read_amount(ends[0]), read_amount(ends[1])};
  if (range.low.name.empty() && range.high.name.empty() && range.low.number > range.high.number) {
    node.refuse("this range is empty; write [least, most]");
  }
  return range;
}

Amount ReadList::read_amount(const Node& node) {
  const std::string& text = node.text("a size or bound");
  if (is_integer(text)) return {node.integer("a size or bound", -kLargestNumber, kLargestNumber)};
  const auto is_known = [&](const Amount& amount) {
    return std::find(integers_.begin(), integers_.end(), amount.name) != integers_.end();
  };
  Amount amount{0, canonical_name(text)};
  if (!is_known(amount)) amount = name_with_offset(text).value_or(amount);
  if (!is_known(amount)) {
    node.refuse(in_quotes(text) + " is neither a number nor the name of one read earlier" +
                did_you_mean(amount.name, integers_));
  }
  use(amount.name);
  return amount;
}

// A count or a side, which measures it if it is unstated.
Amount ReadList::read_size(const Node& node) {
  Amount amount = read_amount(node);
  unmeasured_.erase(amount.name);
  return amount;
}

void ReadList::check_measured(const Amount& amount, const Node& node) const {
  if (!unmeasured_.contains(amount.name)) return;
  node.refuse(in_quotes(amount.name) +
              " is unstated, so it must first be the side of a map, the count of a list, or the "
              "last of a list's 'rows'");
}

}  // namespace lab::judge
