#include <array>
#include <map>
#include <nlohmann/json.hpp>

#include "core/rule.hpp"
#include "system/unicode.hpp"
#include "views/replay/replay.hpp"
#include "views/search_text.hpp"

namespace lab {
namespace {

constexpr std::size_t kMostGraphEdges = 160;

struct Graph {
  std::map<State, std::size_t> numbers;
  std::vector<State> states;
  std::vector<Cost> columns;

  // Adds what can be reached from some states, in new columns. False if that is too much.
  bool add(const StateSpace& space, const std::vector<State>& from) {
    const Query query{.starts = from, .max_states = kMostGraphStates};
    const Recording all(space, query);
    const Cost first = columns.empty() ? 0 : columns.back() + 1;
    for (std::size_t i = 0; i < all.size(); ++i) {
      if (!numbers.try_emplace(all.state(i), states.size()).second) continue;
      states.push_back(all.state(i));
      columns.push_back(first + all.distance(i));
    }
    return all.result().status != Status::kLimit && states.size() <= kMostGraphStates;
  }
};

nlohmann::json graph_of(const Recording& recording) {
  const StateSpace& space = recording.space();
  const Query& query = recording.query();
  Graph graph;
  for (std::size_t i = 0; i < recording.size(); ++i) {
    if (recording.begins_region(i) && !graph.add(space, {recording.state(i)})) return {};
  }
  if (!graph.add(space, query.starts) || (query.goal && !graph.add(space, query.goal->states)))
    return {};
  std::vector<std::string> names;
  std::vector<std::array<Cost, 3>> edges;
  std::vector<std::size_t> goals, nodes;
  std::vector<CostedMove> buffer;
  for (const State state : graph.states) {
    if (query.is_goal(space, state)) goals.push_back(names.size());
    for (const CostedMove move : space.costed_moves(state, buffer))
      edges.push_back({names.size(), graph.numbers.at(move.to), move.cost});
    names.push_back(printable(name_of(space, state)));
  }
  if (edges.size() > kMostGraphEdges) return {};
  std::vector<Cost> distances;
  for (std::size_t i = 0; i < recording.size(); ++i) {
    nodes.push_back(graph.numbers.at(recording.state(i)));
    distances.push_back(recording.distance(i));
  }
  return {{"names", names},         {"columns", graph.columns},         {"edges", edges},
          {"goals", goals},         {"costs", space.facts().has_costs}, {"nodes", nodes},
          {"distances", distances}, {"path", recording.path()}};
}

}  // namespace

std::string replay_graph(const Recording& recording) {
  try {
    return graph_of(recording).dump();
  } catch (const RuleError&) {  // on a state that the search itself never came to
    return "null";
  }
}

}  // namespace lab
