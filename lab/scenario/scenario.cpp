#include "scenario/scenario.hpp"

#include <algorithm>

#include "core/message.hpp"
#include "scenario/in_language.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

std::vector<std::string> with_case_keys(std::vector<std::string> keys) {
  keys.insert(keys.end(), case_keys().begin(), case_keys().end());
  return keys;
}

// Checked before anything else, since a newer format may have keys that we do not know.
void check_format(const Node& root) {
  const Node* node = root.find("format");
  if (node == nullptr) return;
  const std::int64_t format = node->integer("'format'", 1, INT32_MAX);
  if (format <= kScenarioFormat) return;
  node->refuse("this scenario is in format " + std::to_string(format) +
               ", but this bfslab reads up to format " + std::to_string(kScenarioFormat) +
               "; get a newer bfslab");
}

std::string prose(const Node& map, const std::string& key,
                  const std::string& language = spoken_language().code) {
  const Node* node = map.find(key);
  if (node == nullptr) return "";
  node = &in_language(*node, key, language);
  if (node->kind() == Node::Kind::kEmpty && !contains(node->where().quote(), '#')) return "";
  const std::string& text = node->text(in_quotes(key));
  const std::string_view core = trim(text);
  if (!contains(core, '\n')) return std::string(core);
  const std::size_t start = core.data() - text.data();
  const std::size_t line_start = text.rfind('\n', start) + 1;  // the indentation may be meant
  return text.substr(line_start, start + core.size() - line_start);
}

std::vector<Case> read_cases(const Case& base, const Node& list, const ReadFile& read_file) {
  const std::vector<Node>& items = list.items("'cases'");
  if (items.empty()) list.refuse("'cases' is empty; list at least one, or leave the key out");
  check_case_count(items.size(), list.where());
  const std::vector<std::string> keys = with_case_keys({"name"});
  std::vector<Case> cases;
  for (const Node& item : items) {
    item.allow_keys(tr_later("a case"), keys);
    Case& one = cases.emplace_back(read_case(base, item, read_file));
    one.name = prose(item, "name", "en");
    if (std::string spoken = prose(item, "name"); spoken != one.name)
      one.translated_name = std::move(spoken);
    if (one.name.empty()) one.name = "case " + std::to_string(cases.size());
  }
  return cases;
}

// What the top-level keys start from.
Case default_case(const Node& root) {
  const Node* judge = root.find("judge");
  const Node* cell = judge != nullptr ? judge->find("cell") : nullptr;
  const bool chess = cell != nullptr && canonical_name(cell->text("'cell'")) == "chess";
  return {.name = "case 1", .setting = std::make_shared<Setting>(Setting{.chess = chess})};
}

}  // namespace

std::string Case::label() const {
  if (!translated_name.empty()) return translated_name;
  // The names that the lab gives are "case 2" and "case 2, query 5".
  const std::vector<std::string_view> words = split(name, " ,");
  if (words.size() < 2 || words[0] != "case" || !is_integer(words[1])) return name;
  if (words.size() == 4 && words[2] == "query")
    return tr("case {case}, query {query}", {{"case", words[1]}, {"query", words[3]}});
  return words.size() == 2 ? tr("case {case}", {{"case", words[1]}}) : name;
}

Scenario read_scenario(std::string name, const Node& root, const ReadFile& read_file) {
  if (!root.is_map()) {
    root.refuse(
        tr("this is not a scenario, which is 'key: value' lines such as 'rule: grid4'; to use a "
           "file that holds only a map, name it in one with 'grid_file'"));
  }
  check_format(root);
  root.allow_keys(tr_later("the scenario"),
                  with_case_keys({"format", "title", "source", "description", "rule", "cases",
                                  "judge", "assignment"}));
  const Node& rule = root.require("rule", tr_later("a scenario"));
  Scenario scenario{.name = std::move(name),
                    .title = prose(root, "title"),
                    .source = prose(root, "source"),
                    .description = prose(root, "description"),
                    .english_title = prose(root, "title", "en"),
                    .rule_name = std::string(trim(rule.text("'rule'"))),
                    .where = root.where(),
                    .rule_where = rule.where(),
                    .base = read_case(default_case(root), root, read_file)};
  const Node* cases = root.find("cases");
  scenario.cases =
      cases != nullptr ? read_cases(scenario.base, *cases, read_file) : std::vector{scenario.base};
  if (const Node* judge = root.find("judge")) scenario.judge = *judge;
  if (const Node* assignment = root.find("assignment")) scenario.assignment = *assignment;
  return scenario;
}

}  // namespace lab
