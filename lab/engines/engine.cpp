#include "engines/engine.hpp"

#include <array>

namespace lab {
namespace {

constexpr std::array kMakers = {make_queue_engine, make_boost_engine, make_fast_engine};

}  // namespace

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
