#include "judge/declaration.hpp"

#include <algorithm>

#include "judge/promises.hpp"
#include "judge/read_list.hpp"
#include "scenario/params.hpp"
#include "text/strings.hpp"

namespace lab::judge {
namespace {

Framing read_framing(const Node& node) {
  using Kind = Framing::Kind;
  if (node.is_text()) {
    const std::string name = canonical_name(node.text("'cases'"));
    if (name == "once") return {Kind::kOnce};
    if (name == "count") return {Kind::kCount};
    if (name == "eof") return {Kind::kEof};
    node.refuse("'cases' cannot be " + in_quotes(name) +
                did_you_mean(name, {"once", "count", "eof", "{until: [0, 0]}"}));
  }
  node.allow_keys("'cases'", {"count", "until"});
  if (node.entries("'cases'").size() != 1) node.refuse("give either 'count' or 'until'");
  if (const Node* count = node.find("count")) {
    const std::vector<Node>& ends = count->items("'count'");
    if (ends.size() != 2) count->refuse("'count' must be [least, most]");
    const std::int64_t least = ends[0].integer("the least count", 0, INT32_MAX);
    return {Kind::kCount, least, ends[1].integer("the largest count", least, INT32_MAX)};
  }
  return {.kind = Kind::kUntil, .sentinel = read_sentinel(*node.find("until"))};
}

CellSpelling read_spelling(const Node& node) {
  const std::string name = canonical_name(node.text("'cell'"));
  if (name == "row_col") return CellSpelling::kRowCol;
  if (name == "col_row" || name == "x_y") return CellSpelling::kColRow;
  if (name == "chess") return CellSpelling::kChess;
  node.refuse("'cell' cannot be " + in_quotes(name) +
              did_you_mean(name, {"row-col", "col-row", "chess"}));
}

bool mentions_a_query(const Node& node, const Declaration& declaration) {
  if (node.is_text()) {
    const std::string& text = node.text("'bind'");
    return declaration.is_in_query(canonical_name(text)) ||
           declaration.is_in_query(name_with_offset(text).value_or(Amount()).name);
  }
  std::vector<Node> parts = node.is_list() ? node.items("'bind'") : std::vector<Node>();
  if (node.is_map()) {
    for (const Node::Entry& entry : node.entries("'bind'")) parts.push_back(entry.value);
  }
  return std::any_of(parts.begin(), parts.end(),
                     [&](const Node& part) { return mentions_a_query(part, declaration); });
}

void finish_queries(const Node& node, Declaration& declaration) {
  Queries& queries = *declaration.queries;
  if (!queries.count && queries.sentinel.empty() &&
      declaration.cases.kind != Framing::Kind::kOnce) {
    node.refuse("with several cases, 'queries' needs 'count' or 'until'");
  }
  for (const std::string& name : declaration.params) {
    queries.set_up_again = queries.set_up_again || declaration.is_in_query(name);
  }
  for (const char* key : {"params", "size"}) {
    const Node* bound = declaration.bind ? declaration.bind->find(key) : nullptr;
    if (bound != nullptr && mentions_a_query(*bound, declaration)) queries.set_up_again = true;
  }
}

}  // namespace

std::string Amount::text() const {
  if (name.empty()) return std::to_string(number);
  return number == 0 ? name : name + (number > 0 ? "+" : "") + std::to_string(number);
}

std::vector<const Field*> fields_of(const Read& read) {
  std::vector<const Field*> all;
  if (const auto* list = std::get_if<ListRead>(&read)) all.push_back(&list->field);
  if (const auto* line = std::get_if<LineRead>(&read)) {
    for (const Field& field : line->fields) all.push_back(&field);
  }
  return all;
}

std::vector<const Field*> Declaration::fields() const {
  std::vector<const Field*> all;
  for (const Read& read : reads) {
    for (const Field* field : fields_of(read)) all.push_back(field);
  }
  return all;
}

const Field* Declaration::field_named(const std::string& name) const {
  for (const Field* field : fields()) {
    if (field->name == name) return field;
  }
  return nullptr;
}

bool Declaration::is_unstated(const Amount& size) const {
  for (const Read& read : reads) {
    const auto* line = std::get_if<LineRead>(&read);
    for (std::size_t i = 0; line != nullptr && !line->stated && i < line->fields.size(); ++i) {
      if (line->fields[i].name == size.name) return true;
    }
  }
  return false;
}

bool Declaration::is_in_query(const std::string& name) const {
  for (std::size_t i = shared_reads(); i < reads.size(); ++i) {
    for (const Field* field : fields_of(reads[i])) {
      if (field->name == name) return true;
    }
  }
  return false;
}

bool Declaration::has_brackets() const {
  for (const Field* field : fields()) {
    if (field->brackets != Brackets::kNone) return true;
  }
  return grid() != nullptr && grid()->brackets != Brackets::kNone;
}

const GridRead* Declaration::grid() const {
  for (const Read& read : reads) {
    if (const auto* found = std::get_if<GridRead>(&read)) return found;
  }
  return nullptr;
}

std::string Declaration::spacing() const {
  const GridRead map = grid() != nullptr ? *grid() : GridRead();
  std::string choices = {map.spaced ? '1' : '0', map.level_gaps ? '1' : '0'};
  for (const bool empty_line : empty_lines) choices += empty_line ? '1' : '0';
  return choices;
}

void Declaration::set_spacing(const std::string& choices) {
  for (Read& read : reads) {
    if (auto* map = std::get_if<GridRead>(&read)) {
      map->spaced = choices.at(0) == '1';
      map->level_gaps = choices.at(1) == '1';
    }
  }
  for (std::size_t i = 0; i < empty_lines.size(); ++i) empty_lines[i] = choices.at(2 + i) == '1';
}

Declaration read_declaration(const Node& node, const Rule& rule) {
  node.allow_keys("'judge'", {"input", "output", "cell", "promises"});
  const Node& input = node.require("input", "'judge'");
  input.allow_keys("'input'", {"cases", "read", "queries", "bind"});

  ReadList list;
  Declaration declaration = list.read_input(input);
  declaration.dimensions = rule.dimensions() == 3 ? 3 : 2;
  if (const Node* cases = input.find("cases")) declaration.cases = read_framing(*cases);
  if (const Node* cell = node.find("cell")) declaration.cell = read_spelling(*cell);
  if (declaration.cell == CellSpelling::kChess && declaration.dimensions == 3) {
    node.find("cell")->refuse("chess squares are flat, but the rule is 3-D");
  }
  if (const Node* bind = input.find("bind")) {
    bind->allow_keys(
        "'bind'", {"params", "size", "start", "starts", "goal", "goals", "targets", "max_depth"});
    declaration.bind = *bind;
    list.use_all_in(*bind);
  }
  const std::vector<std::string> names = list.names();
  declaration.output = read_output(node.require("output", "'judge'"), names);
  if (const Node* promises = node.find("promises")) {
    declaration.promises = read_promises(*promises, declaration);
    for (const Promises::Occurs& occurs : declaration.promises.occurs) {
      list.use(occurs.times.low.name);
      list.use(occurs.times.high.name);
    }
  }

  std::vector<std::string> meaningful = param_names(rule);
  for (const std::string& name : meaningful) {
    if (std::count(names.begin(), names.end(), name) > 0) declaration.params.push_back(name);
  }
  meaningful.insert(meaningful.end(), {"start", "starts", "goal", "goals", "targets", "max_depth"});
  for (const std::string& name : meaningful) list.use(name);
  const Output& output = declaration.output;
  for (const Template& pieces :
       {output.found.value_or(Template()), output.explored.value_or(Template()), output.heading,
        output.footer}) {
    for (const Piece& piece : pieces) list.use(piece.placeholder);
  }
  if (declaration.queries) finish_queries(*input.find("queries"), declaration);
  list.refuse_unused(meaningful);
  return declaration;
}

}  // namespace lab::judge
