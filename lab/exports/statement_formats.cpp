// The input and output sections of a statement.
#include <algorithm>
#include <set>

#include "exports/statement.hpp"
#include "text/strings.hpp"

namespace lab::exports {
namespace {

using namespace judge;

class InputWords {
 public:
  InputWords(const Declaration& declaration, const Markup& markup)
      : declaration_(declaration), markup_(markup) {}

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
      if (field.count) what = amount(*field.count) + " values, each " + what;
      parts.push_back(markup_.code(field.name) + " (" + what + ")");
    }
    return "A line with " + series(parts) + ".";
  }

  std::string operator()(const ListRead& list) const {
    return amount(*list.field.count) + " lines of " + markup_.code(list.field.name) +
           ", each with " + items(list.field) + ".";
  }

  std::string operator()(const GridRead& grid) const {
    std::string rows = amount(grid.shape[grid.shape.size() - 2]) + " lines of " +
                       amount(grid.shape.back()) + (grid.spaced ? " cells" : " characters");
    if (grid.spaced) rows += " with blanks between them";
    if (grid.shape.size() == 3) {
      rows = amount(grid.shape[0]) + " levels, each " + rows + " and then an empty line";
    }
    const std::string numbers =
        grid.numbers ? " Its numbers run " + range(*grid.numbers) + "." : "";
    return "The map: " + rows + "." + numbers;
  }

  // What the values stand for, where their names do not say.
  std::string bindings() const {
    std::vector<std::string> sentences;
    if (!declaration_.bind) return "";
    for (const Node::Entry& entry : declaration_.bind->entries("'bind'")) {
      if (entry.key == "size") {
        sentences.push_back("The board is " + bound(entry.value, " by ") + " cells, all open.");
        continue;
      }
      for (const Node::Entry& one :
           entry.key == "params" ? entry.value.entries("'params'") : std::vector{entry}) {
        sentences.push_back(markup_.code(one.key) + " is given by " + bound(one.value, ", ") + ".");
      }
    }
    return markup_.paragraph(join(sentences, " "));
  }

 private:
  static std::string series(std::vector<std::string> parts) {
    std::string last = parts.back();
    parts.pop_back();
    return parts.empty() ? last : join(parts, ", ") + " and " + last;
  }

  std::string amount(const Amount& amount) const {
    return amount.name.empty() ? std::to_string(amount.number) : markup_.code(amount.name);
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
                      : item.type == Item::Type::kWord ? "a word"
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

  const Declaration& declaration_;
  const Markup& markup_;
};

std::string spacing(const std::string& text, const Markup& markup) {
  if (text.empty()) return "nothing";
  if (text == "\n") return "a line break";
  return text == " " ? "a blank" : markup.code(printable_line(text));
}

std::string list_form(const ListTemplate& list, const Markup& markup) {
  const std::string each = shown(list.each);
  const std::string form = list.each.size() > 1 && trim(each) != shown({list.each[0]})
                               ? ", written as " + markup.code(printable_line(each))
                               : "";
  if (each.ends_with('\n') || list.between == "\n") return form + ", one a line";
  return form + ", with " + spacing(list.between, markup) + " between them";
}

std::string meaning_of(const std::string& placeholder, const Output& output, const Markup& markup) {
  if (placeholder == "steps") return "the fewest steps from the start to the goal";
  if (placeholder == "cells") return "the number of places on a shortest route, both ends included";
  if (placeholder == "case") return "the number of the case, from 1";
  if (placeholder == "visited") return "how many places can be reached, the start included";
  if (placeholder == "depth") return "the most steps that any place within reach needs";
  if (placeholder == "path") {
    return "the places on a shortest route, from the start to the goal with both included" +
           list_form(output.path, markup);
  }
  if (placeholder == "moves") {
    return "the names of the moves of a shortest route" + list_form(output.moves, markup);
  }
  return "the value of " + markup.code(placeholder) + " in the input";
}

}  // namespace

std::string shown(const Template& pieces) {
  std::string text;
  for (const Piece& piece : pieces) {
    text += piece.placeholder.empty() ? piece.text : "<" + piece.placeholder + ">";
  }
  return text;
}

std::string describe_input(const grading::Suite& suite, const Markup& markup) {
  const Declaration& declaration = *suite.scenario->declaration;
  const InputWords words(declaration, markup);
  std::vector<std::string> reads;
  for (const Read& read : declaration.reads) reads.push_back(std::visit(words, read));
  return markup.paragraph(words.framing(suite.scenario->terms.max_cases)) + markup.list(reads) +
         words.bindings();
}

std::string describe_output(const Output& output, const Markup& markup) {
  std::string text;
  std::vector<std::string> notes;
  std::set<std::string> explained;
  const auto add = [&](const std::string& when, const std::optional<Template>& pieces) {
    if (!pieces) return;
    text += markup.paragraph(when + (pieces->empty() ? ", print nothing." : ", print:"));
    if (!pieces->empty()) text += markup.block(shown(*pieces));
    for (const Piece& piece : *pieces) {
      if (piece.placeholder.empty() || !explained.insert(piece.placeholder).second) continue;
      notes.push_back(markup.code(shown({piece})) + " stands for " +
                      meaning_of(piece.placeholder, output, markup) + ".");
    }
  };
  add(output.unreachable ? "If a case has a route to the goal" : "For each case", output.found);
  add("If there is no route", output.unreachable);
  add(output.found ? "If a case has no goal" : "For each case", output.explored);
  if (output.prints_route()) notes.emplace_back("Of several shortest routes, any one is accepted.");
  if (output.found && !output.unreachable) notes.emplace_back("Every case has a route.");
  if (output.between_cases == "\n") {
    notes.emplace_back("Print an empty line between the answers to two cases.");
  } else if (!output.between_cases.empty()) {
    notes.push_back("Print " + spacing(output.between_cases, markup) +
                    " between the answers to two cases.");
  }
  return text + markup.list(notes);
}

}  // namespace lab::exports
