// A problem's stdin and stdout as data: a flat list of typed, bounded reads, and templates.
// It has no expressions or conditions, which is what lets it run backwards too.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/query.hpp"
#include "core/rule.hpp"
#include "text/node.hpp"

namespace lab::judge {

// A number; or the name of one that was read earlier in the case, plus that number, as in n-1.
struct Amount {
  std::int64_t number = 0;
  std::string name;

  std::string text() const;
};

struct Range {
  Amount low, high;
};

struct Item {
  enum class Type { kInteger, kCell, kWord };
  Type type = Type::kInteger;
  Range range;  // for an integer
};

// As LeetCode writes its input: [[1,0],[0,1]], or with each value in quotes.
enum class Brackets { kNone, kPlain, kQuoted };

// `count` repeats of the items in `each`; one when there is no count.
struct Field {
  std::string name;
  std::vector<Item> each;
  std::optional<Amount> count;
  Brackets brackets = Brackets::kNone;  // of a list

  bool is_one_integer() const {
    return !count && each.size() == 1 && each[0].type == Item::Type::kInteger;
  }
};

// How a list is set out. Whatever it is, the field holds the repeats one after another.
struct ListLayout {
  // With rows, the list holds edges, and there is a row for each value of an edge's first item.
  enum class Rows {
    kNone,
    kCounted,   // how many edges, and the rest of each
    kNumbered,  // the row's own number, and then the same
    kPlain,     // only the rest of each edge
    kMatrix,    // for each value of the second item, the third; or 1 if an edge has no third
  };
  // The rows that list an edge: its first end's, both ends', or its lower end's.
  enum class Listed { kForwards, kBoth, kLower };

  Rows rows = Rows::kNone;
  Listed listed = Listed::kForwards;
  std::vector<std::string> until;        // the words that end each plain row, or else the list
  std::int64_t none = 0;                 // in a matrix, for no edge
  std::optional<std::int64_t> diagonal;  // in a matrix, if its diagonal holds no edges
};

struct LineRead {  // `ints` and `line`: these fields on one line
  std::vector<Field> fields;
  bool stated = true;  // if not, they are sizes that the input leaves to be measured
};
struct ListRead {  // `lines`: a line for each repeat, unless the layout says otherwise
  Field field;
  ListLayout layout;
};
struct GridRead {
  std::vector<Amount> shape;     // rows and cols, or levels, rows and cols
  bool spaced = false;           // written with a blank between cells; either form is read
  std::optional<Range> numbers;  // the cells are numbers in this range
  bool says_spaced = false;      // the scenario does; else its maps and tests may show it
  bool level_gaps = true;        // an empty line ends each level of a solid map
  Brackets brackets = Brackets::kNone;
};
using Read = std::variant<LineRead, ListRead, GridRead>;

std::vector<const Field*> fields_of(const Read& read);

struct Framing {
  enum class Kind { kOnce, kCount, kEof, kUntil };
  Kind kind = Kind::kOnce;
  std::int64_t min_count = 0, max_count = INT32_MAX;  // for kCount
  std::vector<std::string> sentinel;                  // for kUntil: the words of the last line
};

// The reads that repeat within a case, once for each question about its map or graph.
struct Queries {
  std::size_t first = 0;              // of Declaration::reads; they are the last ones
  std::optional<Amount> count;        // if none, they go on until the sentinel or the input's end
  std::vector<std::string> sentinel;  // the words of the line after the last
  bool set_up_again = false;          // they give a map, or a parameter of the rule
};

class Answer;
class ListAnswer;
class NumberAnswer;
class RouteAnswer;

// Literal text and placeholders in turn. Exactly one of a piece's two strings is empty.
struct Piece {
  std::string text, placeholder;
  const Answer* answer = nullptr;  // else the placeholder is a case's or query's number, or a field
  int width = 0;                   // as in printf: blanks go in front, or if it is negative, behind
  std::shared_ptr<const Answer> own;  // what `answer` points to, for one such as {visited-1}

  // The answer, if it is of that kind.
  const NumberAnswer* number() const;
  const RouteAnswer* route() const;
  const ListAnswer* list() const;
  std::string padded(std::string printed) const;
};
using Template = std::vector<Piece>;

struct ListTemplate {
  Template each;
  std::string between;
};

// How a list of numbers is printed. An empty word leaves its entry out.
struct ValuesTemplate : ListTemplate {
  enum class Order { kAsFound, kAscending, kDescending };

