// What a search has learnt: for each state that it has reached, its cost and its predecessor.
//
// The tree also counts the states, keeps to the query's limits and tells the observer, so that an
// algorithm's loop shows only its idea.
#pragma once

#include <optional>
#include <vector>

#include "core/events.hpp"
#include "core/places.hpp"
#include "core/query.hpp"

namespace lab {

class SearchTree;

// Fills the tree, which holds the starts already. Returns the goal that it finds, if any.
using SearchFunction = std::optional<State>(const StateSpace&, const Query&, SearchTree&);

// Counts the shortest routes to each state of a full tree, and gives them in the order of `states`.
using CountFunction = std::vector<std::uint64_t>(const StateSpace&, const Query&,
                                                 const SearchTree&);

// Thrown to end a search from within its loop.
struct SearchStopped {
  bool gave_up = false;  // if not, nothing is left to search within the depth limit
};

class SearchTree {
 public:
  // The space and the query must outlive the tree.
  SearchTree(const StateSpace& space, const Query& query);

  // Runs the search, once. `observer` may be null. Throws CostError.
  // Only a query for counts of routes needs `count`.
  Result fill(SearchFunction& search, Observer* observer, CountFunction* count = nullptr);

  // The query's, without repeats.
  const std::vector<State>& starts() const { return starts_; }
  bool contains(State state) const { return predecessors_.contains(state); }
  // From a start to a state of the tree, both included.
  std::vector<State> path_to(State state) const;
  Cost cost_to(State state) const { return costs_ ? costs_->at(state) : path_to(state).size() - 1; }

  // For breadth-first search, whose first route to a state is the best. Adds a state, which a move
  // from `from` reaches at a total of `cost`.
  void reach(State state, State from, Cost cost) {
    if (cost != last_cost_) begin_layer(cost);
    if (predecessors_.size() >= query_.max_states) throw SearchStopped{.gave_up = true};
    add(state, from, cost);
  }

  // For the others: whether a route of this cost would be the best so far, and making it so.
  bool is_cheaper(State state, Cost cost) const {
    return (!contains(state) || cost < cost_to(state)) && cost <= query_.max_depth &&
           query_.max_depth > 0;
  }
  void improve(State state, State from, Cost cost);

  // For regions: adds a state that no move has led to, as the first of a new one.
  void begin_region(State seed);

  // For counting routes: the states in order of their cost, and a state's place among them.
  const std::vector<State>& states() const { return states_; }
  std::size_t rank_of(State state) const { return ranks_->at(state); }
  // The moves from a state that lie on a shortest route to where they lead. Throws CostError.
  std::span<const CostedMove> shortest_moves(State from, std::vector<CostedMove>& buffer) const;

  // Notes that a state has left the queue.
  void settle(State state, Cost cost) {
    if (cost >= stop_at_) stop(state, cost);
    ++result_.settled;
    result_.last_settled = cost;
    if (observer_ != nullptr) observer_->on_settle(state, cost);
  }

 private:
  void add(State state, State from, Cost cost) {
    predecessors_.insert(state, from);
    if (query_.ask != Ask::kRoute) tabulate(state, cost);
    if (observer_ != nullptr) observer_->on_reach(state, from, cost);
  }
  void tabulate(State state, Cost cost);
  void add_tied_goals();
  void count_routes(CountFunction& count);
  [[noreturn]] void stop(State state, Cost cost) const;
  void begin_layer(Cost cost) {
    result_.layers.push_back(predecessors_.size() - in_layers_);
    in_layers_ = predecessors_.size();
    last_cost_ = cost;
  }

  const StateSpace& space_;
  const Query& query_;
  Observer* observer_ = nullptr;
  StateMap<State> predecessors_;  // a start is its own
  // Breadth-first search never looks a cost up, and keeping them would double its memory.
  std::optional<StateMap<Cost>> costs_;
  std::vector<State> starts_;
  Cost stop_at_;
  bool has_layers_;  // whether states are reached in order of their steps from a start
  Cost last_cost_ = 0;
  std::size_t in_layers_ = 0;     // the states of the layers that are complete
  std::optional<Places> places_;  // if the query wants a table
  std::vector<State> states_;
  std::optional<StateMap<std::uint32_t>> ranks_;
  mutable std::vector<State> successors_;
  Result result_;
};

}  // namespace lab
