#include "exports/starter.hpp"

#include <algorithm>
#include <utility>

#include "core/message.hpp"
#include "exports/package.hpp"
#include "exports/statement.hpp"
#include "text/strings.hpp"
#include "views/wording.hpp"

namespace lab::exports {
namespace {

using namespace judge;

// The keywords and macros of either language, and the name that the map takes.
constexpr std::string_view kReservedWords =
    " alignas alignof and and_eq as asm assert async auto await bitand bitor bool break case catch"
    " char class co_await co_return co_yield compl concept const const_cast consteval constexpr"
    " constinit continue decltype def default del delete do double dynamic_cast elif else enum "
    "errno"
    " except explicit export extern false finally float for friend from global goto grid if import"
    " in inline int is lambda linux list long mutable namespace new noexcept nonlocal not not_eq"
    " nullptr operator or or_eq pass private protected public queries raise register "
    "reinterpret_cast"
    " requires return short signed sizeof static static_assert static_cast stderr stdin stdout str"
    " struct switch template this thread_local throw true try tuple typedef typeid typename typeof"
    " union unix unsigned using virtual void volatile wchar_t while with xor xor_eq yield ";

}  // namespace

// A backslash at its end would carry a C++ comment on into the next line.
std::string remark(std::string_view text) {
  std::string line = printable_line(text);
  std::replace(line.begin(), line.end(), '\\', '/');
  return line;
}

namespace {

// Only comments are translated. A Windows console would garble what a program printed in UTF-8.
std::string fill_starter(const std::string& name, std::map<std::string, std::string> values = {}) {
  const std::map<std::string, std::string> comments = {
      {"ABOUT", tr("This reads the input that statement.html describes. Your part is solve(), near "
                   "the end.")},
      {"ABOUT_SOLVE", tr("Prints the answer to one case. Cases are numbered from 1.")},
      {"TODO_CPP", tr("TODO: search, and print the answer to std::cout.")},
      {"TODO_PY", tr("TODO: search, and print the answer.")},
      {"ABOUT_TAKEN", tr("taken from the input, and not yet used")},
      {"ABOUT_UNUSED", tr("the input that is not yet used")},
      {"ABOUT_WORD_LINES", tr("the line of each")},
      {"ABOUT_LINES", tr("The words of each of the next lines, empty ones too.")},
      {"ABOUT_BLOCK", tr("Up to an empty line, or the end.")},
      {"ABOUT_BRACKETS", tr("[[1,2],[3]] has two rows, and so has [1,2].")},
      {"ABOUT_PUT_BACK", tr("Makes these words the next to be read, and says how many they are.")}};
  for (const auto& [key, comment] : comments) values[key] = remark(comment);
  return fill_template("handout/" + name + ".in", values);
}

}  // namespace

std::string Starter::write(const std::string& ending) {
  for (std::size_t i = 0; i < declaration_.shared_reads(); ++i) add_read(declaration_.reads[i]);
  const std::string query = declaration_.queries ? add_queries() : "";
  std::string constants;
  for (const FixedValue& fixed : fixed_values_of(suite_)) constants += constant(fixed);
  const bool by_rows = contains(reads_, "put_back(");
  return fill_starter("starter." + ending,
                      {{"TITLE", remark(printable_line(title_of(*suite_.scenario)))},
                       {"CONSTANTS", constants},
                       {"WORDS", fill_starter((by_rows ? "rows." : "words.") + ending)},
                       {"CELL", (contains(reads_, "read_cell()") ? cell_reader() : "") + query},
                       {"MEMBERS", members_},
                       {"READS", reads_},
                       {"LOOP", loop()}});
}

// Returns their type.
std::string Starter::add_queries() {
  const Queries& queries = *declaration_.queries;
  open_queries();
  const std::string shared = std::exchange(members_, "");
  if (queries.count) open_range("query", "1", amount(*queries.count));
  if (!queries.count)
    open_while(queries.sentinel.empty() ? "has_words(1)" : until(queries.sentinel));
  local("q", "Query()");
  owner_ = "q.";
  for (std::size_t i = queries.first; i < declaration_.reads.size(); ++i)
    add_read(declaration_.reads[i]);
  statement(appended("c.queries", "q"));
  close();
  skip(queries.sentinel);
  return query_type(std::exchange(members_, shared));
}

void Starter::add_read(const Read& read) {
  for (const Field* field : fields_of(read)) declare(*field);
  if (const auto* grid = std::get_if<GridRead>(&read)) {
    measure_grid(*grid);
    add_grid(*grid);
  } else if (const auto* list = std::get_if<ListRead>(&read)) {
    if (list->layout.rows != ListLayout::Rows::kNone) return add_edge_rows(*list);
    add_list(list->field, list->layout.until, false);
  } else if (const auto& line = std::get<LineRead>(read); line.stated) {
    for (const Field& field : line.fields) add_list(field, {}, true);
  }
}

// What shows its own size is taken as rows, measured, and put back to be read as usual.
std::string Starter::take_rows(const std::string& name, const std::string& call) {
  local(name + "_rows", call);
  return name + "_rows";
}

void Starter::add_list(const Field& field, const std::vector<std::string>& sentinel, bool a_line) {
  const bool bracketed = field.brackets != Brackets::kNone;
  if (!bracketed && !(field.count && is_unknown(*field.count))) return read_field(field);
  const std::string rows = take_rows(
      variable(field.name), bracketed          ? "read_brackets()"
                            : a_line           ? "read_rest_of_line()"
                            : sentinel.empty() ? "read_block()"
                                               : "read_until(" + word_list(sentinel) + ")");
  std::size_t width = 0;
  for (const Item& item : field.each) {
    const bool spread = item.type == Item::Type::kCell && declaration_.cell != CellSpelling::kChess;
    width += spread ? declaration_.dimensions : 1;
  }
  const std::string words = "put_back(" + rows + ")";
  if (!is_unknown(*field.count)) statement(words);
  measure(*field.count, width > 1 ? divided(words, width) : words);
  read_field(field);
}

void Starter::measure_grid(const GridRead& grid) {
  const bool bracketed = grid.brackets != Brackets::kNone;
  if (!bracketed && !is_unknown(grid.shape[0]) && !is_unknown(grid.shape[1])) return;
  const std::string rows =
      take_rows("grid", bracketed                   ? "read_brackets()"
                        : is_unknown(grid.shape[0]) ? "read_block()"
                                                    : "read_lines(" + amount(grid.shape[0]) + ")");
  measure(grid.shape[0], size_of(rows));
  measure(grid.shape[1], size_of(rows + (grid.spaced ? "[0]" : "[0][0]")));
  statement("put_back(" + rows + ")");
}

void Starter::add_edge_rows(const ListRead& list) {
  using Rows = ListLayout::Rows;
  const Field& field = list.field;
  const ListLayout& layout = list.layout;
  const Range &from = field.each[0].range, &to = field.each[1].range;
  const bool bracketed = field.brackets != Brackets::kNone;
  const bool by_lines = layout.rows == Rows::kPlain && layout.until.empty();
  const std::string first = amount(from.low), edges = member(field.name);
  std::string rows;
  if (bracketed || by_lines || is_unknown(from.high)) {
    rows = take_rows(variable(field.name),
                     bracketed ? "read_brackets()"
                     : is_unknown(from.high)
                         ? "read_block()"
                         : "read_lines(" + amount(from.high) + " - " + first + " + 1)");
    measure(from.high, size_of(rows) + " + " + first + " - 1");
    statement("put_back(" + rows + ")");
  }
  begin_list(edges);
  open_range("vertex", first, amount(from.high));
  if (layout.rows == Rows::kMatrix) {
    open_range("other", amount(to.low), amount(to.high));
    local("entry", "read_int()");
    open_if("entry != " + std::to_string(layout.none) +
            (layout.diagonal ? " and vertex != other" : ""));
    statement(appended(edges, field.each.size() > 2 ? "vertex, other, entry" : "vertex, other"));
    close();
  } else {
    if (layout.rows == Rows::kNumbered) statement("read_int()");
    if (layout.until.empty()) {
      local("count",
            by_lines ? divided(size_of(rows + "[vertex - " + first + "]"), field.each.size() - 1)
                     : "read_int()");
      open_range("edge", "1", "count");
    } else {
      open_while(until(layout.until));
    }
    statement(appended(edges, "vertex, " + read_calls(field, 1)));
  }
  close();
  skip(layout.until);
  close();
  measure(*field.count, size_of(edges));
}

void Starter::skip(const std::vector<std::string>& sentinel) {
  for (std::size_t i = 0; i < sentinel.size(); ++i) statement("read_word()");
}

bool Starter::is_unknown(const Amount& size) const {
  return declaration_.is_unstated(size) &&
         std::count(measured_.begin(), measured_.end(), size.name) == 0;
}

void Starter::measure(const Amount& size, const std::string& found) {
  if (!is_unknown(size)) return;
  measured_.push_back(size.name);
  statement(member(size.name) + " = " + Amount{-size.number, found}.text());
}

std::string Starter::variable(const std::string& name) const {
  const std::vector<const Field*> fields = declaration_.fields();
  const auto place = std::find(fields.begin(), fields.end(), declaration_.field_named(name));
  const std::string plain = plain_name(name, "value_" + std::to_string(place - fields.begin() + 1));
  return contains(kReservedWords, " " + plain + " ") ? plain + "_" : plain;
}

std::string Starter::member(const std::string& name) const {
  return (declaration_.is_in_query(name) ? "q." : "c.") + variable(name);
}

std::string Starter::amount(const Amount& amount) const {
  return Amount{amount.number, amount.name.empty() ? "" : member(amount.name)}.text();
}

std::string Starter::until(const std::vector<std::string>& sentinel) const {
  return none_of("comes_next(" + word_list(sentinel) + ")");
}

std::string Starter::read_calls(const Field& field, std::size_t first) {
  std::vector<std::string> calls;
  for (const Item& item : std::span(field.each).subspan(first)) {
    calls.emplace_back(item.type == Item::Type::kCell   ? "read_cell()"
                       : item.type == Item::Type::kWord ? "read_word()"
                                                        : "read_int()");
  }
  return join(calls, ", ");
}

std::vector<std::string> Starter::cell_parts() const {
  std::vector<std::string> parts = {"row", "col"};
  if (declaration_.dimensions == 3) parts.insert(parts.begin(), "level");
  if (declaration_.cell == CellSpelling::kColRow) std::reverse(parts.begin(), parts.end());
  return parts;
}

std::string Starter::literal_rows(const FixedValue& fixed, Quote quoted,
                                  const Markup::Tags& brackets) {
  std::vector<std::string> rows;
  for (std::vector<std::string> row : fixed.rows) {
    for (std::string& item : row) item = fixed.integers ? item : quoted(item);
    rows.push_back(fixed.shape == FixedValue::Shape::kTable ? brackets.around(join(row, ", "))
                                                            : row.front());
  }
  if (fixed.shape == FixedValue::Shape::kOne) return rows.front();
  if (!contains(trim(fixed.text()), '\n')) return brackets.around(join(rows, ", "));
  return brackets.around("\n    " + join(rows, ",\n    ") + ",\n");
}

}  // namespace lab::exports
