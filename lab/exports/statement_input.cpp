// The input section of a statement.
#include <algorithm>
#include <utility>

#include "core/message.hpp"
#include "exports/statement.hpp"
#include "grading/cases/layout.hpp"
#include "text/numbers.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace lab::exports {
namespace {

using namespace judge;

class InputWords {
 public:
  InputWords(const grading::Layout& layout, const Markup& markup)
      : layout_(layout),
        scenario_(layout.scenario),
        declaration_(layout.declaration),
        markup_(markup) {}

  std::string framing(std::optional<std::int64_t> most) const {
    const Framing& cases = declaration_.cases;
    if (cases.max_count < INT32_MAX) most = std::min(cases.max_count, most.value_or(INT32_MAX));
    const bool single = cases.kind == Framing::Kind::kOnce || most == 1;
    const std::string holds =
        single ? tr("The input holds one case")
        : most ? tr_n("The input holds up to {n} case", "The input holds up to {n} cases", *most)
               : tr("The input holds one or more cases");
    const char* form = tr_later("{holds}.");
    if (cases.kind == Framing::Kind::kCount)
      form = tr_later("{holds}, and its first line says how many.");
    if (cases.kind == Framing::Kind::kEof && !single)
      form = tr_later("{holds}; read to the end of the file.");
    if (cases.kind == Framing::Kind::kUntil) form = tr_later("{holds}, and then the line {last}.");
    return sentences({tr(form, {{"holds", holds}, {"last", line_of(cases.sentinel)}}),
                      single ? tr("The case is:") : tr("Each case is:")});
  }

  std::string operator()(const LineRead& line) const {
    std::vector<std::string> parts;
    for (const Field& field : line.fields) {
      std::string what = items(field);
      if (field.count) {
        what = tr(field.brackets == Brackets::kNone
                      ? tr_later("{count} values, each {item}")
                      : tr_later("{count} values in the form {form}, each {item}"),
                  {{"count", amount(*field.count)}, {"form", brackets(field)}, {"item", what}});
      }
      parts.push_back(
          tr("{name} ({about})", {{"name", markup_.code(field.name)}, {"about", what}}));
    }
    const std::string values = listed_with_and(parts);
    if (line.stated) return tr("A line with {values}.", {{"values", values}});
    return tr_n("The input does not state {values}. What follows shows it.",
                "The input does not state {values}. What follows shows them.", parts.size(),
                {{"values", values}});
  }

  std::string operator()(const ListRead& list) const {
    const Field& field = list.field;
    if (list.layout.rows != ListLayout::Rows::kNone) return edge_rows(list);
    const bool bracketed = field.brackets != Brackets::kNone;
    std::string lines =
        tr(bracketed ? tr_later("A line with {count} {name} in the form {form}, each with {items}.")
                     : tr_later("{count} lines of {name}, each with {items}."),
           {{"count", amount(*field.count)},
            {"name", markup_.code(field.name)},
            {"form", brackets(field)},
            {"items", items(field)}});
    if (bracketed) return lines;
    if (list.layout.until.empty()) return sentences({lines, ending(*field.count)});
    return sentences(
        {lines, tr("Then comes the line {last}.", {{"last", line_of(list.layout.until)}})});
  }

  std::string queries() const {
    const Queries& queries = *declaration_.queries;
    if (queries.count)
      return tr("Then come {count} queries. Each is:", {{"count", amount(*queries.count)}});
    if (queries.sentinel.empty()) return tr("Queries follow, to the end of the file. Each is:");
    return tr("Queries follow, and then the line {last}. Each is:",
              {{"last", line_of(queries.sentinel)}});
  }

  std::string operator()(const GridRead& grid) const {
    const std::string numbers =
        grid.numbers ? tr("Its numbers run {range}.", {{"range", range(*grid.numbers)}}) : "";
    const std::string rows = amount(grid.shape[grid.shape.size() - 2]),
                      columns = amount(grid.shape.back());
    if (grid.brackets != Brackets::kNone) {
      const char* example = !grid.spaced                         ? R"(["ab","cd"])"
                            : grid.brackets == Brackets::kQuoted ? R"([["a","b"],["c","d"]])"
                                                                 : "[[a,b],[c,d]]";
      return sentences(
          {tr("The map: one line with {rows} rows of {columns} cells, in the form {form}.",
              {{"rows", rows}, {"columns", columns}, {"form", markup_.code(example)}}),
           numbers});
    }
    const std::string lines =
        tr(grid.spaced ? tr_later("{rows} lines of {columns} cells with blanks between them")
                       : tr_later("{rows} lines of {columns} characters"),
           {{"rows", rows}, {"columns", columns}});
    const char* form =
        grid.shape.size() < 3 ? tr_later("The map: {lines}.")
        : grid.level_gaps
            ? tr_later("The map: {levels} levels, each {lines} and then an empty line.")
            : tr_later("The map: {levels} levels, each {lines}.");
    return sentences({tr(form, {{"levels", amount(grid.shape[0])}, {"lines", lines}}), numbers,
                      ending(grid.shape[0])});
  }

