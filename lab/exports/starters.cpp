// The templates hold what every problem shares. This words the rest in each language.
#include "exports/starters.hpp"

#include <algorithm>

#include "core/message.hpp"
#include "exports/single_file.hpp"
#include "exports/starter.hpp"
#include "text/strings.hpp"
#include "views/json.hpp"

namespace lab::exports {
namespace {

using namespace judge;

std::string uppercase(std::string text) {
  for (char& c : text) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
  return text;
}

// "max_jump" as "kMaxJump".
std::string cpp_constant_name(const std::string& name) {
  std::string constant = "k";
  for (const std::string_view word : split(name, "_")) {
    constant += uppercase({word[0]}) + std::string(word.substr(1));
  }
  return constant;
}

std::string quoted_words(std::vector<std::string> words, std::string (*quoted)(std::string_view)) {
  for (std::string& word : words) word = quoted(word);
  return join(words, ", ");
}

class CppStarter final : public Starter {
 public:
  using Starter::Starter;

 private:
  static std::string type_of(const Item& item) {
    if (item.type != Item::Type::kInteger) {
      return item.type == Item::Type::kCell ? "Cell" : "std::string";
    }
    return "long long";
  }

  std::string indent() const { return std::string(2 * depth_, ' '); }
  void statement(const std::string& text) override { reads_ += indent() + text + ";\n"; }
  void local(const std::string& name, const std::string& value) override {
    statement((contains(value, ".size()") ? "long long " : "auto ") + name + " = " + value);
  }
  void open(const std::string& head) {
    reads_ += indent() + head + " {\n";
    ++depth_;
  }
  void open_range(const std::string& name, const std::string& first,
                  const std::string& last) override {
    open("for (long long " + name + " = " + first + "; " + name + " <= " + last + "; ++" + name +
         ")");
  }
  void open_while(const std::string& condition) override { open("while (" + condition + ")"); }
  void open_if(const std::string& condition) override { open("if (" + condition + ")"); }
  void close() override {
    --depth_;
    reads_ += indent() + "}\n";
  }
  void open_queries() override { members_ += "  std::vector<Query> queries;\n"; }
  std::string size_of(const std::string& list) const override { return list + ".size()"; }
  std::string divided(const std::string& number, std::size_t by) const override {
    return by == 1 ? number : number + " / " + std::to_string(by);
  }
  std::string appended(const std::string& list, const std::string& values) const override {
    return list + ".push_back(" + (contains(values, ',') ? "{" + values + "}" : values) + ")";
  }
  std::string word_list(const std::vector<std::string>& words) const override {
    return "{" + quoted_words(words, cpp_string) + "}";
  }
  std::string none_of(const std::string& condition) const override { return "!" + condition; }
  std::string query_type(const std::string& members) const override {
    return "struct Query {\n" + members + "};\n\n";
  }

  void declare(const Field& field) override {
    std::vector<std::string> types;
    for (const Item& item : field.each) types.push_back(type_of(item));
    const std::string type = types.size() > 1 ? "std::tuple<" + join(types, ", ") + ">" : types[0];
    members_ += "  " + (field.count ? "std::vector<" + type + ">" : type) + " " +
                variable(field.name) + ";\n";
  }

  void read_field(const Field& field) override {
    const std::string name = member(field.name), calls = read_calls(field);
    statement(field.count ? "for (int i = 0; i < " + amount(*field.count) + "; ++i) " +
                                appended(name, calls)
                          : name + " = " + (field.each.size() > 1 ? "{" + calls + "}" : calls));
  }

  void add_grid(const GridRead& grid) override {
    constexpr const char* kParts[] = {"level", "row", "cell"};
    const std::size_t depth = grid.shape.size() - (grid.spaced ? 0 : 1);
    std::string type = "std::string", whole = owner_ + "grid", indent = this->indent(), closing;
    for (std::size_t i = 0; i < depth; ++i) {
      const std::string part = kParts[3 - grid.shape.size() + i];
      type = "std::vector<" + type + ">";
      reads_ += indent + whole + ".resize(" + amount(grid.shape[i]) + ");\n" + indent +
                "for (auto& " + part + " : " + whole + ") ";
      whole = part;
      if (i + 1 == depth) break;
      reads_ += "{\n";
      closing = indent + "}\n" + closing;
      indent += "  ";
    }
    reads_ += whole + " = read_word();\n" + closing;
    const char* indices = grid.shape.size() == 3 ? "[level][row][col]" : "[row][col]";
    members_ +=
        "  " + type + " grid;  // " + tr("{indices}, from 0", {{"indices", indices}}) + "\n";
  }

  std::string constant(const FixedValue& fixed) const override {
    std::string name = cpp_constant_name(fixed.name);
    if (fixed.shape != FixedValue::Shape::kOne) name += "[]";
    if (fixed.shape == FixedValue::Shape::kTable) {
      name += "[" + std::to_string(fixed.rows[0].size()) + "]";
    }
    return (fixed.about.empty() ? "" : "// " + remark(fixed.about) + "\n") +
           (fixed.integers ? "const long long " : "const char* const ") + name + " = " +
           literal_rows(fixed, cpp_string, {"{", "}"}) + ";\n\n";
  }

  std::string cell_reader() const override {
    std::string reads;
    for (const std::string& part : cell_parts()) reads += "  cell." + part + " = read_int();\n";
    if (declaration_.cell == CellSpelling::kChess) {
      reads = "  const std::string square = read_word();  // " + tr("a1 is row 0, column 0") +
              "\n"
              "  cell.row = std::stoi(square.substr(1)) - 1;\n"
              "  cell.col = square[0] - 'a';\n";
    }
    return std::string("struct Cell {\n  int ") + (declaration_.dimensions == 3 ? "level, " : "") +
           "row, col;\n};\n\nCell read_cell() {\n  Cell cell;\n" + reads + "  return cell;\n}\n\n";
  }

