// The shapes of the graphs in tests, as edges between the numbers of a range.
#pragma once

#include <optional>
#include <vector>

#include "core/random.hpp"
#include "grading/cases/layout.hpp"
#include "grading/cases/recipe.hpp"

namespace lab::grading {

struct PlannedEdge {
  std::int64_t from = 0, to = 0;
  std::optional<std::int64_t> cost;  // else any
};

// A lattice, a chain or a tree, by the style. Each vertex can be reached from the first.
std::vector<PlannedEdge> connected_edges(Style style, Layout::Span vertices, Random& random);

// Many routes lead to one vertex, each cheaper than the one found before it, and many edges leave
// it. So a search that expands its stale entries takes the square of the time. Each vertex can be
// reached from the first, and the last is the dearest.
std::vector<PlannedEdge> funnel_edges(Layout::Span vertices, Layout::Span costs,
                                      std::int64_t most_edges);

}  // namespace lab::grading