  // What the values stand for, where their names do not say.
  std::vector<std::string> meanings() const {
    const std::map<std::string, const char*> forms = {
        {"max_depth", tr_later("A route may take at most {count} steps.")},
        {"start", tr_later("The start is {place}.")},
        {"goal", tr_later("The goal is {place}.")},
        {"starts", tr_later("The starts are {places}.")},
        {"goals", tr_later("The goals are {places}.")},
        {"targets", tr_later("The targets are {places}.")}};
    std::vector<std::string> said;
    const auto add = [&](const std::string& key, const std::string& value) {
      if (forms.contains(key))
        said.push_back(tr(forms.at(key), {{"count", value}, {"place", value}, {"places", value}}));
    };
    for (const Field* field : declaration_.fields()) {
      if (field->name == "max_depth") add(field->name, markup_.code(field->name));
    }
    if (!declaration_.bind) return said;
    for (const Node::Entry& entry : declaration_.bind->entries("'bind'")) {
      if (entry.key == "size") {
        const std::string by = tr_as("between the sides of a board", " by ");
        said.push_back(tr("The board is {size} cells.", {{"size", bound(entry.value, by)}}));
      }
      const bool is_a_pair = entry.value.is_list() && !entry.key.ends_with('s');
      add(entry.key, is_a_pair ? "(" + bound(entry.value, ", ") + ")" : bound(entry.value, ", "));
    }
    // A description says it in the problem's words; the rule's are better than none.
    const Node* params = declaration_.bind->find("params");
    for (const bfslab_param& param : scenario_.rule->params()) {
      const Node* value = params != nullptr ? params->find(canonical_name(param.name)) : nullptr;
      if (value == nullptr || param.help == nullptr || !scenario_.description.empty()) continue;
      said.push_back(tr("{meaning}: {value}.", {{"meaning", markup_.text(help_of(param))},
                                                {"value", bound(*value, ", ")}}));
    }
    return said;
  }

  std::vector<std::string> promises() const {
    const Promises& all = declaration_.promises;
    std::vector<std::string> said;
    for (auto next = all.occurs.begin(); next != all.occurs.end();) {
      std::vector<std::string> symbols;
      const Promises::Occurs& first = *next;
      for (; next != all.occurs.end() && as_often(*next, first); ++next)
        symbols.push_back(markup_.code(next->symbol));
      said.push_back(how_often(symbols, first));
    }
    if (all.walled_border) {
      said.push_back(all.goal_in_border
                         ? tr("The goal is on the border of the map, and the rest of it is wall.")
                         : tr("Every cell on the border of the map is a wall."));
    }
    for (const std::vector<Term>& terms : all.distinct) {
      said.push_back(
          tr("No value comes twice in {values}.", {{"values", listed_with_and(named(terms))}}));
    }
    for (const auto& [list, terms] : all.leaves_out) {
      said.push_back(tr("{list} never holds {values}.",
                        {{"list", markup_.code(list)}, {"values", listed_with_or(named(terms))}}));
    }
    for (const auto& [name, bounds] : all.at_most) {
      std::vector<std::string> names;
      for (const Amount& one : bounds) names.push_back(amount(one));
      said.push_back(tr(names.size() > 1 ? tr_later("{name} is at most the greatest of {bound}.")
                                         : tr_later("{name} is at most {bound}."),
                        {{"name", markup_.code(name)}, {"bound", listed_with_and(names)}}));
    }
    for (const std::string& list : all.simple_graphs) {
      said.push_back(tr("None of {list} joins a vertex to itself, and no two join the same pair.",
                        {{"list", markup_.code(list)}}));
    }
    for (const std::string& list : all.connected) {
      said.push_back(tr("The edges of {list} join all the vertices into one piece.",
                        {{"list", markup_.code(list)}}));
    }
    if (const char* promise = scenario_.rule->table().promise)
      said.push_back(markup_.text(printable_line(tr_rule(promise))));
    if (all.unique_route) said.push_back(tr("There is never more than one shortest route."));
    return said;
  }

