// The shapes of the graphs in tests, as edges between the numbers of a range.
#pragma once

#include <map>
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

// Layers of two vertices, each joined to both of the next, at one cost. Every layer doubles the
// number of shortest routes.
std::vector<PlannedEdge> layered_edges(Layout::Span vertices, std::optional<std::int64_t> cost);

// Many routes lead to one vertex, each cheaper than the one found before it, and many edges leave
// it. So a search that expands its stale entries takes the square of the time. Each vertex can be
// reached from the first, and the last is the dearest.
std::vector<PlannedEdge> funnel_edges(Layout::Span vertices, Layout::Span costs,
                                      std::int64_t most_edges);

using Neighbours = std::map<judge::Value, std::vector<judge::Value>>;

// Either way along each edge of the list.
Neighbours neighbours_in(const judge::Field& edges, const CaseInput& input);
// Makes the row follow edges from its first vertex, to no vertex twice. False if it gets stuck.
bool make_walk(const Neighbours& neighbours, std::vector<judge::Value>& row, Random& random);

}  // namespace lab::grading
