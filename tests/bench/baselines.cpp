#include "baselines.hpp"

#include <lemon/bfs.h>
#include <lemon/static_graph.h>

#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <deque>
#include <numeric>
#include <queue>
#include <string>
#include <unordered_map>

namespace lab::bench {
namespace {

struct Point {
  int row, col;
};

constexpr Point kSteps[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
constexpr Point kLeaps[] = {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};

// The moves are a template argument because a tutorial's are constants too.
template <const auto& kMoves>
Solver tutorial(const Grid& grid) {
  return [&grid, distance = std::vector<int>(grid.size())](Cell start, Cell goal) mutable {
    const int rows = grid.rows, cols = grid.cols;
    std::fill(distance.begin(), distance.end(), -1);
    std::queue<Point> queue;
    distance[start.row * cols + start.col] = 0;
    queue.push({start.row, start.col});
    const int& answer = distance[goal.row * cols + goal.col];
    while (!queue.empty() && answer < 0) {
      const Point here = queue.front();
      queue.pop();
      for (const Point move : kMoves) {
        const int row = here.row + move.row, col = here.col + move.col;
        if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
        if (distance[row * cols + col] >= 0 || grid.codes[row * cols + col] == '#') continue;
        distance[row * cols + col] = distance[here.row * cols + here.col] + 1;
        queue.push({row, col});
      }
    }
    return std::int64_t{answer};
  };
}

using Vertex = std::uint32_t;
using BoostGraph =
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                       boost::no_property, Vertex>;

// Boost.Graph has no early exit, so the queue claims to be empty once the goal has a distance.
struct QueueUntilFound : std::queue<Vertex> {
  const int* answer = nullptr;
  Vertex& top() { return front(); }
  const Vertex& top() const { return front(); }
  bool empty() const { return *answer >= 0 || std::queue<Vertex>::empty(); }
};

std::vector<std::pair<Vertex, Vertex>> edges_of(const Grid& grid,
                                                const std::vector<Cell>& offsets) {
  std::vector<std::pair<Vertex, Vertex>> edges;
  for (Vertex from = 0; from < grid.size(); ++from) {
    if (grid.codes[from] == '#') continue;
    for (const Cell offset : offsets) {
      const Cell to = grid.cell(from) + offset;
      if (grid.contains(to) && grid.codes[grid.index(to)] != '#') {
        edges.emplace_back(from, grid.index(to));
      }
    }
  }
  return edges;
}

BoostGraph graph_of(const Grid& grid, const std::vector<Cell>& offsets) {
  const auto edges = edges_of(grid, offsets);
  return {boost::edges_are_sorted, edges.begin(), edges.end(), static_cast<Vertex>(grid.size())};
}

}  // namespace

Solver tutorial_four_steps(const Grid& grid) { return tutorial<kSteps>(grid); }
Solver tutorial_knight(const Grid& grid) { return tutorial<kLeaps>(grid); }

Solver boost_csr(const Grid& grid, const std::vector<Cell>& offsets) {
  return [&grid, graph = graph_of(grid, offsets), distance = std::vector<int>(grid.size()),
          colours = std::vector<boost::default_color_type>(grid.size())](Cell start,
                                                                         Cell goal) mutable {
    const auto source = static_cast<Vertex>(grid.index(start));
    QueueUntilFound queue;
    queue.answer = &distance[grid.index(goal)];
    distance[grid.index(goal)] = -1;
    distance[source] = 0;
    boost::breadth_first_search(
        graph, source, queue,
        boost::make_bfs_visitor(boost::record_distances(distance.data(), boost::on_tree_edge())),
        colours.data());
    return std::int64_t{*queue.answer};
  };
}

Solver lemon_static(const Grid& grid, const std::vector<Cell>& offsets) {
  const auto edges = edges_of(grid, offsets);
  const std::vector<std::pair<int, int>> arcs(edges.begin(), edges.end());
  const auto graph = std::make_shared<lemon::StaticDigraph>();
  graph->build(static_cast<int>(grid.size()), arcs.begin(), arcs.end());
  using Nowhere = lemon::NullMap<lemon::StaticDigraph::Node, lemon::StaticDigraph::Arc>;
  static Nowhere nowhere;  // for predecessors, which the others do not keep either
  const auto search =
      std::make_shared<lemon::Bfs<lemon::StaticDigraph>::SetPredMap<Nowhere>::Create>(*graph);
  search->predMap(nowhere);
  return [&grid, graph, search](Cell start, Cell goal) -> std::int64_t {
    const auto node = [&](Cell cell) { return graph->node(static_cast<int>(grid.index(cell))); };
    return search->run(node(start), node(goal)) ? search->dist(node(goal)) : -1;
  };
}

std::int64_t tutorial_knight_table(const Grid& grid) {
  const int rows = grid.rows, cols = grid.cols;
  std::vector<int> distance(grid.size(), -1);
  distance[0] = 0;
  for (std::queue<Point> queue({Point{0, 0}}); !queue.empty(); queue.pop()) {
    const Point here = queue.front();
    for (const Point move : kLeaps) {
      const int row = here.row + move.row, col = here.col + move.col;
      if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
      if (distance[row * cols + col] >= 0) continue;
      distance[row * cols + col] = distance[here.row * cols + here.col] + 1;
      queue.push({row, col});
    }
  }
  return std::accumulate(distance.begin(), distance.end(), std::int64_t{0});
}

std::int64_t tutorial_regions(Grid grid) {
  const int rows = grid.rows, cols = grid.cols;
  std::int64_t regions = 0;
  std::queue<Point> queue;
  for (int seed = 0; seed < rows * cols; ++seed) {
    if (grid.codes[seed] == '#') continue;
    ++regions;
    grid.codes[seed] = '#';
    for (queue.push({seed / cols, seed % cols}); !queue.empty(); queue.pop()) {
      for (const Point move : kSteps) {
        const int row = queue.front().row + move.row, col = queue.front().col + move.col;
        if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
        if (grid.codes[row * cols + col] == '#') continue;
        grid.codes[row * cols + col] = '#';
        queue.push({row, col});
      }
    }
  }
  return regions;
}

Solver tutorial_currents(const Grid& grid) {
  static constexpr Point kCompass[] = {{-1, 0}, {-1, 1}, {0, 1},  {1, 1},
                                       {1, 0},  {1, -1}, {0, -1}, {-1, -1}};
  return [&grid, least = std::vector<int>(grid.size())](Cell start, Cell goal) mutable {
    const int rows = grid.rows, cols = grid.cols;
    std::fill(least.begin(), least.end(), INT32_MAX);
    least[grid.index(start)] = 0;
    std::deque<Point> deque = {{start.row, start.col}};
    while (deque.front().row != goal.row || deque.front().col != goal.col) {
      const Point here = deque.front();
      deque.pop_front();
      const int from = here.row * cols + here.col;
      for (int direction = 0; direction < 8; ++direction) {
        const int row = here.row + kCompass[direction].row,
                  col = here.col + kCompass[direction].col;
        if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
        const int price = grid.codes[from] - '0' == direction ? 0 : 1;
        if (least[from] + price >= least[row * cols + col]) continue;
        least[row * cols + col] = least[from] + price;
        price == 0 ? deque.push_front({row, col}) : deque.push_back({row, col});
      }
    }
    return std::int64_t{least[grid.index(goal)]};
  };
}

std::int64_t count_puzzle_with_strings() {
  const std::string solved = "123456780";
  std::unordered_map<std::string, int> distance = {{solved, 0}};
  std::queue<std::string> queue({solved});
  for (; !queue.empty(); queue.pop()) {
    const std::string& board = queue.front();
    const int hole = static_cast<int>(board.find('0')), further = distance[board] + 1;
    for (const Point move : kSteps) {
      const int row = hole / 3 + move.row, col = hole % 3 + move.col;
      if (row < 0 || row >= 3 || col < 0 || col >= 3) continue;
      std::string next = board;
      std::swap(next[hole], next[row * 3 + col]);
      if (distance.try_emplace(next, further).second) queue.push(next);
    }
  }
  return std::ssize(distance);
}

}  // namespace lab::bench