 private:
  static bool as_often(const Promises::Occurs& a, const Promises::Occurs& b) {
    return a.in_pairs == b.in_pairs && a.times.low.text() == b.times.low.text() &&
           a.times.high.text() == b.times.high.text();
  }

  std::string line_of(const std::vector<std::string>& words) const {
    return markup_.code(join(words, " "));
  }

  std::string ending(const Amount& lines) const {
    return declaration_.is_unstated(lines)
               ? tr("An empty line or the end of the file comes after the last.")
               : "";
  }

  std::string brackets(const Field& field) const {
    const bool is_cell = field.each[0].type == Item::Type::kCell;
    std::string form = markup_.code(field.each.size() == 3 && !is_cell ? "[[a,b,c],[d,e,f]]"
                                    : field.each.size() > 1 || is_cell ? "[[a,b],[c,d]]"
                                                                       : "[a,b]");
    if (field.brackets != Brackets::kQuoted) return form;
    return tr("{form} but with each value in double quotes", {{"form", form}});
  }

  std::string matrix_row(const ListRead& list) const {
    const ListLayout& layout = list.layout;
    const std::vector<Item>& each = list.field.each;
    const std::string edge = each.size() > 2
                                 ? tr("the edge's cost, {range}", {{"range", range(each[2].range)}})
                             : layout.none == 1 ? "0"
                                                : "1";
    return sentences({tr("It holds a number for each vertex {range}: {none} if no edge leads "
                         "there, and else {edge}.",
                         {{"range", range(each[1].range)}, {"none", layout.none}, {"edge", edge}}),
                      layout.diagonal ? tr("For the vertex itself it has {number}.",
                                           {{"number", *layout.diagonal}})
                                      : ""});
  }

  std::string edge_row(const ListRead& list) const {
    using Rows = ListLayout::Rows;
    const ListLayout& layout = list.layout;
    const std::vector<Item>& each = list.field.each;
    if (layout.rows == Rows::kMatrix) return matrix_row(list);
    const std::string edge =
        tr(each.size() > 2 ? tr_later("the other end ({range}) and then {items}")
                           : tr_later("the other end ({range})"),
           {{"range", range(each[1].range)},
            {"items", items({.each = {each.begin() + 2, each.end()}})}});
    const char* form =
        layout.rows == Rows::kCounted
            ? tr_later("It holds the number of its edges, and then for each of its edges {edge}.")
        : layout.rows == Rows::kNumbered ? tr_later(
                                               "It holds the vertex, the number of its edges, and "
                                               "then for each of its edges {edge}.")
        : layout.until.empty()
            ? tr_later("It holds for each of its edges {edge}, so it may be empty.")
            : tr_later("It holds for each of its edges {edge}, and last {last}.");
    return tr(form, {{"edge", edge}, {"last", line_of(layout.until)}});
  }

  std::string edge_rows(const ListRead& list) const {
    const std::string listings[] = {"",
                                    tr("An edge is listed for both of its ends, and counted once."),
                                    tr("An edge is listed only for its lower end.")};
    const bool bracketed = list.field.brackets != Brackets::kNone;
    const Range& rows = list.field.each[0].range;
    return sentences(
        {tr(bracketed ? tr_later("The {count} {name}, on one line in the form {form}, with a row "
                                 "for each vertex {range}.")
                      : tr_later("The {count} {name}, with a line for each vertex {range}."),
            {{"count", amount(*list.field.count)},
             {"name", markup_.code(list.field.name)},
             {"form", brackets(list.field)},
             {"range", range(rows)}}),
         edge_row(list), listings[static_cast<int>(list.layout.listed)],
         bracketed ? "" : ending(rows.high)});
  }

