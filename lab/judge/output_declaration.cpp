// The `output` half of a declaration: its templates.
#include <algorithm>

#include "judge/answers/answer.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace lab::judge {
namespace {

using Names = std::vector<std::string>;

const std::string& literal_text(const Node& node, std::string_view what) {
  const std::string& text = node.text(what);
  if (contains(text, "\\n")) node.refuse("\\n is a new line only between double quotes");
  return text;
}

void add_text(Template& pieces, char c) {
  if (pieces.empty() || pieces.back().text.empty()) pieces.emplace_back();
  pieces.back().text += c;
}

// The numbers of `explored` do, since problems differ in whether the start counts.
bool takes_offset(const std::string& name) {
  const auto answers = all_answers();
  return std::any_of(answers.begin(), answers.end(), [&](const Answer* answer) {
    return answer->facts.name == name && answer->facts.outcome == Status::kExplored &&
           dynamic_cast<const NumberAnswer*>(answer) != nullptr;
  });
}

// What follows a placeholder's name: nothing, or ":2" or ":-5".
int read_width(const Node& node, std::string_view text) {
  if (text.empty()) return 0;
  if (text.starts_with(":0")) node.refuse("a width pads with blanks, and cannot begin with 0");
  return static_cast<int>(
      read_integer(text.substr(1), node.where(), "a placeholder's width", -99, 99));
}

Template read_template(const Node& node, std::string_view what, const Names& placeholders) {
  const std::string& text = literal_text(node, what);
  Template pieces;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    const bool doubled = (c == '{' || c == '}') && text[at + 1] == c;
    if (c != '{' || doubled) {
      add_text(pieces, c);
      at += doubled ? 1 : 0;
      continue;
    }
    const std::size_t end = text.find('}', at);
    if (end == std::string::npos) node.refuse("a { is never closed; write {{ to print one");
    const std::string_view inside = std::string_view(text).substr(at + 1, end - at - 1);
    const std::string_view typed = inside.substr(0, inside.find(':'));
    const auto is_known = [&](const std::string& name) {
      return std::find(placeholders.begin(), placeholders.end(), name) != placeholders.end();
    };
    std::string name = canonical_name(typed);
    const std::optional<Amount> shifted = name_with_offset(typed);
    if (!is_known(name) && shifted && takes_offset(shifted->name) && is_known(shifted->name)) {
      name = shifted->text();
    } else if (!is_known(name)) {
      node.refuse("unknown placeholder " + in_quotes(typed) + " in " + std::string(what) +
                  did_you_mean(name, placeholders));
    }
    pieces.push_back({.placeholder = name, .width = read_width(node, inside.substr(typed.size()))});
    at = end;
  }
  return pieces;
}

bool ends_a_line(const Template& pieces) {
  return !pieces.empty() && pieces.back().text.ends_with('\n');
}

ListTemplate read_list_template(const Node* node, const std::string& what,
                                const Names& placeholders, std::string between,
                                const Names& keys = {"each", "between"}) {
  ListTemplate list{{{"", placeholders.front()}}, std::move(between)};
  if (node == nullptr) return list;
  node->allow_keys(what, keys);
  if (const Node* each = node->find("each")) {
    list.each = read_template(*each, "'each'", placeholders);
    if (ends_a_line(list.each)) list.between.clear();
  }
  if (const Node* text = node->find("between")) list.between = literal_text(*text, "'between'");
  return list;
}

ValuesTemplate read_values_template(const Node* node, const ListAnswer& answer) {
  const std::string what = in_quotes(answer.facts.name);
  ValuesTemplate list{
      answer.of_places
          ? read_list_template(node, what, {"value", "state", "row", "col", "level"}, " ",
                               {"each", "between", "between_rows", "unreached", "wall", "start"})
          : read_list_template(node, what, {"value", "region"}, " ", {"each", "between", "order"})};
  list.between_rows = ends_a_line(list.each) ? "" : "\n";
  if (answer.facts.ask != Ask::kDistances) list.unreached = "0";
  if (node == nullptr) return list;
  const auto is_value = [](const Piece& piece) { return piece.placeholder == "value"; };
  if (std::count_if(list.each.begin(), list.each.end(), is_value) != 1)
    node->refuse("'each' must print {value}, once");
  const auto read_word = [&](const char* key, auto& word) {
    if (const Node* text = node->find(key)) word = literal_text(*text, in_quotes(key));
  };
  read_word("between_rows", list.between_rows);
  read_word("unreached", list.unreached);
  read_word("wall", list.wall);
  read_word("start", list.start);
  if (const Node* order = node->find("order")) {
    list.order = static_cast<ValuesTemplate::Order>(
        order->choice("'order'", {"found", "ascending", "descending"}));
  }
  return list;
}

