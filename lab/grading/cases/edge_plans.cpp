#include "grading/cases/edge_plans.hpp"

#include <algorithm>
#include <cmath>

namespace lab::grading {

std::vector<PlannedEdge> connected_edges(Style style, Layout::Span vertices, Random& random) {
  const auto [first, last] = vertices;
  const auto width = static_cast<std::int64_t>(std::sqrt(static_cast<double>(last - first + 1)));
  std::vector<PlannedEdge> edges;
  for (std::int64_t to = first + 1; to <= last; ++to) {
    if (style == Style::kOpen) {
      if ((to - first) % width != 0) edges.push_back({to - 1, to});
      if (to - first >= width) edges.push_back({to - width, to});
    } else {
      edges.push_back({style == Style::kSerpentine ? to - 1 : random.between(first, to - 1), to});
    }
  }
  return edges;
}

std::vector<PlannedEdge> funnel_edges(Layout::Span vertices, Layout::Span costs,
                                      std::int64_t most_edges) {
  const auto [first, last] = vertices;
  const auto [cheapest, dearest] = costs;
  const std::int64_t hub = first + 1, others = last - hub;
  const std::int64_t ways_in =
      std::min({others / 2, (dearest - cheapest) / 2, most_edges - others - 1});
  std::vector<PlannedEdge> edges;
  for (std::int64_t i = 1; i <= others && ways_in > 0; ++i) {
    if (i > ways_in) {
      edges.push_back({hub, hub + i, dearest});
      continue;
    }
    edges.push_back({first, hub + i, cheapest + i});
    edges.push_back({hub + i, hub, cheapest + 2 * (ways_in - i)});
  }
  return edges;
}

}  // namespace lab::grading
