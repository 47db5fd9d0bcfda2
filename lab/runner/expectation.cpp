#include "runner/expectation.hpp"

#include <algorithm>

#include "core/certificate.hpp"
#include "core/message.hpp"
#include "core/places.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

using Fault = std::optional<std::string>;

std::string outcome(const Result& result) {
  if (result.status == Status::kFound)
    return tr_n("the search took {n} step", "the search took {n} steps", *result.steps);
  if (result.summary && result.status == Status::kUnreachable)
    return tr_n("{n} place cannot be reached", "{n} places cannot be reached",
                result.summary->missed);
  return result.status == Status::kExplored ? tr("the case has no goal")
                                            : tr("the goal is unreachable");
}

Fault path_fault(const std::vector<StateText>& texts, const Problem& problem, const Result& result,
                 bool in_queue_order) {
  if (result.status != Status::kFound) return outcome(result);
  const RuleSpace& space = *problem.space;
  std::vector<State> path;
  for (const StateText& text : texts) {
    const std::size_t step = path.size();
    const bool same = step < result.path.size() && space.format(result.path[step]) == text.text;
    path.push_back(same ? result.path[step]
                        : read_state(space, text, tr_later("the expected state")));
  }
  if (problem.query.uses_costs()) {  // any route that is as cheap will do
    if (Fault fault = find_path_fault(space, problem.query, path)) return fault;
    return cost_along(space, path) == result.cost ? Fault()
                                                  : tr("it is not the cheapest, which costs {cost}",
                                                       {{"cost", with_commas(*result.cost)}});
  }
  if (path.size() != result.path.size()) return outcome(result);
  // An engine with an order of its own may take any other path of the same length.
  if (!in_queue_order) return find_path_fault(space, problem.query, path);
  const auto [wanted, taken] = std::mismatch(path.begin(), path.end(), result.path.begin());
  if (wanted == path.end()) return std::nullopt;
  return tr("step {step} goes to {taken}, not {wanted}",
            {{"step", with_commas(wanted - path.begin())},
             {"taken", space.name(*taken)},
             {"wanted", space.name(*wanted)}});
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
    return tr_n("distance {distance} has {n} state, not {expected}",
                "distance {distance} has {n} states, not {expected}", found,
                {{"distance", with_commas(depth)}, {"expected", with_commas(expected)}});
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

std::string numbers_text(const std::string& key, const std::vector<std::int64_t>& wanted) {
  const std::string what = key == "depth"       ? tr_as("expected", "depth")
                           : key == "distances" ? tr_as("expected", "distances")
                           : key == "regions"   ? tr_as("expected", "regions")
                           : key == "sizes"     ? tr_as("expected", "sizes")
                                                : tr("routes");
  return wanted.size() == 1 ? what + " " + std::to_string(wanted[0])
                            : tr("the given {what}", {{"what", what}});
}

Fault numbers_fault(const std::string& key, const std::vector<std::int64_t>& wanted,
                    const Problem& problem, const Result& result) {
  const Query& query = problem.query;
  const auto found = numbers_for(key, query, result);
  if (!found && key == "depth" && query.ask != Ask::kRegions) return outcome(result);
  if (!found)
    return tr("the case asks for {ask}, which has none", {{"ask", in_quotes(name_of(query.ask))}});
  if (found->size() != wanted.size())
    return tr_n("the search gives {n} number", "the search gives {n} numbers", found->size());
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    const auto value = static_cast<std::int64_t>((*found)[i]);
    if (value == wanted[i]) continue;
    if (wanted.size() == 1) return tr("the search gives {value}", {{"value", value}});
    const auto place =
        static_cast<Place>(query.targets && key != "sizes" ? (*query.targets)[i] : i);
    return key == "sizes"
               ? tr("region {region} has {value}, not {wanted}",
                    {{"region", with_commas(i + 1)}, {"value", value}, {"wanted", wanted[i]}})
               : tr("{place} has {value}, not {wanted}",
                    {{"place", Places(*problem.space).name(place)},
                     {"value", value},
                     {"wanted", wanted[i]}});
  }
  return std::nullopt;
}

}  // namespace

std::vector<Check> check_expectation(const Expectation& expect, const Problem& problem,
                                     const Result& result, Engine& engine) {
  std::vector<Check> checks;
  const auto add = [&](const std::string& what, const Fault& fault) {
    checks.push_back(
        {Check::Kind::kExpectation, !fault,
         fault ? expect.where.text() + ": " +
                     tr("expected {answer}, but {fault}", {{"answer", what}, {"fault", *fault}})
               : tr("as expected: {answer}", {{"answer", what}})});
  };
  const auto unless = [&](bool holds) { return holds ? Fault() : outcome(result); };
  if (expect.steps) add(steps_text(*expect.steps), unless(result.steps == expect.steps));
  if (expect.cost) {
    const Cost cost = result.cost.value_or(0);
    const bool near =
        std::max(cost, *expect.cost) - std::min(cost, *expect.cost) <= expect.tolerance;
    add(expect.tolerance > 0 ? tr("the cost {cost} within {tolerance}",
                                  {{"cost", with_commas(*expect.cost)},
                                   {"tolerance", with_commas(expect.tolerance)}})
                             : tr("the cost {cost}", {{"cost", with_commas(*expect.cost)}}),
        !result.cost ? outcome(result)
        : near       ? Fault()
                     : tr("the route costs {cost}", {{"cost", with_commas(cost)}}));
  }
  for (const auto& [key, wanted] : expect.numbers) {
    add(numbers_text(key, wanted), numbers_fault(key, wanted, problem, result));
  }
  if (expect.unreachable && problem.query.ask == Ask::kEverything) {
    const bool holds = *expect.unreachable == (result.status == Status::kUnreachable);
    add(*expect.unreachable ? tr("a place out of reach") : tr("no place out of reach"),
        holds || !*expect.unreachable ? unless(holds) : tr("all are reached"));
  } else if (expect.unreachable) {
    add(*expect.unreachable ? tr_as("expected", "no route") : tr_as("expected", "a route"),
        unless(result.status == (*expect.unreachable ? Status::kUnreachable : Status::kFound)));
  }
  if (expect.path) {
    add(tr("the given path"),
        path_fault(*expect.path, problem, result, engine.follows_queue_order()));
  }
  if (expect.layers) {
    add(tr_n("the sizes of {n} layer", "the sizes of {n} layers", expect.layers->size()),
        layers_fault(*expect.layers, problem, result, engine));
  }
  return checks;
}

}  // namespace lab
