// What each part of a problem's input stands for, worked out from its declaration and its rule.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "judge/case_input.hpp"
#include "loader/scenario_loader.hpp"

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

// What a generated map is made of.
struct Palette {
  Symbols walls, floor;  // there may be no walls
  // The rule's own symbols, each with its count if that is the same in all the scenario's maps.
  std::map<char, std::optional<int>> extras;
  std::optional<judge::Range> numbers;  // open cells hold these, in place of floor
};

struct Layout {
  explicit Layout(const LoadedScenario& loaded);

  // The fields that give a key of a case, or a parameter of the rule.
  Fields fields_of(const std::string& key) const;
  Fields fields_of_param(const std::string& name) const;
  bool is_side(const std::string& name) const;
  // Whether the input gives the rows and the columns apart.
  bool may_be_oblong() const {
    return sides.size() > 1 && sides.back().name != sides[sides.size() - 2].name;
  }
  int origin() const { return scenario.base.setting->origin; }

  // Each returns false when the input has no way to say it.
  bool put_words(const Fields& fields, std::span<const std::string> words, CaseInput& input) const;
  bool put_cell(const End& end, Cell cell, CaseInput& input) const;
  bool put_state(const End& end, const StateSpace& space, State state, CaseInput& input) const;

  const LoadedScenario& scenario;
  const judge::Declaration& declaration;
  End start, goal;
  std::vector<judge::Amount> sides;  // of the map or the empty board, if the input gives them
  std::set<std::string> counts;      // the fields that say how long a list is
  std::set<std::string> bounds;      // the fields that bound others, as a count of vertices does
  Palette palette;
};

void set_number(CaseInput& input, const std::string& name, std::int64_t number);
void set_map(CaseInput& input, Grid grid);
void set_symbol(Grid& grid, std::size_t index, const std::string& symbol);

}  // namespace lab::grading