// Without a line's end, one answer would run into the next.
void end_with_new_line(Template& pieces, const Output& output) {
  if (pieces.empty()) return;
  const RouteAnswer* route = pieces.back().route();
  const ListAnswer* list = pieces.back().list();
  const Template& tail = route != nullptr  ? route->form(output).each
                         : list != nullptr ? list->form(output).each
                                           : pieces;
  if (!ends_a_line(tail)) add_text(pieces, '\n');
}

Template read_outcome(const Node& node, const std::string& what, Status outcome,
                      const Names& fields) {
  std::map<std::string, const Answer*> answers;
  Names names;
  for (const Answer* answer : all_answers()) {
    const std::string name(answer->facts.name);
    const bool is_a_field = std::find(fields.begin(), fields.end(), name) != fields.end();
    if (answer->facts.outcome != outcome || (is_a_field && answer->facts.yields_to_a_field))
      continue;
    answers[names.emplace_back(name)] = answer;
  }
  names.insert(names.end(), {"case", "query", "serial"});
  names.insert(names.end(), fields.begin(), fields.end());
  Template pieces = read_template(node, what, names);
  for (Piece& piece : pieces) {
    piece.answer = answers[piece.placeholder];
    if (const std::optional<Amount> shifted = name_with_offset(piece.placeholder)) {
      piece.answer = answers[shifted->name];
      if (piece.answer == nullptr) node.refuse("a value of the input is printed as it was read");
      piece.own = std::make_shared<NumberAnswer>(piece.answer->facts, piece.number()->figure,
                                                 static_cast<int>(shifted->number));
      piece.answer = piece.own.get();
    }
    if (piece.width != 0 && piece.answer != nullptr && piece.number() == nullptr) {
      node.refuse("{" + piece.placeholder + "} is a list; give the width in its 'each'");
    }
  }
  return pieces;
}

template <class Kind>
const Kind* first_answer(const std::optional<Template>& pieces) {
  for (std::size_t i = 0; pieces && i < pieces->size(); ++i) {
    if (const auto* answer = dynamic_cast<const Kind*>((*pieces)[i].answer)) return answer;
  }
  return nullptr;
}

}  // namespace

const NumberAnswer* Output::number(Status outcome) const {
  return first_answer<NumberAnswer>(template_for(outcome));
}

bool Output::prints(const Answer& answer) const {
  const std::optional<Template>& pieces = template_for(answer.facts.outcome);
  return pieces && std::any_of(pieces->begin(), pieces->end(), [&](const Piece& piece) {
           return piece.answer != nullptr && piece.answer->facts.name == answer.facts.name;
         });
}

const RouteAnswer* Output::route() const { return first_answer<RouteAnswer>(found); }
const ListAnswer* Output::list() const { return first_answer<ListAnswer>(explored); }

Output read_output(const Node& node, const Names& fields) {
  node.allow_keys("'output'", {"found", "unreachable", "explored", "path", "moves", "between_cases",
                               "route", "start_is_goal", "no_targets", "heading", "footer",
                               "distances", "routes", "labels", "sizes"});
  Output output{.path = read_list_template(node.find("path"), "'path'",
                                           {"state", "row", "col", "level"}, "\n"),
                .moves = read_list_template(node.find("moves"), "'moves'", {"move"}, ""),
                .where = node.where()};
  for (const Answer* answer : all_answers()) {
    const std::string name(answer->facts.name);
    if (const auto* list = dynamic_cast<const ListAnswer*>(answer))
      output.lists[name] = read_values_template(node.find(name), *list);
  }
  const auto read = [&](const char* key, Status outcome) -> std::optional<Template> {
    const Node* text = node.find(key);
    if (text == nullptr) return std::nullopt;
    Template pieces = read_outcome(*text, in_quotes(key), outcome, fields);
    end_with_new_line(pieces, output);
    return pieces;
  };
  output.found = read("found", Status::kFound);
  output.unreachable = read("unreachable", Status::kUnreachable);
  output.start_is_goal = read("start_is_goal", Status::kUnreachable);  // it has no answers either
  output.explored = read("explored", Status::kExplored);
  output.no_targets = read("no_targets", Status::kUnreachable);
  output.heading = read("heading", Status::kUnreachable).value_or(Template());
  output.footer = read("footer", Status::kUnreachable).value_or(Template());
  if (!output.found && !output.explored) node.refuse("'output' needs 'found' or 'explored'");
  if (const Node* text = node.find("between_cases")) {
    output.between_cases = literal_text(*text, "'between_cases'");
  }
  if (const Node* route = node.find("route")) {
    const std::string word = canonical_name(route->text("'route'"));
    if (word != "any" && word != "first") {
      route->refuse("'route' cannot be " + in_quotes(word) + did_you_mean(word, {"any", "first"}));
    }
    output.first_route = word == "first";
    if (output.first_route && !output.prints_route()) {
      route->refuse("'route' has no effect unless 'found' prints {path} or {moves}");
    }
  }
  return output;
}

}  // namespace lab::judge
