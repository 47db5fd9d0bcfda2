#include "views/picture/graph.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "core/rule.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

constexpr std::size_t kMostVertices = 30, kMostLinks = 70, kLongestVertexName = 14;

using CostsByPair = std::map<std::pair<std::size_t, std::size_t>, std::vector<Cost>>;

// Those that the rule lists, and any more that can be reached; it stops once they are too many.
std::vector<State> vertices_of(const StateSpace& space, const Query& query) {
  std::vector<State> states, buffer;
  try {
    states.resize(std::min<std::uint64_t>(space.listed_states(), kMostVertices + 1));
    std::iota(states.begin(), states.end(), State{0});
  } catch (const RuleRefusal&) {
    states.clear();
  }
  const auto add = [&](State state) {
    if (states.size() <= kMostVertices && std::count(states.begin(), states.end(), state) == 0)
      states.push_back(state);
  };
  for (const State start : query.starts) add(start);
  for (std::size_t i = 0; query.goal && i < query.goal->states.size(); ++i)
    add(query.goal->states[i]);
  for (std::size_t i = 0; i < states.size() && states.size() <= kMostVertices; ++i) {
    for (const State next : space.successors(states[i], buffer)) add(next);
  }
  return states;
}

std::string link_label(const std::vector<Cost>& costs, bool with_costs) {
  constexpr std::size_t kMostCosts = 3;
  if (!with_costs) return costs.size() > 1 ? "x" + std::to_string(costs.size()) : "";
  std::vector<std::string> words;
  for (std::size_t i = 0; i < costs.size() && i < kMostCosts; ++i)
    words.push_back(std::to_string(costs[i]));
  return join(words, ",") + (costs.size() > kMostCosts ? ",.." : "");
}

bool is_symmetric(const CostsByPair& edges) {
  return std::all_of(edges.begin(), edges.end(), [&](const auto& edge) {
    const auto back = edges.find({edge.first.second, edge.first.first});
    return back != edges.end() && back->second == edge.second;
  });
}

void add_links(const StateSpace& space, const CostsByPair& edges, GraphPicture& graph) {
  graph.directed = !space.facts().reversible || !is_symmetric(edges);
  for (const auto& [ends, costs] : edges) {
    if (!graph.directed && ends.first > ends.second) continue;
    GraphPicture::Link link{ends.first, ends.second, link_label(costs, space.facts().has_costs)};
    for (std::size_t i = 1; i < graph.path.size(); ++i) {
      const std::size_t a = graph.path[i - 1], b = graph.path[i];
      if (ends == std::pair(a, b) || (!graph.directed && ends == std::pair(b, a)))
        link.on_path = true;
    }
    graph.links.push_back(std::move(link));
  }
}

// The listed states come first, so a place is its vertex's position too.
void add_values(const Figure& figure, GraphPicture& graph) {
  const std::vector<std::uint64_t>& table = figure.result.table;
  if (!table.empty()) graph.value_name = table_word(figure.query);
  graph.are_labels = figure.query.ask == Ask::kRegions;
  for (std::size_t place = 0; place < table.size(); ++place) {
    graph.vertices[place].number = table[place];
    graph.vertices[place].value = table[place] == kNotReached ? "-" : std::to_string(table[place]);
  }
  for (const judge::TableEntry& entry : figure.entries) {
    graph.vertices[entry.place].value = entry.expected;
    if (entry.differs()) graph.vertices[entry.place].found = shortened(entry.found, 20);
  }
}

}  // namespace

bool GraphPicture::has_differences() const {
  return std::any_of(vertices.begin(), vertices.end(),
                     [](const Vertex& vertex) { return !vertex.found.empty(); });
}

std::optional<GraphPicture> graph_picture(const Figure& figure) {
  const StateSpace& space = figure.space;
  if (space.board().dimensions > 0) return std::nullopt;
  const std::vector<State> states = vertices_of(space, figure.query);
  if (states.empty() || states.size() > kMostVertices) return std::nullopt;
  const auto position = [&](State state) -> std::size_t {
    return std::find(states.begin(), states.end(), state) - states.begin();
  };
  GraphPicture graph;
  CostsByPair edges;
  std::vector<CostedMove> buffer;
  const std::vector<State>& starts = figure.query.starts;
  for (const State state : states) {
    graph.vertices.push_back({.name = shortened(one_line(space.name(state)), kLongestVertexName),
                              .is_start = std::count(starts.begin(), starts.end(), state) > 0,
                              .is_goal = figure.query.is_goal(space, state)});
    for (const CostedMove move : space.costed_moves(state, buffer))
      edges[{position(state), position(move.to)}].push_back(move.cost);
  }
  for (auto& edge : edges) std::sort(edge.second.begin(), edge.second.end());
  for (const State state : figure.result.path) graph.path.push_back(position(state));
  for (const State state : figure.student_path) {
    if (position(state) == states.size()) break;
    graph.student_path.push_back(position(state));
  }
  add_links(space, edges, graph);
  if (graph.links.size() > kMostLinks) return std::nullopt;
  add_values(figure, graph);
  return graph;
}

}  // namespace lab
