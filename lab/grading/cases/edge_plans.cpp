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

std::vector<PlannedEdge> layered_edges(Layout::Span vertices, std::optional<std::int64_t> cost) {
  const auto [first, last] = vertices;
  std::vector<PlannedEdge> edges;
  for (std::int64_t to = first + 1; to <= last; ++to) {
    const std::int64_t before = to - 1 - (to - first - 1) % 2;  // the last of the layer before
    edges.push_back({before, to, cost});
    if (before > first) edges.push_back({before - 1, to, cost});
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

Neighbours neighbours_in(const judge::Field& edges, const CaseInput& input) {
  Neighbours neighbours;
  const std::vector<judge::Value>& ends = input.fields.at(edges.name).items;
  for (std::size_t i = 0; i < ends.size(); i += edges.each.size()) {
    neighbours[ends[i]].push_back(ends[i + 1]);
    neighbours[ends[i + 1]].push_back(ends[i]);
  }
  return neighbours;
}

bool make_walk(const Neighbours& neighbours, std::vector<judge::Value>& row, Random& random) {
  for (auto next = row.begin() + 1; next != row.end(); ++next) {
    const auto ways = neighbours.find(*(next - 1));
    if (ways == neighbours.end()) return false;
    const judge::Value& to = random.pick(ways->second);
    if (std::find(row.begin(), next, to) != next) return false;
    *next = to;
  }
  return true;
}

}  // namespace lab::grading
