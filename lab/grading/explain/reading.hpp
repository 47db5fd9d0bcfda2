// Makes what sense it can of an output that the checker has rejected. Only numbers and letters
// count here, so that the content of an answer can be told from its form.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "grading/cases/solver.hpp"

namespace lab::grading {

struct Reading {
  enum class Route { kNone, kShortest, kLonger, kReversed, kEndMissing, kTransposed, kIllegal };

  std::optional<std::int64_t> figure;  // what a well-formed answer claims, or its route's length
  Route route = Route::kNone;
  std::vector<Cell> cells;    // of the route, as far as they can be told
  std::vector<State> states;  // the same, as far as it is legal
  bool transposed = false;    // apart from `route`, since a reversed one may be this as well
  bool is_a_list = false;     // and so it has no figure
  bool says_no_route = false;
  bool misspelt = false;     // the right words for "no route", but for a letter or two
  bool wrong_form = false;   // the right answer is in there
  bool other_route = false;  // a shortest route, where only the first is right
};

// `output` answers the example alone.
Reading read_output(const Layout& layout, const Example& example, const Problem& problem,
                    std::string_view output);

}  // namespace lab::grading
