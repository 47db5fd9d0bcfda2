#include "engines/engine.hpp"

#include <array>

#include "engines/algorithms.hpp"

namespace lab {
namespace {

constexpr std::array kMakers = {make_queue_engine, make_boost_engine, make_fast_engine};

}  // namespace

std::unique_ptr<Engine> make_boost_engine() {
  return std::make_unique<TreeEngine>(
      "boost",
      TreeEngine::Functions{{boost_breadth_first_search, boost_dijkstra, boost_dijkstra,
                             boost_astar, boost_unpromising_search, boost_unpromising_search},
                            boost_flood_fill,
                            boost_count_routes});
}

std::vector<std::string> engine_names() {
  std::vector<std::string> names;
  for (const auto make : kMakers) names.emplace_back(make()->name());
  return names;
}

std::unique_ptr<Engine> make_engine(std::string_view name) {
  for (const auto make : kMakers) {
    if (auto engine = make(); engine->name() == name) return engine;
  }
  return nullptr;
}

}  // namespace lab
