// The keys that a case may override, from `params` to `expect`.
#include <algorithm>

#include "core/message.hpp"
#include "scenario/map_keys.hpp"
#include "scenario/scenario.hpp"
#include "text/list_reader.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

constexpr std::string_view kFileSuffix = "_file";

StateText read_state_text(const Node& node, std::string_view what) {
  if (!node.is_list()) return {std::string(trim(node.text(what))), node.where()};
  std::vector<std::string> parts;
  for (const Node& item : node.items(what)) {
    const std::string text = read_state_text(item, what).text;
    parts.push_back(item.is_list() ? "[" + text + "]" : text);  // [[], [1]] is not [[1], []]
  }
  return {join(parts, " "), node.where()};
}

std::vector<StateText> read_state_texts(const Node& list, std::string_view what) {
  std::vector<StateText> states;
  for (const Node& item : list.items(what)) {
    StateText state = read_state_text(item, what);
    // Inside [ ], YAML cuts (3, 1) in two at its comma.
    if (!states.empty() && states.back().text.starts_with('(') &&
        !contains(states.back().text, ')')) {
      states.back().text += ", " + state.text;
    } else {
      states.push_back(std::move(state));
    }
  }
  return states;
}

// {mark: a}; for several, also {marks: [a, S]} and {marks: aS}.
std::string read_marks(const Node& node, const std::string& what, bool several) {
  node.allow_keys(what, {"mark", "marks"});
  const Node* plural = node.find("marks");
  if (plural != nullptr && node.find("mark") != nullptr) {
    node.refuse("give 'mark' or 'marks', not both");
  }
  const Node& value = plural != nullptr ? *plural : node.require("mark", what);
  std::string marks;
  for (const Node& item : value.is_list() ? value.items(what) : std::vector{value}) {
    const std::string& text = item.text("'mark'");
    const bool is_run = several && text.size() > 1 && !is_integer(text) &&
                        text.find_first_of(" ,") == std::string::npos;
    if ((text.size() != 1 && !is_run) || !std::all_of(text.begin(), text.end(), is_ascii)) {
      node.refuse("a mark is one ASCII character, not " + in_quotes(text));
    }
    marks += text;
  }
  if (marks.empty() || (marks.size() > 1 && !several)) {
    node.refuse(what + " needs " + (several ? "a mark" : "one mark; for more, add an s to it"));
  }
  return marks;
}

std::optional<Endpoints> read_endpoints(const Node& keys, const std::string& role) {
  const Node* one = keys.find(role);
  const Node* many = keys.find(role + "s");
  if (one != nullptr && many != nullptr)
    many->refuse("give '" + role + "' or '" + role + "s', not both");
  if (one == nullptr && many == nullptr) return std::nullopt;

  const Node& node = one != nullptr ? *one : *many;
  const std::string what = in_quotes(one != nullptr ? role : role + "s");
  Endpoints endpoints{.several = many != nullptr, .where = node.where()};
  if (node.is_map()) {
    endpoints.marks = read_marks(node, what, endpoints.several);
  } else if (many != nullptr && node.is_list()) {
    std::vector<Node> states;
    for (const Node& item : node.items(what)) {
      if (item.is_map()) endpoints.marks += read_marks(item, what, true);
      if (!item.is_map()) states.push_back(item);
    }
    endpoints.states = read_state_texts(Node::of_list(std::move(states), node.where()), what);
  } else {
    endpoints.states = {read_state_text(node, what)};
  }
  return endpoints;
}

// One number, a list, or rows of them.
void add_numbers(const Node& node, const std::string& key, std::vector<std::int64_t>& numbers) {
  if (node.is_list()) {
    for (const Node& item : node.items(key)) add_numbers(item, key, numbers);
    return;
  }
  for (const std::string_view word : split(node.text(in_quotes(key)), " \t\r\n,;[]")) {
    numbers.push_back(read_integer(word, node.where(), in_quotes(key), -1, INT64_MAX));
  }
}

Expectation read_expectation(const Node& node) {
  node.allow_keys("'expect'", {"steps", "unreachable", "path", "layers", "cost", "tolerance",
                               "distances", "depth", "regions", "sizes", "routes"});
  Expectation expect{.where = node.where()};
  if (const Node* steps = node.find("steps")) {
    if (trim(steps->text("'steps'")) == "-1")
      steps->refuse("for no route, write 'unreachable: true'");
    expect.steps = steps->integer("'steps'", 0, INT64_MAX);
  }
  if (const Node* cost = node.find("cost")) expect.cost = cost->integer("'cost'", 0, INT64_MAX);
  if (const Node* tolerance = node.find("tolerance")) {
    if (!expect.cost) tolerance->refuse("'tolerance' is for 'cost'; give that too");
    expect.tolerance = tolerance->integer("'tolerance'", 0, INT64_MAX);
  }
  if (const Node* flag = node.find("unreachable")) expect.unreachable = flag->flag("'unreachable'");
  if (const Node* path = node.find("path")) expect.path = read_state_texts(*path, "'path'");
  if (const Node* layers = node.find("layers")) {
    expect.layers.emplace();
    read_list(*layers, "'layers'", 0, [&](std::string_view item, const Where& where) {
      expect.layers->push_back(read_integer(item, where, "a layer's size", 0, INT64_MAX));
    });
  }
  for (const char* key : {"distances", "depth", "regions", "sizes", "routes"}) {
    if (const Node* given = node.find(key)) add_numbers(*given, key, expect.numbers[key]);
  }
  if (expect.unreachable.value_or(false) && (expect.steps || expect.path || expect.cost)) {
    node.refuse("an unreachable goal has no 'steps', 'cost' or 'path'; keep one or the other");
  }
  return expect;
}

