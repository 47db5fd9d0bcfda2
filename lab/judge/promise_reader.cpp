// The `promises` list of a declaration.
#include <algorithm>

#include "judge/promises.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace lab::judge {
namespace {

std::vector<Node> one_or_more(const Node& node) {
  if (!node.is_list()) return {node};
  if (node.items("a list").empty()) node.refuse("this list is empty");
  return node.items("a list");
}

class PromiseReader {
 public:
  explicit PromiseReader(const Declaration& declaration) : declaration_(declaration) {}

  Promises read(const Node& list) {
    for (const Node& item : list.items("'promises'")) {
      if (item.is_text()) {
        read_word(item);
        continue;
      }
      item.allow_keys("a promise", {"occurs", "distinct", "leaves_out", "at_most", "one_of",
                                    "simple_graph", "connected"});
      for (const Node::Entry& entry : item.entries("a promise")) read_keyed(entry);
    }
    return std::move(promises_);
  }

 private:
  void read_word(const Node& node) {
    const std::string word = canonical_name(node.text("a promise"));
    if (word == "unique_route") {
      promises_.unique_route = true;
    } else if (word == "walled_border" || word == "goal_in_border") {
      require_map(node);
      promises_.walled_border = true;
      promises_.goal_in_border = promises_.goal_in_border || word == "goal_in_border";
    } else {
      node.refuse("unknown promise " + in_quotes(word) +
                  did_you_mean(word, {"unique_route", "walled_border", "goal_in_border", "occurs",
                                      "distinct", "leaves_out", "at_most", "one_of", "simple_graph",
                                      "connected"}));
    }
  }

  void read_keyed(const Node::Entry& promise) {
    if (promise.key == "occurs") return read_occurs(promise.value);
    if (promise.key == "distinct") return read_distinct(promise.value);
    if (promise.key == "simple_graph")
      return promises_.simple_graphs.push_back(edge_list(promise).name);
    if (promise.key == "connected") return read_connected(promise);
    for (const Node::Entry& entry : promise.value.entries(in_quotes(promise.key))) {
      const Field& field = field_named(entry.key, entry.where);
      if (promise.key == "leaves_out") read_leaves_out(field, entry.value);
      if (promise.key == "at_most") read_at_most(field, entry.value);
      if (promise.key == "one_of") read_one_of(field, entry.value);
    }
  }

  // Symbols are values, not keys, because keys do not tell b from B.
  void read_occurs(const Node& node) {
    require_map(node);
    node.allow_keys("'occurs'", {"symbols", "times"});
    Range times{{0}, {kAnyNumber}};
    const Node* given = node.find("times");
    const bool in_pairs =
        given != nullptr && given->is_text() && canonical_name(given->text("'times'")) == "pair";
    if (in_pairs) {
      times.high.number = 2;
    } else if (given != nullptr) {
      const std::vector<Node> ends = one_or_more(*given);
      if (ends.size() > 2) given->refuse("'times' is a number or [least, most]");
      const bool open = canonical_name(ends.back().text("'times'")) == "any";
      if (!open || ends.size() == 2) times.low = read_bound(ends.front());
      if (!open) times.high = read_bound(ends.back());
      if (times.low.number < 0 ||
          (times.high.name.empty() && times.low.number > times.high.number)) {
        given->refuse("no symbol can occur so often; write [least, most]");
      }
    }
    const Node& symbols = node.require("symbols", "'occurs'");
    for (const Node& item : one_or_more(symbols)) {
      const std::string_view text = item.text("'symbols'");
      for (const std::string_view symbol :
           symbols.is_list() ? std::vector{text} : characters_of(text)) {
        promises_.occurs.push_back({std::string(symbol), times, item.where(), in_pairs});
      }
    }
  }

  void read_distinct(const Node& node) {
    const std::vector<Term>& terms = promises_.distinct.emplace_back(read_terms(node));
    if (terms.size() == 1 && list_named(terms[0], declaration_, true) == nullptr) {
      node.refuse("'distinct' needs a list, or at least two values");
    }
    for (const Term& term : terms) check_width(node, terms[0], terms.size() == 1, term);
  }

