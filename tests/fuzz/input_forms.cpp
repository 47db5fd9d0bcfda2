// Judge input that shows its own size. The first byte picks the form. Whatever is read must be
// written in a way that reads back the same.
#include <cstdlib>
#include <vector>

#include "fuzzing.hpp"
#include "judge/input_reader.hpp"
#include "judge/input_writer.hpp"
#include "loader/rule_loader.hpp"
#include "loader/yaml_tree.hpp"
#include "text/numbers.hpp"

namespace {

using namespace lab;

std::vector<std::string> forms() {
  std::vector<std::string> reads;
  for (const std::string sizes :
       {"ints: {n: [0, 9]}, unstated: {m: [0, 99]}", "unstated: {n: [1, 9], m: [0, 99]}"}) {
    for (const char* layout :
         {"counted", "numbered, listed: lower", "plain, until: 0",
          "plain, brackets: true, listed: both", "plain", "matrix, diagonal: 1, listed: both",
          "matrix, none: -1, brackets: true"}) {
      for (const char* cost : {"", ", [2, 9]"}) {
        reads.push_back("read: [" + sizes + ", lines: {edges: {count: m, each: [[1, n], [1, n]" +
                        cost + "], rows: " + layout + "}}]");
      }
    }
  }
  const std::string sides = "read: [unstated: {h: [1, 9], w: [1, 9]}, grid: {shape: [h, w]";
  for (const char* rest :
       {", numbers: [-1, 9]}]", ", numbers: [0, 99], brackets: true}]",
        ", numbers: [0, 1]}], queries: {until: [0, 0], read: [line: {start: cell}]}"}) {
    reads.push_back(sides + rest);
  }
  for (const char* list :
       {"lines: {_x: {count: m, each: [cell, [0, 9]], until: -1}}",
        "lines: {_x: {count: m, each: cell}}", "line: {_x: {count: m, each: [0, 9]}}",
        "line: {_x: {count: m, each: cell, brackets: true}, _y: [0, 9]}"}) {
    reads.push_back(std::string("read: [unstated: {m: [1, 99]}, ") + list + "]");
  }
  return reads;
}

std::string rewritten(const judge::Declaration& declaration, const std::string& text) {
  judge::InputReader reader(declaration, {}, judge::bytes_of(text), "fuzz");
  std::vector<judge::CaseInput> cases;
  while (auto one = reader.next()) cases.push_back(std::move(*one));
  // The binder refuses any other symbol in these maps, so none is ever written.
  for (const judge::CaseInput& one : cases) {
    for (std::size_t i = 0; one.map && i < one.map->grid->size(); ++i) {
      if (!is_integer(one.map->grid->symbol(i))) throw InputError(one.where, "no number");
    }
  }
  return judge::write_input(declaration, 0, cases);
}

}  // namespace

void fuzz(const std::string& text) {
  static const auto declarations = [] {
    const std::shared_ptr<const Rule> rule = load_rule("graph", {}, {});
    std::vector<judge::Declaration> all;
    for (const std::string& form : forms()) {
      const Node node = parse_yaml("form", "input: {cases: eof, " + form + "}\noutput: {found: x}");
      all.push_back(judge::read_declaration(node, *rule));
    }
    return all;
  }();
  if (text.empty()) return;
  const judge::Declaration& declaration =
      declarations[static_cast<unsigned char>(text[0]) % declarations.size()];
  const std::string written = rewritten(declaration, text.substr(1));
  try {
    if (rewritten(declaration, written) != written) std::abort();
  } catch (const InputError&) {
    std::abort();
  }
}
