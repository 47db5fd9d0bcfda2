#include "runner/expectation.hpp"

#include <algorithm>

#include "core/certificate.hpp"
#include "core/places.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

using Fault = std::optional<std::string>;

std::string outcome(const Result& result) {
  if (result.status == Status::kFound) return "the search took " + counted(*result.steps, "step");
  if (result.summary && result.status == Status::kUnreachable)
    return counted(result.summary->missed, "place") + " cannot be reached";
  return result.status == Status::kExplored ? "the case has no goal" : "the goal is unreachable";
}

Fault path_fault(const std::vector<StateText>& texts, const Problem& problem, const Result& result,
                 bool in_queue_order) {
  if (result.status != Status::kFound) return outcome(result);
  const RuleSpace& space = *problem.space;
  std::vector<State> path;
  for (const StateText& text : texts) {
    const std::size_t step = path.size();
    const bool same = step < result.path.size() && space.format(result.path[step]) == text.text;
    path.push_back(same ? result.path[step] : read_state(space, text, "the expected state"));
  }
  if (problem.query.uses_costs()) {  // any route that is as cheap will do
    if (Fault fault = find_path_fault(space, problem.query, path)) return fault;
    return cost_along(space, path) == result.cost
               ? Fault()
               : "it is not the cheapest, which costs " + with_commas(*result.cost);
  }
  if (path.size() != result.path.size()) return outcome(result);
  // An engine with an order of its own may take any other path of the same length.
  if (!in_queue_order) return find_path_fault(space, problem.query, path);
  const auto [wanted, taken] = std::mismatch(path.begin(), path.end(), result.path.begin());
  if (wanted == path.end()) return std::nullopt;
  return "step " + with_commas(wanted - path.begin()) + " goes to " + space.name(*taken) +
         ", not " + space.name(*wanted);
}

// With a goal, the expected sizes are the first layers; without one, they are all of them.
Fault layers_fault(const std::vector<std::uint64_t>& wanted, const Problem& problem,
                   const Result& result, Engine& engine) {
  std::vector<std::uint64_t> layers = result.layers;
  if (problem.query.algorithm != Algorithm::kBfs ||
      (problem.query.goal && wanted.size() > layers.size())) {
    Query further = problem.query;  // the goal ended the search before these layers were whole
    further.goal.reset();
    further.ask = Ask::kRoute;
    further.algorithm = Algorithm::kBfs;  // layers count moves
    if (problem.query.goal)
      further.max_depth = std::min<std::uint64_t>(further.max_depth, wanted.size() - 1);
    layers = engine.search(*problem.space, further).layers;
  }
  const std::size_t count =
      problem.query.goal ? wanted.size() : std::max(wanted.size(), layers.size());
  for (std::size_t depth = 0; depth < count; ++depth) {
    const std::uint64_t found = depth < layers.size() ? layers[depth] : 0;
    const std::uint64_t expected = depth < wanted.size() ? wanted[depth] : 0;
    if (found == expected) continue;
    return "distance " + with_commas(depth) + " has " + counted(found, "state") + ", not " +
           with_commas(expected);
  }
  return std::nullopt;
}

// Those that a key of `expect` stands for, if the search has them. A table has its walls too.
std::optional<std::vector<std::uint64_t>> numbers_for(const std::string& key, const Query& query,
                                                      const Result& result) {
  using Numbers = std::vector<std::uint64_t>;
  if (query.ask == Ask::kRegions) {
    if (key == "sizes") return result.region_sizes;
    return key == "regions" ? std::optional(Numbers{result.region_sizes.size()}) : std::nullopt;
  }
  if (key == "depth" && result.status == Status::kExplored) return Numbers{result.farthest()};
  const bool counts = query.ask == Ask::kRouteCounts;
  if (key == "routes" && counts && query.goal) return Numbers{result.routes.value_or(0)};
  if (key != (counts ? "routes" : "distances") || !query.wants_table()) return std::nullopt;
  Numbers numbers = query.targets ? Numbers() : result.table;
  for (std::size_t i = 0; query.targets && i < query.targets->size(); ++i) {
    numbers.push_back(result.table[(*query.targets)[i]]);
  }
  if (counts) std::replace(numbers.begin(), numbers.end(), kNotReached, std::uint64_t{0});
  return numbers;
}

Fault numbers_fault(const std::string& key, const std::vector<std::int64_t>& wanted,
                    const Problem& problem, const Result& result) {
  const Query& query = problem.query;
  const auto found = numbers_for(key, query, result);
  if (!found && key == "depth" && query.ask != Ask::kRegions) return outcome(result);
  if (!found) return "the case asks for " + in_quotes(name_of(query.ask)) + ", which has none";
  if (found->size() != wanted.size()) return "the search gives " + counted(found->size(), "number");
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    const auto value = static_cast<std::int64_t>((*found)[i]);
    if (value == wanted[i]) continue;
    if (wanted.size() == 1) return "the search gives " + std::to_string(value);
    const auto place =
        static_cast<Place>(query.targets && key != "sizes" ? (*query.targets)[i] : i);
    return (key == "sizes" ? "region " + with_commas(i + 1) : Places(*problem.space).name(place)) +
           " has " + std::to_string(value) + ", not " + std::to_string(wanted[i]);
  }
  return std::nullopt;
}

}  // namespace

std::vector<Check> check_expectation(const Expectation& expect, const Problem& problem,
                                     const Result& result, Engine& engine) {
  std::vector<Check> checks;
  const auto add = [&](const std::string& what, const Fault& fault) {
    checks.push_back({Check::Kind::kExpectation, !fault,
                      fault ? expect.where.text() + ": expected " + what + ", but " + *fault
                            : "as expected: " + what});
  };
  const auto unless = [&](bool holds) { return holds ? Fault() : outcome(result); };
  if (expect.steps) add(counted(*expect.steps, "step"), unless(result.steps == expect.steps));
  if (expect.cost) {
    const Cost cost = result.cost.value_or(0);
    const bool near =
        std::max(cost, *expect.cost) - std::min(cost, *expect.cost) <= expect.tolerance;
    add("the cost " + with_commas(*expect.cost) +
            (expect.tolerance > 0 ? " within " + with_commas(expect.tolerance) : ""),
        !result.cost ? outcome(result)
        : near       ? Fault()
                     : "the route costs " + with_commas(cost));
  }
  for (const auto& [key, wanted] : expect.numbers) {
    add(wanted.size() == 1 ? key + " " + std::to_string(wanted[0]) : "the given " + key,
        numbers_fault(key, wanted, problem, result));
  }
  if (expect.unreachable && problem.query.ask == Ask::kEverything) {
    const bool holds = *expect.unreachable == (result.status == Status::kUnreachable);
    add(*expect.unreachable ? "a place out of reach" : "no place out of reach",
        holds || !*expect.unreachable ? unless(holds) : "all are reached");
  } else if (expect.unreachable) {
    add(*expect.unreachable ? "no route" : "a route",
        unless(result.status == (*expect.unreachable ? Status::kUnreachable : Status::kFound)));
  }
  if (expect.path) {
    add("the given path", path_fault(*expect.path, problem, result, engine.follows_queue_order()));
  }
  if (expect.layers) {
    add("the sizes of " + counted(expect.layers->size(), "layer"),
        layers_fault(*expect.layers, problem, result, engine));
  }
  return checks;
}

}  // namespace lab
