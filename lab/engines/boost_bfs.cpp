// Breadth-first search by boost::breadth_first_search. The library owns the loop; we supply the
// graph, the colours, the queue and a visitor. Read it beside queue_bfs.cpp, with which it shares
// no code, so that their agreement means something.
#include <boost/graph/breadth_first_search.hpp>
#include <boost/property_map/function_property_map.hpp>
#include <deque>
#include <memory_resource>
#include <unordered_map>
#include <unordered_set>

#include "engines/boost_graph.hpp"
#include "engines/engine.hpp"

namespace lab {
namespace {

struct Vertex {
  State predecessor = 0;
  std::uint32_t distance = 0;
  boost::default_color_type color = boost::white_color;  // gray in the queue, black after it
};

// Where the vertices live: an array for a bounded space, a hash table for an open-ended one.
struct VertexArray : std::vector<Vertex> {
  explicit VertexArray(const StateSpace& space) : std::vector<Vertex>(*space.array_size()) {}
};

struct VertexHash {
  explicit VertexHash(const StateSpace& /*space*/) {}
  Vertex& operator[](State state) { return table[state]; }
  std::pmr::monotonic_buffer_resource arena;  // nothing is erased, so nodes need no heap block each
  std::pmr::unordered_map<State, Vertex> table{&arena};
};

template <class Vertices>
class BoostSearch final : public Search {
 public:
  BoostSearch(const StateSpace& space, const Query& query)
      : space_(space), query_(query), vertices_(space) {
    // Boost would discover a repeated source twice.
    std::unordered_set<State> listed;
    for (const State start : query.starts) {
      if (listed.insert(start).second) sources_.push_back(start);
    }
  }

  Result run(Observer* observer) override {
    observer_ = observer;
    const ImplicitGraph graph(space_, sources_);
    Queue queue{*this};
    const auto colors = boost::make_function_property_map<State>(
        [this](State state) -> boost::default_color_type& { return vertices_[state].color; });

    boost::breadth_first_search(graph, sources_.begin(), sources_.end(), queue, Visitor{{}, this},
                                colors);
    return conclude();
  }

 private:
  // Boost copies its visitor, so what it learns is kept in the search.
  struct Visitor : boost::default_bfs_visitor {
    BoostSearch* search;

    void examine_vertex(State state, const ImplicitGraph& /*graph*/) const {
      search->in_hand_ = state;
      search->depth_ = search->vertices_[state].distance + 1;
      if (search->observer_) search->observer_->on_dequeue(state);
    }
    void tree_edge(Edge edge, const ImplicitGraph& /*graph*/) const {
      Vertex& vertex = search->vertices_[edge.second];
      vertex.predecessor = edge.first;
      vertex.distance = search->depth_;
    }
    void discover_vertex(State state, const ImplicitGraph& /*graph*/) const {
      search->count(state);
    }
    void non_tree_edge(Edge edge, const ImplicitGraph& /*graph*/) const {
      if (search->observer_ && !search->stopped()) search->observer_->on_seen_before(edge.second);
    }
  };

  // The library has no early exit, but it does stop when its queue says that it is empty.
  struct Queue {
    BoostSearch& search;
    std::deque<State> states{};

    void push(State state) { states.push_back(state); }
    void pop() { states.pop_front(); }
    State top() const { return states.front(); }
    bool empty() const {
      const std::uint64_t max_depth = search.query_.max_depth;
      return states.empty() || search.stopped() ||
             (max_depth != kNoDepthLimit && search.vertices_[top()].distance >= max_depth);
    }
  };

  bool stopped() const { return goal_ || full_; }

  void count(State state) {
    if (depth_ > 0) {
      if (stopped()) return;  // Boost finishes the vertex in hand regardless
      full_ = result_.visited >= query_.max_states;
      if (full_) return;
    }
    ++result_.visited;
    if (result_.layers.size() == depth_) result_.layers.push_back(0);
    ++result_.layers.back();
    if (observer_) observer_->on_discover(state, depth_ > 0 ? in_hand_ : state);
    if (!goal_ && query_.is_goal(space_, state)) goal_ = state;
  }

  Result conclude() {
    if (stopped() && depth_ > 0) result_.layers.resize(depth_);  // the next one was cut short
    if (goal_) {
      result_.status = Status::kFound;
      result_.steps = vertices_[*goal_].distance;
      result_.path.resize(*result_.steps + 1);
      State state = *goal_;
      for (auto slot = result_.path.rbegin(); slot != result_.path.rend(); ++slot) {
        *slot = state;
        state = vertices_[state].predecessor;
      }
    } else if (full_) {
      result_.status = Status::kLimit;
    } else {
      result_.status = query_.goal ? Status::kUnreachable : Status::kExplored;
    }
    return std::move(result_);
  }

  const StateSpace& space_;
  const Query& query_;
  Vertices vertices_;
  std::vector<State> sources_;
  Observer* observer_ = nullptr;
  State in_hand_ = 0;
  std::uint32_t depth_ = 0;  // of the states now being discovered
  std::optional<State> goal_;
  bool full_ = false;
  Result result_;
};

struct BoostEngine final : Engine {
  std::string_view name() const override { return "boost"; }
  std::unique_ptr<Search> set_up(const StateSpace& space, const Query& query) override {
    if (space.array_size()) return std::make_unique<BoostSearch<VertexArray>>(space, query);
    return std::make_unique<BoostSearch<VertexHash>>(space, query);
  }
};

}  // namespace

std::unique_ptr<Engine> make_boost_engine() { return std::make_unique<BoostEngine>(); }

}  // namespace lab
