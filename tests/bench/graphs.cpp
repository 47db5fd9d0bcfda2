// The distance of every vertex from the first, by steps and by costs: `fast` beside the most
// compact graphs of Boost and LEMON. Building a graph counts as memory, but not as time.
#include <lemon/bfs.h>
#include <lemon/dijkstra.h>
#include <lemon/static_graph.h>

#include <bfslab/edges.hpp>
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>

#include "core/random.hpp"
#include "engines/engine.hpp"
#include "work.hpp"

namespace lab::bench {
namespace {

// Every vertex can be reached. The arcs are sorted by where they begin.
struct Network {
  int vertices = 0;
  std::vector<std::pair<int, int>> arcs;
  std::vector<std::int64_t> costs;
};

struct Shape {
  std::string name;
  int vertices;
  std::int64_t highest_cost;
  std::function<void(int vertex, Random&, std::vector<int>& lower_neighbours)> join;
};

Network network_of(const Shape& shape) {
  Random random(1);
  Network network{shape.vertices};
  std::vector<int> neighbours;
  for (int vertex = 1; vertex < shape.vertices; ++vertex, neighbours.clear()) {
    shape.join(vertex, random, neighbours);
    for (const int other : neighbours)
      network.arcs.insert(network.arcs.end(), {{vertex, other}, {other, vertex}});
  }
  std::sort(network.arcs.begin(), network.arcs.end());
  network.costs.resize(network.arcs.size());
  for (std::int64_t& cost : network.costs) cost = random.between(1, shape.highest_cost);
  return network;
}

Job boost_job(const Network& network, bool by_costs) {
  using Graph =
      boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                         boost::no_property, std::uint32_t>;
  const auto size = static_cast<std::uint32_t>(network.vertices);
  return [graph = Graph(boost::edges_are_sorted, network.arcs.begin(), network.arcs.end(), size),
          costs = by_costs ? network.costs : std::vector<std::int64_t>(),
          distances = std::vector<std::int64_t>(size),
          colours = std::vector<boost::default_color_type>(by_costs ? 0 : size)]() mutable {
    if (colours.empty()) {
      const auto weights =
          boost::make_iterator_property_map(costs.data(), boost::get(boost::edge_index, graph));
      boost::dijkstra_shortest_paths_no_color_map(
          graph, 0, boost::weight_map(weights).distance_map(distances.data()));
    } else {
      boost::queue<std::uint32_t> queue;
      boost::breadth_first_search(
          graph, 0U, queue,
          boost::make_bfs_visitor(boost::record_distances(distances.data(), boost::on_tree_edge())),
          colours.data());
    }
    return std::accumulate(distances.begin(), distances.end(), std::int64_t{0});
  };
}

template <class Search>
Job summing(const std::shared_ptr<lemon::StaticDigraph>& graph, std::shared_ptr<Search> search) {
  return [graph, search] {
    search->run(graph->node(0));
    std::int64_t sum = 0;
    for (int i = 0; i < graph->nodeNum(); ++i) sum += search->dist(graph->node(i));
    return sum;
  };
}

// Like the others, it keeps no predecessors.
Job lemon_job(const Network& network, bool by_costs) {
  using Graph = lemon::StaticDigraph;
  using Costs = Graph::ArcMap<std::int64_t>;
  using Nowhere = lemon::NullMap<Graph::Node, Graph::Arc>;
  static Nowhere nowhere;
  const auto graph = std::make_shared<Graph>();
  graph->build(network.vertices, network.arcs.begin(), network.arcs.end());
  if (!by_costs) {
    const auto search = std::make_shared<lemon::Bfs<Graph>::SetPredMap<Nowhere>::Create>(*graph);
    search->predMap(nowhere);
    return summing(graph, search);
  }
  const auto costs = std::make_shared<Costs>(*graph);
  for (int i = 0; i < graph->arcNum(); ++i) (*costs)[graph->arc(i)] = network.costs[i];
  const auto search =
      std::make_shared<lemon::Dijkstra<Graph, Costs>::SetPredMap<Nowhere>::Create>(*graph, *costs);
  search->predMap(nowhere);
  return [costs, job = summing(graph, search)] { return job(); };
}

// What a rule that lists its edges looks like to an engine.
class ListedSpace final : public StateSpace {
 public:
  ListedSpace(const Network& network, bool by_costs) {
    std::vector<std::uint32_t> ends;
    for (const auto& [from, to] : network.arcs)
      ends.insert(ends.end(), {unsigned(from), unsigned(to)});
    table_ = bfslab::EdgeTable(network.vertices, ends, /*both_ways=*/false,
                               std::span(network.costs).first(by_costs ? network.costs.size() : 0));
    const bfslab_edges raw = table_.raw();
    const std::size_t count = network.arcs.size();
    declare({.id_bound = raw.state_count,
             .has_costs = by_costs,
             .edges = EdgeRows{{raw.first, raw.state_count + 1},
                               {raw.to, count},
                               {reinterpret_cast<const Cost*>(raw.costs), by_costs ? count : 0}}});
  }
  std::span<const State> successors(State from, std::vector<State>& buffer) const override {
    buffer.assign(table_.from(from).begin(), table_.from(from).end());
    return buffer;
  }

 private:
  bfslab::EdgeTable table_;
};

// The last result is kept, so that its table counts as memory.
Job fast_job(const Network& network, bool by_costs) {
  return [space = std::make_shared<ListedSpace>(network, by_costs),
          engine = std::shared_ptr(make_fast_engine()), result = Result(),
          query = Query{.starts = {0},
                        .algorithm = by_costs ? Algorithm::kDijkstra : Algorithm::kBfs,
                        .ask = Ask::kDistances}]() mutable {
    result = engine->search(*space, query);
    return static_cast<std::int64_t>(result.summary.value().total);
  };
}

auto at_random(int edges) {
  return [edges](int vertex, Random& random, std::vector<int>& neighbours) {
    for (int i = 0; i < edges; ++i) neighbours.push_back(static_cast<int>(random.below(vertex)));
  };
}

void as_streets(int vertex, Random& /*random*/, std::vector<int>& neighbours) {
  constexpr int kSide = 1000;
  if (vertex % kSide > 0) neighbours.push_back(vertex - 1);
  if (vertex >= kSide) neighbours.push_back(vertex - kSide);
}

void as_a_chain(int vertex, Random& /*random*/, std::vector<int>& neighbours) {
  neighbours.push_back(vertex - 1);
}

}  // namespace

void add_graphs() {
  const Shape shapes[] = {{"sparse", 100'000, 1'000'000'000, at_random(2)},
                          {"sparse", 1'000'000, 1'000'000'000, at_random(2)},
                          {"dense", 10'000, 1'000'000, at_random(100)},
                          {"tree", 1'000'000, 1000, at_random(1)},
                          {"streets", 1'000'000, 100, as_streets},
                          {"chain", 1'000'000, 1000, as_a_chain}};
  for (const Shape& shape : shapes) {
    const auto network = made_once<Network>([shape] { return network_of(shape); });
    for (const bool by_costs : {false, true}) {
      const std::string algorithm = by_costs ? "dijkstra_" : "bfs_";
      Work work(algorithm + shape.name + "/" + std::to_string(shape.vertices), shape.vertices);
      const auto add = [&](const std::string& name, Job (*make_job)(const Network&, bool)) {
        work.add(name, network, [=] { return make_job(network(), by_costs); });
      };
      add("boost_csr", boost_job);
      add("lemon", lemon_job);
      add("fast", fast_job);
    }
  }
}

}  // namespace lab::bench
