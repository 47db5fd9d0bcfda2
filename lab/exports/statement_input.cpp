// The input section of a statement.
#include <algorithm>
#include <utility>

#include "exports/statement.hpp"
#include "grading/cases/layout.hpp"
#include "text/numbers.hpp"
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
    std::string text = "The input holds one or more cases";
    if (most) text = "The input holds up to " + counted(*most, "case");
    if (single) text = "The input holds one case";
    if (cases.kind == Framing::Kind::kCount) text += ", and its first line says how many";
    if (cases.kind == Framing::Kind::kEof && !single) text += "; read to the end of the file";
    if (cases.kind == Framing::Kind::kUntil) {
      text += ", and then the line " + markup_.code(join(cases.sentinel, " "));
    }
    return text + (single ? ". The case is:" : ". Each case is:");
  }

  std::string operator()(const LineRead& line) const {
    std::vector<std::string> parts;
    for (const Field& field : line.fields) {
      std::string what = items(field);
      if (field.count) what = amount(*field.count) + " values" + brackets(field) + ", each " + what;
      parts.push_back(markup_.code(field.name) + " (" + what + ")");
    }
    if (line.stated) return "A line with " + series(parts) + ".";
    return "The input does not state " + series(parts) + ". What follows shows " +
           (parts.size() > 1 ? "them." : "it.");
  }

  std::string operator()(const ListRead& list) const {
    const Field& field = list.field;
    if (list.layout.rows != ListLayout::Rows::kNone) return edge_rows(list);
    if (field.brackets != Brackets::kNone) {
      return "A line with " + amount(*field.count) + " " + markup_.code(field.name) +
             brackets(field) + ", each with " + items(field) + ".";
    }
    return amount(*field.count) + " lines of " + markup_.code(field.name) + ", each with " +
           items(field) + "." +
           (list.layout.until.empty()
                ? ending(*field.count)
                : " Then comes the line " + markup_.code(join(list.layout.until, " ")) + ".");
  }

  std::string queries() const {
    const Queries& queries = *declaration_.queries;
    if (queries.count) return "Then come " + amount(*queries.count) + " queries. Each is:";
    if (queries.sentinel.empty()) return "Queries follow, to the end of the file. Each is:";
    return "Queries follow, and then the line " + markup_.code(join(queries.sentinel, " ")) +
           ". Each is:";
  }

  std::string operator()(const GridRead& grid) const {
    const std::string numbers =
        grid.numbers ? " Its numbers run " + range(*grid.numbers) + "." : "";
    if (grid.brackets != Brackets::kNone) {
      const char* example = !grid.spaced                         ? R"(["ab","cd"])"
                            : grid.brackets == Brackets::kQuoted ? R"([["a","b"],["c","d"]])"
                                                                 : "[[a,b],[c,d]]";
      return "The map: one line with " + amount(grid.shape[0]) + " rows of " +
             amount(grid.shape[1]) + " cells, in the form " + markup_.code(example) + "." + numbers;
    }
    std::string rows = amount(grid.shape[grid.shape.size() - 2]) + " lines of " +
                       amount(grid.shape.back()) + (grid.spaced ? " cells" : " characters");
    if (grid.spaced) rows += " with blanks between them";
    if (grid.shape.size() == 3) {
      rows = amount(grid.shape[0]) + " levels, each " + rows +
             (grid.level_gaps ? " and then an empty line" : "");
    }
    return "The map: " + rows + "." + numbers + ending(grid.shape[0]);
  }

  // What the values stand for, where their names do not say.
  std::vector<std::string> meanings() const {
    std::vector<std::string> sentences;
    const auto add = [&](const std::string& key, const std::string& value) {
      if (key == "max_depth") sentences.push_back("A route may take at most " + value + " steps.");
      if (key == "start" || key == "goal") sentences.push_back("The " + key + " is " + value + ".");
      if (key == "starts" || key == "goals" || key == "targets")
        sentences.push_back("The " + key + " are " + value + ".");
    };
    for (const Field* field : declaration_.fields()) {
      if (field->name == "max_depth") add(field->name, markup_.code(field->name));
    }
    if (!declaration_.bind) return sentences;
    for (const Node::Entry& entry : declaration_.bind->entries("'bind'")) {
      if (entry.key == "size") {
        sentences.push_back("The board is " + bound(entry.value, " by ") + " cells.");
      }
      const bool is_a_pair = entry.value.is_list() && !entry.key.ends_with('s');
      add(entry.key, is_a_pair ? "(" + bound(entry.value, ", ") + ")" : bound(entry.value, ", "));
    }
    // A description says it in the problem's words; the rule's are better than none.
    const Node* params = declaration_.bind->find("params");
    for (const bfslab_param& param : scenario_.rule->params()) {
      const Node* value = params != nullptr ? params->find(canonical_name(param.name)) : nullptr;
      if (value == nullptr || param.help == nullptr || !scenario_.description.empty()) continue;
      sentences.push_back(markup_.text(param.help) + ": " + bound(*value, ", ") + ".");
    }
    return sentences;
  }

  std::vector<std::string> promises() const {
    const Promises& all = declaration_.promises;
    std::vector<std::string> sentences;
    for (auto first = all.occurs.begin(); first != all.occurs.end();) {
      std::vector<std::string> symbols;
      const std::string how_often = times(*first);
      for (; first != all.occurs.end() && times(*first) == how_often; ++first) {
        symbols.push_back(markup_.code(first->symbol));
      }
      sentences.push_back((symbols.size() > 1 ? "Each of " : "") + series(symbols) + how_often +
                          ".");
    }
    if (all.walled_border) {
      sentences.emplace_back(
          all.goal_in_border ? "The goal is on the border of the map, and the rest of it is wall."
                             : "Every cell on the border of the map is a wall.");
    }
    for (const std::vector<Term>& terms : all.distinct) {
      sentences.push_back("No value comes twice in " + named(terms, "and") + ".");
    }
    for (const auto& [list, terms] : all.leaves_out) {
      sentences.push_back(markup_.code(list) + " never holds " + named(terms, "or") + ".");
    }
    for (const auto& [name, bounds] : all.at_most) {
      std::vector<std::string> names;
      for (const Amount& one : bounds) names.push_back(amount(one));
      sentences.push_back(markup_.code(name) + " is at most " +
                          (names.size() > 1 ? "the greatest of " : "") + series(names) + ".");
    }
    for (const std::string& list : all.simple_graphs) {
      sentences.push_back("None of " + markup_.code(list) +
                          " joins a vertex to itself, and no two join the same pair.");
    }
    for (const std::string& list : all.connected) {
      sentences.push_back("The edges of " + markup_.code(list) +
                          " join all the vertices into one piece.");
    }
    if (const char* promise = scenario_.rule->table().promise) {
      sentences.push_back(markup_.text(printable_line(promise)));
    }
    if (all.unique_route) sentences.emplace_back("There is never more than one shortest route.");
    return sentences;
  }

 private:
  std::string ending(const Amount& lines) const {
    return declaration_.is_unstated(lines)
               ? " An empty line or the end of the file comes after the last."
               : "";
  }

  std::string brackets(const Field& field) const {
    if (field.brackets == Brackets::kNone) return "";
    const bool is_cell = field.each[0].type == Item::Type::kCell;
    const char* form = field.each.size() == 3 && !is_cell ? "[[a,b,c],[d,e,f]]"
                       : field.each.size() > 1 || is_cell ? "[[a,b],[c,d]]"
                                                          : "[a,b]";
    return " in the form " + markup_.code(form) +
           (field.brackets == Brackets::kQuoted ? " but with each value in double quotes" : "");
  }

  std::string edge_row(const ListRead& list) const {
    using Rows = ListLayout::Rows;
    const ListLayout& layout = list.layout;
    const std::vector<Item>& each = list.field.each;
    if (layout.rows == Rows::kMatrix) {
      return "a number for each vertex " + range(each[1].range) + ": " +
             std::to_string(layout.none) + " if no edge leads there, and else " +
             (each.size() > 2    ? "the edge's cost, " + range(each[2].range)
              : layout.none == 1 ? "0"
                                 : "1") +
             (layout.diagonal ? ". For the vertex itself it has " + std::to_string(*layout.diagonal)
                              : "");
    }
    const std::string rest =
        "for each of its edges the other end (" + range(each[1].range) + ")" +
        (each.size() > 2 ? " and then " + items({.each = {each.begin() + 2, each.end()}}) : "");
    if (layout.rows == Rows::kCounted) return "the number of its edges, and then " + rest;
    if (layout.rows == Rows::kNumbered)
      return "the vertex, the number of its edges, and then " + rest;
    return rest + (layout.until.empty() ? ", so it may be empty"
                                        : ", and last " + markup_.code(join(layout.until, " ")));
  }

  std::string edge_rows(const ListRead& list) const {
    constexpr const char* kListed[] = {"",
                                       " An edge is listed for both of its ends, and counted once.",
                                       " An edge is listed only for its lower end."};
    const bool bracketed = list.field.brackets != Brackets::kNone;
    const Range& rows = list.field.each[0].range;
    return "The " + amount(*list.field.count) + " " + markup_.code(list.field.name) +
           (bracketed ? ", on one line" + brackets(list.field) + ", with a row" : ", with a line") +
           " for each vertex " + range(rows) + ". It holds " + edge_row(list) + "." +
           kListed[static_cast<int>(list.layout.listed)] + (bracketed ? "" : ending(rows.high));
  }

  std::string times(const Promises::Occurs& occurs) const {
    if (occurs.in_pairs) return " occurs twice, or not at all";
    const Range& range = occurs.times;
    const std::string least = amount(range.low), most = amount(range.high);
    if (range.high.name.empty() && range.high.number == kAnyNumber) {
      return least == "0" ? " may occur any number of times, or not at all"
                          : " occurs at least " + (least == "1" ? "once" : least + " times");
    }
    if (least != most) return " occurs from " + least + " to " + most + " times";
    if (most == "0") return " never occurs";
    return " occurs exactly " + (most == "1" ? "once" : most + " times");
  }

  std::string named(const std::vector<Term>& terms, const std::string& last_word) const {
    std::vector<std::string> parts;
    for (Term term : terms) {
      for (std::string& part : term) part = is_integer(part) ? part : markup_.code(part);
      parts.push_back(term.size() > 1 ? "(" + join(term, ", ") + ")" : term.front());
    }
    return series(parts, last_word);
  }

  std::string word(const Field& field) const {
    std::vector<std::string> words = layout_.choices_of(field);
    for (std::string& one : words) one = markup_.code(one);
    return words.empty() ? "a word" : "one of the words " + series(words);
  }

  std::string amount(const Amount& amount) const {
    return amount.name.empty() ? std::to_string(amount.number) : markup_.code(amount.text());
  }

  std::string range(const Range& range) const {
    return "from " + amount(range.low) + " to " + amount(range.high);
  }

  std::string cell() const {
    if (declaration_.cell == CellSpelling::kChess) return "a square, such as e2";
    std::vector<std::string> parts = {"row", "column"};
    if (declaration_.dimensions == 3) parts.insert(parts.begin(), "level");
    if (declaration_.cell == CellSpelling::kColRow) std::reverse(parts.begin(), parts.end());
    return "a cell: its " + series(parts);
  }

  std::string items(const Field& field) const {
    std::vector<std::string> parts;
    for (const Item& item : field.each) {
      parts.push_back(item.type == Item::Type::kCell   ? cell()
                      : item.type == Item::Type::kWord ? word(field)
                                                       : "an integer " + range(item.range));
    }
    return join(parts, ", then ");
  }

  std::string bound(const Node& node, const std::string& between) const {
    if (node.is_text()) return markup_.code(node.text("'bind'"));
    std::vector<std::string> parts;
    if (node.is_list()) {
      for (const Node& item : node.items("'bind'")) parts.push_back(bound(item, between));
    } else if (node.is_map()) {
      for (const Node::Entry& entry : node.entries("'bind'")) {
        parts.push_back("the " + markup_.text(entry.key) + " " + bound(entry.value, between));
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
      reads.emplace_back("After the last query, an empty line.");
      break;
    }
    if (declaration.empty_lines[i]) reads.emplace_back("An empty line.");
    if (i < declaration.reads.size()) reads.push_back(std::visit(words, declaration.reads[i]));
  }
  const std::vector<std::string> meanings = words.meanings(), promises = words.promises();
  text += markup.list(reads);
  if (!meanings.empty()) text += markup.paragraph(join(meanings, " "));
  if (!promises.empty()) text += markup.paragraph("You may rely on this:") + markup.list(promises);
  return worded(suite, "input", markup, text);
}

}  // namespace lab::exports
