// The figure of a case and its answer: a table on the map, or a small graph. Someone else's answer
// can be set against the right one. A route on a map is a Picture: see picture.hpp.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/query.hpp"
#include "judge/table_differences.hpp"
#include "views/terminal.hpp"

namespace lab {

struct Figure {
  const StateSpace& space;
  const Query& query;
  const Result& result;                    // the right one
  std::vector<judge::TableEntry> entries;  // from table_differences; else the result's are shown
  std::vector<State> student_path;         // in a graph; it may take edges that are not there
  std::string title, caption;              // for the SVG
};

// Both give nothing for a route on a map, and for a graph or a table that is too large to draw.
// A large table is cut to the part round its first difference. The text is indented.
std::optional<std::string> figure_text(const Figure& figure, const Terminal& terminal);
std::optional<std::string> figure_svg(const Figure& figure);

// Whether the rule lists its states, as the vertices of a graph.
bool is_a_graph(const StateSpace& space);

// What a table's numbers are: "distance", "cost", "routes" or "region".
std::string table_word(const Query& query);

}  // namespace lab
