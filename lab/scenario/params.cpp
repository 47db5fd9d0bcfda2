#include "scenario/params.hpp"

#include <bfslab/names.hpp>

#include <algorithm>

#include "core/message.hpp"
#include "text/list_reader.hpp"
#include "text/numbers.hpp"
#include "text/phrases.hpp"
#include "text/similar_names.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

std::vector<std::string> choices_of(const bfslab_param& param) {
  const auto words = split(param.choices != nullptr ? param.choices : "", " ");
  return {words.begin(), words.end()};
}

// The choice as the rule spells it.
std::string read_choice(const bfslab_param& param, std::string_view item, const Where& where) {
  const std::vector<std::string> choices = choices_of(param);
  for (const std::string& choice : choices) {
    if (canonical_name(choice) == canonical_name(item)) return choice;
  }
  throw InputError(where, tr("{what} cannot be {value}",
                             {{"what", in_quotes(param.name)}, {"value", in_quotes(item)}}) +
                              did_you_mean(item, choices));
}

// Numbers that are just what the rule wants never become text. The reader of lists takes all else,
// and words what is wrong.
std::optional<ParamValue> bare_numbers(const Rule& rule, const bfslab_param& param,
                                       const Node& node) {
  if (node.numbers() == nullptr || param.takes_bare_numbers != 1 || param.shape == BFSLAB_ONE ||
      param.type == BFSLAB_FLAG || param.choices != nullptr) {
    return std::nullopt;
  }
  const std::vector<std::int64_t>& numbers = *node.numbers()->values;
  const std::size_t given = node.numbers()->columns;
  const std::size_t columns = param.shape == BFSLAB_TABLE ? param.columns : 1;
  const bool with_costs = rule.takes_costs(param) && given == columns + 1;
  if (given != columns && !with_costs) return std::nullopt;
  ParamValue value;
  value.integers.reserve(numbers.size() / given * columns);
  value.costs.reserve(with_costs ? numbers.size() / given : 0);
  for (std::size_t row = 0; row < numbers.size(); row += given) {
    for (std::size_t i = row; i < row + columns; ++i) {
      if (param.type == BFSLAB_INTEGER && (numbers[i] < param.min || numbers[i] > param.max))
        return std::nullopt;
      value.integers.push_back(numbers[i]);
    }
    if (!with_costs) continue;
    if (numbers[row + columns] < 0) return std::nullopt;
    value.costs.push_back(numbers[row + columns]);
  }
  return value;
}

ParamValue read_value(const Rule& rule, const bfslab_param& param, const Node& node) {
  if (std::optional<ParamValue> bare = bare_numbers(rule, param, node)) return std::move(*bare);
  const std::string what = in_quotes(param.name);
  ParamValue value;
  const auto add = [&](std::string_view item, const Where& where) {
    std::string whole;
    if (param.type == BFSLAB_INTEGER) {
      whole = without_zero_fraction(item);
      item = whole;
      value.integers.push_back(read_integer(item, where, what, param.min, param.max));
    } else if (param.type == BFSLAB_FLAG) {
      value.integers.push_back(Node::of_text(std::string(item), where).flag(what) ? 1 : 0);
    }
    value.texts.push_back(param.choices != nullptr ? read_choice(param, item, where)
                                                   : std::string(item));
  };
  if (param.shape == BFSLAB_ONE) {
    add(node.text(what), node.where());
  } else {
    read_list(node, what, param.shape == BFSLAB_TABLE ? param.columns : 0, add,
              rule.takes_costs(param) ? &value.costs : nullptr);
  }
  return value;
}

// The same for equal numbers, and for names that differ only in blanks, quotes or dots.
std::string loose_spelling(std::string_view item) {
  if (const auto number = bfslab::plain_number(item)) return *number;
  std::string name(item);
  replace_all(name, "’", " ");
  const std::vector<std::string_view> words = split(name, " _.'\"");
  return join(std::vector<std::string>(words.begin(), words.end()), " ");
}