  std::string loop() const override {
    const Framing::Kind kind = declaration_.cases.kind;
    if (kind == Framing::Kind::kOnce) return "  solve(read_case(), 1);\n";
    const bool counted = kind == Framing::Kind::kCount;
    std::string more = counted ? "number <= cases" : "has_words(1)";
    if (kind == Framing::Kind::kUntil) more = until(declaration_.cases.sentinel);
    return std::string(counted ? "  const long long cases = read_int();\n" : "") +
           "  for (int number = 1; " + more + "; ++number) solve(read_case(), number);\n";
  }
};

class PythonStarter final : public Starter {
 public:
  using Starter::Starter;

 private:
  void statement(const std::string& text) override {
    reads_ += std::string(4 * depth_, ' ') + text + "\n";
  }
  void local(const std::string& name, const std::string& value) override {
    statement(name + " = " + value);
  }
  void open(const std::string& head) {
    statement(head + ":");
    ++depth_;
  }
  void open_range(const std::string& name, const std::string& first,
                  const std::string& last) override {
    open("for " + name + " in range(" + first + ", " + last + " + 1)");
  }
  void open_while(const std::string& condition) override { open("while " + condition); }
  void open_if(const std::string& condition) override { open("if " + condition); }
  void close() override { --depth_; }
  void open_queries() override {
    members_ += "    queries: list[Query]\n";
    statement("c.queries = []");
  }
  std::string size_of(const std::string& list) const override { return "len(" + list + ")"; }
  std::string divided(const std::string& number, std::size_t by) const override {
    return by == 1 ? number : number + " // " + std::to_string(by);
  }
  std::string appended(const std::string& list, const std::string& values) const override {
    return list + ".append(" + (contains(values, ',') ? "(" + values + ")" : values) + ")";
  }
  std::string word_list(const std::vector<std::string>& words) const override {
    return "[" + quoted_words(words, json_string) + "]";
  }
  std::string none_of(const std::string& condition) const override { return "not " + condition; }
  std::string query_type(const std::string& members) const override {
    return "class Query:\n" + members + "\n\n";
  }
  void begin_list(const std::string& list) override { statement(list + " = []"); }

  std::string repeated(const std::string& value, const Amount& count) const {
    return "[" + value + " for _ in range(" + amount(count) + ")]";
  }

  void declare(const Field& field) override {
    std::vector<std::string> types;
    for (const Item& item : field.each) {
      types.emplace_back(item.type == Item::Type::kCell   ? "Cell"
                         : item.type == Item::Type::kWord ? "str"
                                                          : "int");
    }
    const std::string type = types.size() > 1 ? "tuple[" + join(types, ", ") + "]" : types[0];
    members_ +=
        "    " + variable(field.name) + ": " + (field.count ? "list[" + type + "]" : type) + "\n";
  }

  void read_field(const Field& field) override {
    const std::string value =
        field.each.size() > 1 ? "(" + read_calls(field) + ")" : read_calls(field);
    local(member(field.name), field.count ? repeated(value, *field.count) : value);
  }

  void add_grid(const GridRead& grid) override {
    std::string type = "str", value = "read_word()";
    for (auto side = grid.shape.rbegin() + (grid.spaced ? 0 : 1); side != grid.shape.rend();
         ++side) {
      type = "list[" + type + "]";
      value = repeated(value, *side);
    }
    members_ += "    grid: " + type + "\n";
    local(owner_ + "grid", value);
  }

  std::string constant(const FixedValue& fixed) const override {
    return (fixed.about.empty() ? "" : "# " + remark(fixed.about) + "\n") + uppercase(fixed.name) +
           " = " + literal_rows(fixed, json_string, {"[", "]"}) + "\n\n";
  }

  std::string cell_reader() const override {
    std::vector<std::string> parts = cell_parts();
    for (std::string& part : parts) part += "=read_int()";
    std::string body = "    return Cell(" + join(parts, ", ") + ")\n";
    if (declaration_.cell == CellSpelling::kChess) {
      body = "    square = read_word()  # " + tr("a1 is row 0, column 0") +
             "\n"
             "    return Cell(row=int(square[1:]) - 1, col=ord(square[0]) - ord(\"a\"))\n";
    }
    return std::string("class Cell(NamedTuple):\n") +
           (declaration_.dimensions == 3 ? "    level: int\n" : "") +
           "    row: int\n    col: int\n\n\ndef read_cell() -> Cell:\n" + body + "\n\n";
  }

  std::string loop() const override {
    const Framing::Kind kind = declaration_.cases.kind;
    if (kind == Framing::Kind::kOnce) return "    solve(read_case(), 1)\n";
    const std::string solve = "        solve(read_case(), number)\n";
    if (kind == Framing::Kind::kCount) {
      return "    for number in range(1, read_int() + 1):\n" + solve;
    }
    const std::string more =
        kind == Framing::Kind::kEof ? "words" : until(declaration_.cases.sentinel);
    return "    number = 0\n    while " + more + ":\n        number += 1\n" + solve;
  }
};

}  // namespace

std::string cpp_starter(const grading::Suite& suite) {
  // Without the byte-order mark Visual C++ reads the machine's old code page, in which a comment
  // can swallow its line's end.
  return (spoken_language().code == "en" ? "" : "\xEF\xBB\xBF") + CppStarter(suite).write("cpp");
}

std::string python_starter(const grading::Suite& suite) { return PythonStarter(suite).write("py"); }

}  // namespace lab::exports
