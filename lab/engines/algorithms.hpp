// The algorithms, each in a file of its own: written by hand for the `queue` engine, and with
// Boost.Graph for `boost`. The twins share no search code, so that their agreement means something.
#pragma once

#include <array>

#include "core/search_tree.hpp"
#include "engines/engine.hpp"

namespace lab {

SearchFunction breadth_first_search, zero_one_search, dijkstra, astar, depth_first_search,
    greedy_search;
SearchFunction boost_breadth_first_search, boost_dijkstra, boost_astar, boost_unpromising_search;
SearchFunction flood_fill, boost_flood_fill;
CountFunction count_routes, boost_count_routes;

// What zero-one throws for a move that costs more than 1.
CostError too_costly(const StateSpace& space, State from, State to, Cost price);

class TreeEngine final : public Engine {
 public:
  struct Functions {
    std::array<SearchFunction*, std::size(kAlgorithmNames)> by_algorithm;
    SearchFunction* regions = nullptr;
    CountFunction* routes = nullptr;
  };

  TreeEngine(std::string_view name, const Functions& functions)
      : name_(name), functions_(functions) {}

  std::string_view name() const override { return name_; }
  std::unique_ptr<Search> set_up(const StateSpace& space, const Query& query) override {
    SearchFunction* function = query.ask == Ask::kRegions
                                   ? functions_.regions
                                   : functions_.by_algorithm[static_cast<int>(query.algorithm)];
    return std::make_unique<TreeSearch>(space, query, *function, functions_.routes);
  }

 private:
  struct TreeSearch final : Search {
    TreeSearch(const StateSpace& space, const Query& query, SearchFunction& chosen,
               CountFunction* counter)
        : tree(space, query), function(chosen), count(counter) {}
    Result run(Observer* observer) override { return tree.fill(function, observer, count); }

    SearchTree tree;
    SearchFunction& function;
    CountFunction* count;
  };

  std::string_view name_;
  Functions functions_;
};

}  // namespace lab
