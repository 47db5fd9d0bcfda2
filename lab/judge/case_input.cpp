#include "judge/case_input.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace lab::judge {
namespace {

// Null unless the field is a list of integers.
std::shared_ptr<const std::vector<std::int64_t>> numbers_of(const Field& field,
                                                            const FieldValues& values) {
  if (values.numbers || !field.count) return values.numbers;
  auto numbers = std::make_shared<std::vector<std::int64_t>>();
  for (const Value& value : values.items) {
    if (!std::holds_alternative<std::int64_t>(value)) return nullptr;
    numbers->push_back(std::get<std::int64_t>(value));
  }
  return numbers;
}

// Turns the input into the keys that a case in the scenario could have had, so that one reader
// checks both.
class KeyWriter {
 public:
  KeyWriter(const Declaration& declaration, const Case& base, const CaseInput& input)
      : declaration_(declaration),
        fields_(declaration.fields()),
        board_{.origin = base.setting->origin, .dimensions = declaration.dimensions},
        has_targets_(base.ask != Ask::kRoute),
        input_(input) {}

  Node keys(bool with_setting) const {
    std::vector<Node::Entry> keys, params;
    if (declaration_.bind) {
      for (const Node::Entry& entry : declaration_.bind->entries("'bind'")) {
        if (!with_setting && (entry.key == "params" || entry.key == "size")) continue;
        const Node value = substitute(entry.value);
        if (entry.key == "params") {
          params = value.entries("'params'");
        } else {
          keys.push_back({entry.key, value, input_.where});
        }
      }
    }
    for (const char* name : {"start", "starts", "goal", "goals", "max_depth"}) add(keys, name);
    if (has_targets_) add(keys, "targets");
    for (const std::string& name : declaration_.params) {
      if (with_setting) add(params, name);
    }
    if (!params.empty())
      keys.push_back({"params", Node::of_map(params, input_.where), input_.where});
    return Node::of_map(std::move(keys), input_.where);
  }

 private:
  const Field* field_named(const std::string& name) const {
    const auto found = std::find_if(fields_.begin(), fields_.end(),
                                    [&](const Field* field) { return field->name == name; });
    return found != fields_.end() ? *found : nullptr;
  }

  // A field binds to the key of its own name, unless `bind` has given that key.
  void add(std::vector<Node::Entry>& entries, const std::string& name) const {
    const Field* field = field_named(name);
    const auto is_given = [&](const Node::Entry& entry) { return entry.key == name; };
    if (field == nullptr || std::any_of(entries.begin(), entries.end(), is_given)) return;
    entries.push_back({name, node_of(*field), input_.where});
  }

  Node node_of(const Field& field) const {
    const FieldValues& values = input_.fields.at(field.name);
    if (const auto numbers = numbers_of(field, values)) {
      return Node::of_numbers({numbers, field.each.size()}, values.where);
    }
    std::vector<Node> repeats, row;
    for (const Value& value : values.items) {
      const Cell* cell = std::get_if<Cell>(&value);
      row.push_back(Node::of_text(
          cell != nullptr ? board_.text(*cell) : spell(declaration_, board_.origin, value),
          values.where));
      if (row.size() < field.each.size()) continue;
      repeats.push_back(row.size() == 1 ? row.front() : Node::of_list(row, values.where));
      row.clear();
    }
    return field.count ? Node::of_list(std::move(repeats), values.where) : repeats.front();
  }

  Node substitute(const Node& node) const {
    if (node.is_list()) {
      std::vector<Node> items;
      for (const Node& item : node.items("'bind'")) items.push_back(substitute(item));
      return Node::of_list(std::move(items), input_.where);
    }
    if (node.is_map()) {
      std::vector<Node::Entry> entries = node.entries("'bind'");
      for (Node::Entry& entry : entries) entry.value = substitute(entry.value);
      return Node::of_map(std::move(entries), input_.where);
    }
    if (node.is_quoted()) return node;
    const std::string& text = node.text("'bind'");
    if (const Field* field = field_named(canonical_name(text))) return node_of(*field);
    const std::optional<Amount> amount = name_with_offset(text);
    const Field* field = amount ? field_named(amount->name) : nullptr;
    if (field == nullptr || !field->is_one_integer()) return node;
    return Node::of_text(std::to_string(input_.amount(*amount)), input_.where);
  }

  const Declaration& declaration_;
  std::vector<const Field*> fields_;
  Board board_;
  bool has_targets_;  // if not, a value may have that name for another purpose
  const CaseInput& input_;
};

}  // namespace

std::int64_t CaseInput::amount(const Amount& amount) const {
  if (amount.name.empty()) return amount.number;
  return std::get<std::int64_t>(fields.at(amount.name).items.front()) + amount.number;
}

Case to_case(const Declaration& declaration, const Case& base, const CaseInput& input,
             const Case* previous) {
  const auto no_files = [](const std::string&, const Where& where) -> Where {
    throw InputError(where, "judge input cannot name a file");
  };
  const KeyWriter writer(declaration, base, input);
  if (previous != nullptr && input.position.query > 1 && !declaration.queries->set_up_again) {
    return read_case(*previous, writer.keys(/*with_setting=*/false), no_files);
  }
  Case one = read_case(base, writer.keys(/*with_setting=*/true), no_files);
  one.expect = nullptr;
  if (input.map) {
    auto setting = std::make_shared<Setting>(*one.setting);
    setting->map = input.map;
    setting->map_kind = Setting::MapKind::kJudgeInput;
    one.setting = std::move(setting);
  }
  return one;
}

std::string spell(const Declaration& declaration, int origin, const Value& value) {
  if (const auto* number = std::get_if<std::int64_t>(&value)) return std::to_string(*number);
  if (const auto* word = std::get_if<std::string>(&value)) return *word;
  const Cell cell = std::get<Cell>(value);
  if (declaration.cell == CellSpelling::kChess) {
    return static_cast<char>('a' + cell.col) + std::to_string(cell.row + 1);
  }
  std::vector<std::string> numbers;
  if (declaration.dimensions == 3) numbers.push_back(std::to_string(cell.level + origin));
  numbers.push_back(std::to_string(cell.row + origin));
  numbers.push_back(std::to_string(cell.col + origin));
  if (declaration.cell == CellSpelling::kColRow) std::reverse(numbers.begin(), numbers.end());
  return join(numbers, " ");
}

}  // namespace lab::judge