void read_params(const Node& params, const ReadFile& read_file, Setting& setting) {
  for (const Node::Entry& entry : params.entries("'params'")) {
    if (!entry.key.ends_with(kFileSuffix)) {
      setting.params.insert_or_assign(entry.key, entry.value);
      continue;
    }
    const std::string name = entry.key.substr(0, entry.key.size() - kFileSuffix.size());
    if (params.find(name) != nullptr) {
      throw InputError(entry.where, "give '" + name + "' or '" + entry.key + "', not both");
    }
    const Where file = read_file(entry.value.text(in_quotes(entry.key)), entry.where);
    setting.params.insert_or_assign(name, Node::of_text(file.source->text, file));
  }
}

std::string new_marks(const Case& one) {
  std::string marks;
  for (const std::optional<Endpoints>* ends : {&one.start, &one.goal}) {
    for (const char mark : *ends ? (*ends)->all_marks() : "") {
      if (!contains(one.setting->marks, mark)) marks += mark;
    }
  }
  return marks;
}

// What these keys ask for takes the place of whatever is inherited and does not go with it.
void read_question(const Node& keys, Case& one) {
  const Node* ask = keys.find("ask");
  if (ask != nullptr) {
    one.ask = static_cast<Ask>(ask->choice("'ask'", {std::begin(kAskNames), std::end(kAskNames)}));
  }
  if (ask != nullptr && !takes_a_goal(one.ask)) one.goal.reset();
  if (ask != nullptr && one.ask == Ask::kRegions) one.start.reset();
  if (ask != nullptr && one.ask != Ask::kRouteCounts) one.modulus = 0;
  if (auto start = read_endpoints(keys, "start")) one.start = std::move(start);
  if (auto goal = read_endpoints(keys, "goal")) {
    one.goal = std::move(goal);
    one.targets.reset();
    if (ask == nullptr && !takes_a_goal(one.ask)) one.ask = Ask::kRoute;
  }
  if (auto targets = read_endpoints(keys, "target")) one.targets = std::move(targets);
  if (const Node* modulo = keys.find("modulo")) {
    one.modulus = modulo->integer("'modulo'", 2, INT64_MAX);
  }
}

bool changes_setting(const Node& keys) {
  constexpr std::string_view kKeys[] = {"params", "grid",  "grid_file", "size", "generate",
                                        "walls",  "floor", "origin",    "costs"};
  return std::any_of(std::begin(kKeys), std::end(kKeys),
                     [&](std::string_view key) { return keys.find(key) != nullptr; });
}

}  // namespace

std::string Endpoints::all_marks() const {
  std::string all = marks;
  for (const StateText& state : states) {
    if (several && state.text.size() == 1 && !is_digit(state.text[0])) all += state.text;
  }
  return all;
}

const std::vector<std::string>& case_keys() {
  static const std::vector<std::string> keys = {
      "params", "grid",  "grid_file", "size", "generate", "walls",       "floor",
      "origin", "start", "starts",    "goal", "goals",    "walled_ends", "max_depth",
      "expect", "costs", "algorithm", "ask",  "targets",  "modulo"};
  return keys;
}

Algorithm read_algorithm(std::string_view name, const Where& where) {
  constexpr std::string_view kSpellings[] = {" bfs ",
                                             " zeroone zeroonebfs 01 01bfs ",
                                             " dijkstra ",
                                             " astar a* ",
                                             " dfs depthfirst ",
                                             " greedy bestfirst "};
  std::string bare = lowercase(name);
  std::erase_if(bare, [](char c) { return contains(" -_", c); });
  for (std::size_t i = 0; i < std::size(kSpellings); ++i) {
    if (contains(kSpellings[i], " " + bare + " ")) return static_cast<Algorithm>(i);
  }
  throw InputError(
      where, tr("unknown algorithm {name}", {{"name", in_quotes(name)}}) +
                 did_you_mean(name, {std::begin(kAlgorithmNames), std::end(kAlgorithmNames)}));
}

Case read_case(const Case& base, const Node& keys, const ReadFile& read_file) {
  Case one = base;
  one.where = keys.where();
  read_question(keys, one);
  if (const Node* walled = keys.find("walled_ends")) {
    const std::string word = canonical_name(walled->text("'walled_ends'"));
    one.walled_end = word == "start" || word == "goal" ? word : "";
    one.walled_ends = !one.walled_end.empty() || walled->flag("'walled_ends'");
  }
  if (const Node* depth = keys.find("max_depth")) {
    one.max_depth = depth->integer("'max_depth'", 0, INT64_MAX);
  }
  if (const Node* algorithm = keys.find("algorithm")) {
    one.algorithm = read_algorithm(algorithm->text("'algorithm'"), algorithm->where());
  }
  if (const Node* expect = keys.find("expect")) {
    one.expect = std::make_shared<Expectation>(read_expectation(*expect));
  }

  const std::string marks = new_marks(one);
  const std::string target_marks = keys.find("targets") != nullptr ? one.targets->marks : "";
  if (marks.empty() && target_marks.empty() && !changes_setting(keys)) return one;
  Setting setting = *base.setting;
  setting.marks += marks;
  setting.target_marks += target_marks;
  if (const Node* params = keys.find("params")) read_params(*params, read_file, setting);
  if (const Node* origin = keys.find("origin")) {
    setting.origin = static_cast<int>(origin->integer("'origin'", 0, 1));
  }
  read_map_keys(keys, read_file, setting);
  one.setting = std::make_shared<Setting>(std::move(setting));
  return one;
}

}  // namespace lab