Notes list_notes(const Rule& rule, const bfslab_param& param, const Node& node) {
  const bool table = param.shape == BFSLAB_TABLE;
  std::vector<WrittenName> names;
  const auto keep = [&](std::string_view item, const Where& where) {
    if (table && param.type == BFSLAB_TEXT) names.push_back({std::string(item), where.line});
  };
  std::vector<std::int64_t> costs;
  Notes notes = read_list(node, in_quotes(param.name), table ? param.columns : 0, keep,
                          rule.takes_costs(param) ? &costs : nullptr);
  find_respelled(names, loose_spelling, [&](const WrittenName& name, const std::string& first) {
    notes.push_back(
        {node.where().at_line(name.line),
         is_number(name.text) && is_number(first)
             ? tr("{name} here and {first} above are the same number.",
                  {{"name", in_quotes(name.text)}, {"first", in_quotes(first)}})
             : tr("{name} here and {first} above look alike, but were read as two names.",
                  {{"name", in_quotes(name.text)}, {"first", in_quotes(first)}})});
    return true;
  });
  std::stable_sort(notes.begin(), notes.end(),
                   [](const Note& a, const Note& b) { return a.where.line < b.where.line; });
  return notes;
}

}  // namespace

Notes reading_notes(const Rule& rule, const Setting& setting) {
  Notes notes = setting.map ? setting.map->notes : Notes();
  for (const bfslab_param& param : rule.params()) {
    const auto given = setting.params.find(canonical_name(param.name));
    if (given == setting.params.end() || param.shape == BFSLAB_ONE) continue;
    if (bare_numbers(rule, param, given->second)) continue;
    const Notes more = list_notes(rule, param, given->second);
    notes.insert(notes.end(), more.begin(), more.end());
  }
  return notes;
}

std::vector<std::string> param_names(const Rule& rule) {
  std::vector<std::string> names;
  for (const bfslab_param& param : rule.params()) names.push_back(canonical_name(param.name));
  return names;
}

std::vector<ParamValue> read_param_values(const Rule& rule, const Setting& setting,
                                          const Where& where) {
  const std::string quoted = in_quotes(rule.name());
  const std::vector<std::string> names = param_names(rule);
  for (const auto& [name, node] : setting.params) {
    if (std::find(names.begin(), names.end(), name) != names.end()) continue;
    node.refuse(tr("the rule {rule} has no parameter {name}",
                   {{"rule", quoted}, {"name", in_quotes(name)}}) +
                did_you_mean(name, names));
  }
  std::vector<ParamValue> values;
  for (const bfslab_param& param : rule.params()) {
    const auto given = setting.params.find(names[values.size()]);
    if (given != setting.params.end()) {
      values.push_back(read_value(rule, param, given->second));
    } else if (param.fallback != nullptr) {
      const Where in_rule = Where::named("the default in the rule " + quoted);
      values.push_back(read_value(rule, param, Node::of_text(param.fallback, in_rule)));
    } else {
      throw InputError(
          where,
          tr("the rule {rule} needs {name} under 'params': {type}",
             {{"rule", quoted}, {"name", in_quotes(param.name)}, {"type", describe_type(param)}}));
    }
  }
  return values;
}

std::string describe_type(const bfslab_param& param) {
  const bool one = param.shape == BFSLAB_ONE;
  std::string items = one ? tr_as("type", "text") : tr_as("type", "words");
  if (param.choices != nullptr) items = listed_with_or(choices_of(param));
  if (param.type == BFSLAB_FLAG) items = listed_with_or({"true", "false"});
  if (param.type == BFSLAB_INTEGER && param.min == INT32_MIN && param.max == INT32_MAX) {
    items = one ? tr_as("type", "a whole number") : tr_as("type", "whole numbers");
  } else if (param.type == BFSLAB_INTEGER) {
    items = one ? tr_as("type", "a whole number from {least} to {most}",
                        {{"least", param.min}, {"most", param.max}})
                : tr_as("type", "whole numbers from {least} to {most}",
                        {{"least", param.min}, {"most", param.max}});
  }
  if (param.shape == BFSLAB_TABLE)
    return tr_as("type", "rows of {columns} {items}",
                 {{"columns", param.columns}, {"items", items}});
  return one ? items : tr_as("type", "a list of {items}", {{"items", items}});
}

}  // namespace lab