  std::string between_rows;              // of a whole map
  std::optional<std::string> unreached;  // if none, the problem promises that all is reached
  std::optional<std::string> wall, start;
  Order order = Order::kAsFound;
};

struct Output {
  // An outcome without a template is one that the problem promises not to happen.
  std::optional<Template> found, unreachable, explored;
  std::optional<Template> start_is_goal;  // in place of `found`, for a route of no steps
  std::optional<Template> no_targets;     // in place of `explored`, when there is nothing to reach
  Template heading, footer;               // before a case's first answer, and after its last
  ListTemplate path, moves;
  std::map<std::string, ValuesTemplate> lists;  // by the name of each ListAnswer
  std::string between_cases;
  bool first_route = false;  // of the shortest routes, only the first in the rule's order is right
  Where where;

  const std::optional<Template>& template_for(Status outcome, bool no_steps = false) const {
    if (outcome == Status::kFound && no_steps && start_is_goal) return start_is_goal;
    return outcome == Status::kFound      ? found
           : outcome == Status::kExplored ? explored
                                          : unreachable;
  }
  // The first that the outcome's template prints, or null.
  const NumberAnswer* number(Status outcome = Status::kFound) const;
  const RouteAnswer* route() const;
  const ListAnswer* list() const;

  bool prints(const Answer& answer) const;
  bool prints_route() const { return route() != nullptr; }
  bool prints_length() const { return number() != nullptr || prints_route(); }
  bool takes_any_route() const { return prints_route() && !first_route; }
};

// One value, or a list of them: names of fields and numbers, such as {"start"} or {"n", "1"}.
using Term = std::vector<std::string>;

inline constexpr std::int64_t kAnyNumber = INT32_MAX;  // as the most times that a symbol occurs

struct Promises {
  struct Occurs {
    std::string symbol;
    Range times;
    Where where;
    bool in_pairs = false;  // twice, or not at all
  };
  struct LeavesOut {
    std::string list;
    std::vector<Term> terms;
  };
  struct AtMost {
    std::string name;
    std::vector<Amount> bounds;  // the largest counts
  };

  std::vector<Occurs> occurs;
  std::vector<std::vector<Term>> distinct;
  std::vector<LeavesOut> leaves_out;
  std::vector<AtMost> at_most;
  std::vector<std::string> simple_graphs;  // lists of edges with no loop, and no pair twice
  std::vector<std::string> connected;      // lists of edges that join all their range's vertices
  std::map<std::string, std::vector<std::string>> one_of;  // a field's words
  bool unique_route = false, walled_border = false;
  bool goal_in_border = false;  // as the one gap in a walled border
};

enum class CellSpelling { kRowCol, kColRow, kChess };

struct Declaration {
  Framing cases;
  std::vector<Read> reads;
  std::optional<Queries> queries;
  // Whether one is written before each read, and then after the last. Reading skips any.
  std::vector<bool> empty_lines;
  std::optional<Node> bind;  // keys of a case, in which the names of fields stand for their values
  std::vector<std::string> params;  // the fields that are named after a parameter of the rule
  CellSpelling cell = CellSpelling::kRowCol;
  int dimensions = 2;
  Output output;
  Promises promises;

  std::vector<const Field*> fields() const;
  const GridRead* grid() const;
  const Field* field_named(const std::string& name) const;  // or null
  // How many of the reads come before the queries.
  std::size_t shared_reads() const { return queries ? queries->first : reads.size(); }
  bool is_unstated(const Amount& size) const;
  // Whether each query reads the field anew.
  bool is_in_query(const std::string& name) const;
  bool has_brackets() const;
  // How an input is set out, as a 0 or 1 for each choice: `spaced`, `level_gaps`, `empty_lines`.
  std::string spacing() const;
  void set_spacing(const std::string& choices);
};

// Both throw InputError.
Declaration read_declaration(const Node& node, const Rule& rule);
// `fields` are the names that the templates may print, besides their own placeholders.
Output read_output(const Node& node, const std::vector<std::string>& fields);

// "n-1" as the name n and the number -1. Nothing for text of another form.
std::optional<Amount> name_with_offset(std::string_view text);

}  // namespace lab::judge