  std::string how_often(const std::vector<std::string>& symbols,
                        const Promises::Occurs& occurs) const {
    const std::string least = occurs.times.low.text(), most = occurs.times.high.text();
    const char* form = tr_later("{symbol} occurs from {least} to {most} times.");
    if (occurs.in_pairs) {
      form = tr_later("{symbol} occurs twice, or not at all.");
    } else if (most == std::to_string(kAnyNumber)) {
      form = least == "0"   ? tr_later("{symbol} may occur any number of times, or not at all.")
             : least == "1" ? tr_later("{symbol} occurs at least once.")
                            : tr_later("{symbol} occurs at least {least} times.");
    } else if (least == most) {
      form = most == "0"   ? tr_later("{symbol} never occurs.")
             : most == "1" ? tr_later("{symbol} occurs exactly once.")
                           : tr_later("{symbol} occurs exactly {most} times.");
    }
    const std::string symbol =
        symbols.size() == 1 ? symbols[0]
                            : tr("Each of {symbols}", {{"symbols", listed_with_and(symbols)}});
    return tr(form, {{"symbol", symbol},
                     {"least", amount(occurs.times.low)},
                     {"most", amount(occurs.times.high)}});
  }

  std::vector<std::string> named(const std::vector<Term>& terms) const {
    std::vector<std::string> parts;
    for (Term term : terms) {
      for (std::string& part : term) part = is_integer(part) ? part : markup_.code(part);
      parts.push_back(term.size() > 1 ? "(" + join(term, ", ") + ")" : term.front());
    }
    return parts;
  }

  std::string word(const Field& field) const {
    std::vector<std::string> words = layout_.choices_of(field);
    for (std::string& one : words) one = markup_.code(one);
    if (words.empty()) return tr("a word");
    return tr("one of the words {words}", {{"words", listed_with_and(words)}});
  }

  std::string amount(const Amount& amount) const {
    return amount.name.empty() ? std::to_string(amount.number) : markup_.code(amount.text());
  }

  std::string range(const Range& range) const {
    return tr_as("range", "from {low} to {high}",
                 {{"low", amount(range.low)}, {"high", amount(range.high)}});
  }

  std::string cell() const {
    if (declaration_.cell == CellSpelling::kChess) return tr("a square, such as e2");
    const bool solid = declaration_.dimensions == 3;
    if (declaration_.cell == CellSpelling::kColRow) {
      return solid ? tr("a cell: its column, row and level") : tr("a cell: its column and row");
    }
    return solid ? tr("a cell: its level, row and column") : tr("a cell: its row and column");
  }

  std::string items(const Field& field) const {
    std::string text;
    for (const Item& item : field.each) {
      const std::string next = item.type == Item::Type::kCell ? cell()
                               : item.type == Item::Type::kWord
                                   ? word(field)
                                   : tr("an integer {range}", {{"range", range(item.range)}});
      text = text.empty() ? next : tr("{items}, then {item}", {{"items", text}, {"item", next}});
    }
    return text;
  }

  std::string bound(const Node& node, const std::string& between) const {
    if (node.is_text()) return markup_.code(node.text("'bind'"));
    std::vector<std::string> parts;
    if (node.is_list()) {
      for (const Node& item : node.items("'bind'")) parts.push_back(bound(item, between));
    } else if (node.is_map()) {
      for (const Node::Entry& entry : node.entries("'bind'")) {
        parts.push_back(tr("the {kind} {value}", {{"kind", markup_.text(entry.key)},
                                                  {"value", bound(entry.value, between)}}));
      }
    }
    return join(parts, between);
  }

  const grading::Layout& layout_;
  const LoadedScenario& scenario_;
  const Declaration& declaration_;
  const Markup& markup_;
};

}  // namespace

std::string describe_input(const grading::Suite& suite, const Markup& markup) {
  const LoadedScenario& scenario = *suite.scenario;
  const Declaration& declaration = *scenario.declaration;
  const InputWords words(*suite.layout, markup);
  std::string text = markup.paragraph(words.framing(scenario.terms.max_cases));
  std::vector<std::string> reads;
  for (std::size_t i = 0; i < declaration.empty_lines.size(); ++i) {
    if (declaration.queries && i == declaration.queries->first)
      text += markup.list(std::exchange(reads, {})) + markup.paragraph(words.queries());
    if (declaration.queries && i == declaration.reads.size() && declaration.empty_lines[i]) {
      reads.emplace_back(tr("After the last query, an empty line."));
      break;
    }
    if (declaration.empty_lines[i]) reads.emplace_back(tr("An empty line."));
    if (i < declaration.reads.size()) reads.push_back(std::visit(words, declaration.reads[i]));
  }
  const std::vector<std::string> meanings = words.meanings(), promises = words.promises();
  text += markup.list(reads);
  if (!meanings.empty()) text += markup.paragraph(sentences(meanings));
  if (!promises.empty())
    text += markup.paragraph(tr("You may rely on this:")) + markup.list(promises);
  return worded(suite, "input", markup, text);
}

}  // namespace lab::exports
