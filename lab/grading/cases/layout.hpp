// What each part of a problem's input stands for, worked out from its declaration and its rule.
#pragma once

#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "grading/cases/own_tests.hpp"
#include "grading/cases/palette.hpp"

namespace lab::grading {

using judge::CaseInput;
using Fields = std::vector<const judge::Field*>;

// How the input gives the start, or the goal. With neither fields nor a mark, it does not.
struct End {
  Fields fields;
  std::optional<char> mark;
  bool several = false;

  bool is_given() const { return mark || !fields.empty(); }
};

struct Layout {
  // The scenario must outlive it. Throws InputError.
  Layout(const LoadedScenario& loaded, const std::vector<OwnTest>& tests);

  // The fields that give a key of a case, or a parameter of the rule.
  Fields fields_of(const std::string& key) const;
  Fields fields_of_param(const std::string& name) const;
  bool is_side(const std::string& name) const;
  bool gives_a_size(const std::string& name) const {
    return is_side(name) || counts.contains(name) || bounds.contains(name) || name == query_count;
  }
  bool has_sizes() const { return !sides.empty() || !counts.empty(); }
  // Without a board, rows that begin with two numbers are taken for edges.
  bool holds_edges(const judge::Field& field) const;
  // A later list whose rows are three vertices or more, such as turns that are forbidden.
  bool holds_walks(const judge::Field& field) const;
  bool must_connect(const judge::Field& edges) const;
  bool has_cost_column(const judge::Field& field) const {
    return holds_edges(field) && field.each.size() > 2 &&
           field.each[2].type == judge::Item::Type::kInteger;
  }
  const judge::Field* edge_list() const;  // the first, or null
  bool rule_has_the_ends() const {
    return scenario.rule->table().starts != nullptr && !start.is_given();
  }
  // The output has no word for a goal or a place that is out of reach.
  bool promises_a_route() const;
  bool prints_one_number() const;
  Ask ask() const { return scenario.base.ask; }
  // Of one input, and of the queries on one map or graph.
  std::int64_t most_cases() const;
  std::pair<std::int64_t, std::int64_t> queries_of_a_case() const;
  bool places_both_ends() const {
    return scenario.rule->dimensions() != 0 && start.is_given() && goal.is_given();
  }
  bool comes_in_pairs(const std::string& symbol) const;
  bool is_single_mark(const std::string& symbol) const;
  // Whether the input gives the rows and the columns apart.
  bool may_be_oblong() const {
    return sides.size() > 1 && sides.back().name != sides[sides.size() - 2].name;
  }
  int origin() const { return scenario.base.setting->origin; }

  // The least and the most that may be generated, given the numbers of `input`.
  using Span = std::pair<std::int64_t, std::int64_t>;
  Span range_of(const judge::Field& field, const judge::Item& item, const CaseInput& input) const;
  std::int64_t most_of(const std::string& name, const CaseInput& input) const;
  Span times(const std::string& symbol, const CaseInput& input) const;
  // The words that a field may hold; none if any will do.
  std::vector<std::string> choices_of(const judge::Field& field) const;

  Cell size_of(const CaseInput& input) const;
  void put_size(Cell size, CaseInput& input) const;
  // Each returns false when the input has no way to say it.
  bool put_words(const Fields& fields, std::span<const std::string> words, CaseInput& input) const;
  bool put_text(const Fields& fields, const std::string& text, CaseInput& input) const;
  bool put_cell(const End& end, Cell cell, CaseInput& input) const;
  bool put_state(const End& end, const StateSpace& space, State state, CaseInput& input) const;

  const LoadedScenario& scenario;
  const judge::Declaration& declaration;
  End start, goal;
  std::vector<judge::Amount> sides;  // of the map or the empty board, if the input gives them
  std::set<std::string> counts;      // the fields that say how long a list is
  std::set<std::string> bounds;      // the fields that bound others, as a count of vertices does
  std::string query_count;           // the field that says how many queries follow
  bool goal_is_a_way_out = false;    // so a map with a wall round it and one door is a good test
  bool states_are_points = false;    // without a board; so pairs of numbers are points, not edges
  Maps shown_maps;
  Palette palette;
  judge::Promises promises;  // those declared, and the counts of symbols that the maps show
};

// The values in a state's text, or in a parameter's choices.
std::vector<std::string> words_of(std::string_view text);

void set_number(CaseInput& input, const std::string& name, std::int64_t number);
// The list's count follows.
void set_rows(const judge::Field& list, std::vector<judge::Value> items, CaseInput& input);
void set_map(CaseInput& input, Grid grid);
void set_symbol(Grid& grid, std::size_t index, const std::string& symbol);

}  // namespace lab::grading