  const Field& edge_list(const Node::Entry& promise) const {
    const Node& node = promise.value;
    const Field& list =
        field_named(canonical_name(node.text(in_quotes(promise.key))), node.where());
    if (!list.count || list.each.size() < 2)
      node.refuse(in_quotes(list.name) + " is no list of edges");
    return list;
  }

  void read_connected(const Node::Entry& promise) {
    const Field& list = edge_list(promise);
    if (list.each[0].type != Item::Type::kInteger || list.each[1].type != Item::Type::kInteger) {
      promise.value.refuse("'connected' needs edges between numbered vertices");
    }
    promises_.connected.push_back(list.name);
  }

  void read_leaves_out(const Field& list, const Node& node) {
    if (!list.count) node.refuse(in_quotes(list.name) + " is not a list; use 'distinct'");
    const std::vector<Term> terms = read_terms(node);
    for (const Term& term : terms) check_width(node, {list.name}, true, term);
    promises_.leaves_out.push_back({list.name, terms});
  }

  void read_at_most(const Field& field, const Node& node) {
    if (!field.is_one_integer()) node.refuse(in_quotes(field.name) + " is not one number");
    std::vector<Amount> bounds;
    for (const Node& bound : one_or_more(node)) bounds.push_back(read_bound(bound));
    promises_.at_most.push_back({field.name, bounds});
  }

  void read_one_of(const Field& field, const Node& node) {
    const auto is_word = [](const Item& item) { return item.type == Item::Type::kWord; };
    if (std::none_of(field.each.begin(), field.each.end(), is_word)) {
      node.refuse(in_quotes(field.name) + " holds no word");
    }
    for (const Node& item : one_or_more(node)) {
      for (const std::string_view word : split(item.text("a word"), " ,")) {
        promises_.one_of[field.name].emplace_back(word);
      }
    }
  }

  std::vector<Term> read_terms(const Node& node) const {
    std::vector<Term> terms;
    for (const Node& item : one_or_more(node)) {
      Term& term = terms.emplace_back();
      for (const Node& part : one_or_more(item)) {
        const std::string& text = part.text("a name or a number");
        const std::optional<std::int64_t> number = to_integer(text);
        term.push_back(number ? std::to_string(*number)
                              : field_named(canonical_name(text), part.where()).name);
      }
    }
    return terms;
  }

  // The words in one value of a term.
  std::int64_t width_of(const Term& term, bool alone) const {
    std::int64_t width = 0;
    for (const std::string& part : term) {
      if (is_integer(part)) {
        ++width;
        continue;
      }
      const Field& field = field_named(part, {});
      const bool by_rows = list_named(term, declaration_, alone) != nullptr;
      for (const Item& item : field.each) {
        const bool spread =
            item.type == Item::Type::kCell && declaration_.cell != CellSpelling::kChess;
        width += (spread ? declaration_.dimensions : 1) *
                 (field.count && !by_rows ? field.count->number : 1);
      }
    }
    return width;
  }

  // Values of different widths are never equal, so the promise would say nothing.
  void check_width(const Node& node, const Term& first, bool alone, const Term& other) const {
    if (first == other || width_of(first, alone) == width_of(other, false)) return;
    node.refuse(in_quotes(join(first, " ")) + " and " + in_quotes(join(other, " ")) +
                " do not hold equally many numbers; write a value of two as [row, col]");
  }

  Amount read_bound(const Node& node) const {
    const std::string& text = node.text("a bound");
    if (is_integer(text)) return {node.integer("a bound", INT64_MIN / 4, INT64_MAX / 4)};
    const Field& field = field_named(canonical_name(text), node.where());
    if (!field.is_one_integer()) node.refuse(in_quotes(text) + " is not one number");
    return {0, field.name};
  }

  const Field& field_named(const std::string& name, const Where& where) const {
    std::vector<std::string> names;
    for (const Field* field : declaration_.fields()) {
      if (field->name == name) return *field;
      names.push_back(field->name);
    }
    throw InputError(where, "the input reads no " + in_quotes(name) + did_you_mean(name, names));
  }

  void require_map(const Node& node) const {
    if (declaration_.grid() == nullptr) node.refuse("this promise needs a 'grid' in 'read'");
  }

  const Declaration& declaration_;
  Promises promises_;
};

}  // namespace

Promises read_promises(const Node& list, const Declaration& declaration) {
  return PromiseReader(declaration).read(list);
}

}  // namespace lab::judge
