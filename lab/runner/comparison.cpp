#include "runner/comparison.hpp"

#include <algorithm>

#include "core/message.hpp"
#include "core/places.hpp"
#include "text/strings.hpp"

namespace lab {

void OrderComparison::on_reach(State state, State from, Cost /*cost*/) {
  if (stray_) return;
  if (logged_at(matched_) == Discovery{state, from}) {
    ++matched_;
  } else {
    stray_ = {state, from};
  }
}

std::optional<std::string> OrderComparison::difference(const std::string& logged,
                                                       const std::string& watched) const {
  if (!stray_ && matched_ == log_.states.size()) return std::nullopt;
  return tr("they part at discovery {number}: {one}, {other}",
            {{"number", with_commas(matched_ + 1)},
             {"one", describe(logged, logged_at(matched_))},
             {"other", describe(watched, stray_)}});
}

std::optional<OrderComparison::Discovery> OrderComparison::logged_at(std::size_t position) const {
  if (position >= log_.states.size()) return std::nullopt;
  return Discovery{log_.states[position], log_.states[log_.parents[position]]};
}

std::string OrderComparison::describe(const std::string& engine,
                                      const std::optional<Discovery>& discovery) const {
  if (!discovery) return tr("{engine} has stopped", {{"engine", engine}});
  const std::string state = space_.name(discovery->state);
  return discovery->from == discovery->state
             ? tr("{engine} finds {state} as a start", {{"engine", engine}, {"state", state}})
             : tr("{engine} finds {state} from {from}",
                  {{"engine", engine}, {"state", state}, {"from", space_.name(discovery->from)}});
}

void CostComparison::on_settle(State state, Cost cost) {
  const bool known = log_.positions.contains(state);
  if (difference_ || (known && log_.costs[log_.positions.at(state)] == cost)) return;
  difference_ = tr("only one of them gives {state} the cost {cost}",
                   {{"state", space_.name(state)}, {"cost", with_commas(cost)}});
}

std::optional<std::string> find_difference(const StateSpace& space, const Query& query,
                                           const NamedResult& a, const NamedResult& b,
                                           bool same_order) {
  const Result& x = a.result;
  const Result& y = b.result;
  const auto contrast = [&](const std::string& what, const auto& describe) {
    return tr("{what}: {one} has {first}, {other} has {second}", {{"what", what},
                                                                  {"one", a.engine},
                                                                  {"first", describe(x)},
                                                                  {"other", b.engine},
                                                                  {"second", describe(y)}});
  };
  // An engine with an order of its own may meet the limit sooner or later than the other.
  if (!same_order && (x.status == Status::kLimit || y.status == Status::kLimit))
    return std::nullopt;
  if (x.status != y.status) {
    return contrast(tr_as("column", "status"),
                    [](const Result& r) { return std::string(name_of(r.status)); });
  }
  if (!query.uses_costs() && x.steps != y.steps) {
    return contrast(tr("steps"), [](const Result& r) {
      return r.steps ? with_commas(*r.steps) : tr_as("value", "none");
    });
  }
  if (x.cost != y.cost) {
    return contrast(tr("cost"), [](const Result& r) {
      return r.cost ? with_commas(*r.cost) : tr_as("value", "none");
    });
  }
  if (x.routes != y.routes) {
    return contrast(tr("routes"),
                    [](const Result& r) { return with_commas(r.routes.value_or(0)); });
  }
  if (x.region_sizes.size() != y.region_sizes.size()) {
    return contrast(tr("regions"),
                    [](const Result& r) { return with_commas(r.region_sizes.size()); });
  }
  if (x.region_sizes != y.region_sizes) return tr("the sizes of the regions differ");
  if (x.table != y.table && (query.wants_path || query.ask != Ask::kRegions)) {
    const auto place = static_cast<Place>(
        std::mismatch(x.table.begin(), x.table.end(), y.table.begin(), y.table.end()).first -
        x.table.begin());
    return contrast(tr("the table at {place}", {{"place", Places(space).name(place)}}),
                    [&](const Result& r) {
                      const bool has = place < r.table.size() && r.table[place] != kNotReached;
                      return has ? with_commas(r.table[place]) : tr_as("value", "nothing");
                    });
  }
  if (same_order && x.path != y.path) {
    const std::size_t step =
        std::mismatch(x.path.begin(), x.path.end(), y.path.begin(), y.path.end()).first -
        x.path.begin();
    return contrast(
        tr("the paths part at step {step}", {{"step", with_commas(step)}}), [&](const Result& r) {
          return step < r.path.size() ? space.name(r.path[step]) : tr_as("value", "no state");
        });
  }
  const bool whole = same_order || x.status == Status::kExplored;
  const auto [left, right] =
      std::mismatch(x.layers.begin(), x.layers.end(), y.layers.begin(), y.layers.end());
  if (whole ? x.layers != y.layers : left != x.layers.end() && right != y.layers.end()) {
    const std::size_t depth = left - x.layers.begin();
    return contrast(tr("states at distance {distance}", {{"distance", with_commas(depth)}}),
                    [&](const Result& r) {
                      return with_commas(depth < r.layers.size() ? r.layers[depth] : 0);
                    });
  }
  if (whole && x.visited != y.visited) {
    return contrast(tr("states visited"), [](const Result& r) { return with_commas(r.visited); });
  }
  return std::nullopt;
}

}  // namespace lab
