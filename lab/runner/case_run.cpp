#include "runner/case_run.hpp"

#include <algorithm>
#include <set>

#include "core/certificate.hpp"
#include "core/message.hpp"
#include "runner/comparison.hpp"
#include "runner/expectation.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

using Fault = std::optional<std::string>;

Check check(Check::Kind kind, const Fault& fault, const std::string& claim) {
  return {kind, !fault, fault.value_or(claim)};
}

std::string certified_claim(const Query& query, const Result& result) {
  if (query.ask == Ask::kRegions)
    return tr("certificate: each region is joined, and no move leaves one");
  if (result.status == Status::kFound) {
    if (query.algorithm == Algorithm::kAstar)
      return tr(
          "certificate: every move is legal, and no path is cheaper unless the estimate "
          "overshoots");
    if (query.uses_costs()) return tr("certificate: every move is legal, and no path is cheaper");
    return result.cost == result.steps
               ? tr("certificate: every move is legal, and no path is shorter")
               : tr("certificate: every move is legal, and no path has fewer moves");
  }
  if (query.max_depth == kNoDepthLimit) {
    return query.goal ? tr("certificate: no state is missed, and none is a goal")
           : query.uses_costs()
               ? tr("certificate: these are all the states, each at its true cost")
               : tr("certificate: these are all the states, each at its true distance");
  }
  const std::string steps = steps_text(query.max_depth);
  return query.goal ? tr("certificate: no state within {steps} is missed, and none is a goal",
                         {{"steps", steps}})
         : query.uses_costs()
             ? tr("certificate: these are all the states within {steps}, each at its true cost",
                  {{"steps", steps}})
             : tr("certificate: these are all the states within {steps}, each at its true distance",
                  {{"steps", steps}});
}

std::string answer_scope(const Query& query) {
  if (query.ask == Ask::kRegions) return tr("every region");
  if (query.ask != Ask::kRouteCounts) return tr("every distance");
  return query.goal ? tr("the count of routes") : tr("every count of routes");
}

std::vector<State> first_moves(const StateSpace& space, const Query& query) {
  if (query.starts.empty()) return {};
  const State start = query.starts.front();
  if (query.max_depth == 0 || query.is_goal(space, start)) return {};
  std::vector<State> buffer(256);  // with too little room, the rule would be asked twice
  const std::span<const State> next = space.successors(start, buffer);
  return {next.begin(), next.end()};
}

class Examiner {
 public:
  Examiner(const StateSpace& space, const Query& query, const Engines& engines, CaseRun& run)
      : space_(space),
        query_(query),
        engines_(engines),
        run_(run),
        reference_(run.engines[run.reference]),
        log_(space) {
    // The timed runs had no observer, so this one is apart. A search cut short proves nothing.
    logged_ = follows_queue(run.reference) && reference_.result.status != Status::kLimit;
    if (!logged_) return;
    log_.states.reserve(reference_.result.visited);
    log_.parents.reserve(reference_.result.visited);
    log_.costs.reserve(reference_.result.visited);
    engines[run.reference]->search(space, query, &log_);
  }

  void compare(std::size_t index) {
    EngineRun& other = run_.engines[index];
    const bool same_order = follows_queue(index) && !query_.uses_costs();
    Fault fault = find_difference(space_, query_, {reference_.name, reference_.result},
                                  {other.name, other.result}, same_order);
    if (!fault && !same_order) fault = find_replay_fault(space_, query_, other.result);
    // On a large map, the search below needs the memory that these hold.
    other.result.path = std::vector<State>();
    other.result.layers = std::vector<std::uint64_t>();
    other.result.table = std::vector<std::uint64_t>();
    if (same_order && logged_) {
      if (Fault sooner = compare_order(index)) fault = std::move(sooner);
    }
    if (!fault && query_.uses_costs() && !query_.goal && logged_ && !run_.reached_limit()) {
      CostComparison costs(space_, log_);
      engines_[index]->search(space_, query_, &costs);
      fault = costs.difference();
    }
    if (fault || same_order || !run_.reached_limit()) {
      run_.checks.push_back(
          {Check::Kind::kAgreement, !fault,
           fault ? tr("{one} and {other} disagree; {difference}",
                      {{"one", reference_.name}, {"other", other.name}, {"difference", *fault}})
                 : agreement(other.name, same_order)});
    }
  }

  void certify() {
    const Result& result = reference_.result;
    const auto failed = [](const Fault& fault) {
      return fault ? tr("certificate: {fault}", {{"fault", *fault}}) : fault;
    };
    if (logged_ && query_.promises_best()) {
      run_.checks.push_back(check(Check::Kind::kCertificate,
                                  failed(find_certificate_fault(space_, query_, result, log_)),
                                  certified_claim(query_, result)));
    } else if (result.status == Status::kFound) {
      run_.checks.push_back(check(
          Check::Kind::kCertificate, failed(find_replay_fault(space_, query_, result)),
          !query_.promises_best()
              ? tr("every move is legal, but this algorithm promises nothing of the path's length")
              : tr("every move is legal (add the queue engine to prove the path shortest)")));
    }
  }

 private:
  bool follows_queue(std::size_t index) const { return engines_[index]->follows_queue_order(); }

  std::string agreement(const std::string& other, bool same_order) const {
    const std::string& one = reference_.name;
    const bool found = reference_.result.status == Status::kFound;
    if (query_.ask != Ask::kRoute && !run_.reached_limit()) {
      const std::string answer = answer_scope(query_);
      return same_order ? tr("{one} and {other} agree on {answer} and discovery order",
                             {{"one", one}, {"other", other}, {"answer", answer}})
                        : tr("{one} and {other} agree on {answer}",
                             {{"one", one}, {"other", other}, {"answer", answer}});
    }
    const MessageValues engines = {{"one", one}, {"other", other}};
    if (same_order && !logged_) return tr("{one} and {other} agree on status and layers", engines);
    if (same_order && found)
      return tr("{one} and {other} agree on steps, path and discovery order", engines);
    if (same_order) return tr("{one} and {other} agree on status and discovery order", engines);
    if (!query_.goal && query_.uses_costs() && logged_)
      return tr("{one} and {other} agree on the cost of every state", engines);
    if (!found) return tr("{one} and {other} agree on status", engines);
    return query_.uses_costs()
               ? tr("{one} and {other} agree on cost, and both paths are legal", engines)
               : tr("{one} and {other} agree on steps, and both paths are legal", engines);
  }

  Fault compare_order(std::size_t index) const {
    OrderComparison comparison(space_, log_);
    engines_[index]->search(space_, query_, &comparison);
    return comparison.difference(reference_.name, run_.engines[index].name);
  }

  const StateSpace& space_;
  const Query& query_;
  const Engines& engines_;
  CaseRun& run_;
  const EngineRun& reference_;
  SearchLog log_;
  bool logged_ = false;
};

}  // namespace

bool CaseRun::agree() const {
  return std::all_of(checks.begin(), checks.end(),
                     [](const Check& c) { return c.holds || c.kind != Check::Kind::kAgreement; });
}

bool CaseRun::holds() const {
  return std::all_of(checks.begin(), checks.end(), [](const Check& c) { return c.holds; });
}

bool CaseRun::reached_limit() const {
  const auto stopped = [](const Timed& run) { return run.result.status == Status::kLimit; };
  return std::any_of(engines.begin(), engines.end(), stopped) ||
         std::any_of(algorithms.begin(), algorithms.end(), stopped);
}

CaseRun run_engines(const StateSpace& space, const Query& query, const Engines& engines,
                    const Repeats& repeats) {
  CaseRun run;
  for (const auto& engine : engines) {
    run.engines.push_back({repeats.once && !repeats.count
                               ? time_once(*engine, space, query)
                               : time_search(*engine, space, query, repeats.count),
                           std::string(engine->name())});
  }
  const auto in_order = std::find_if(engines.begin(), engines.end(), [](const auto& engine) {
    return engine->follows_queue_order();
  });
  if (in_order != engines.end()) run.reference = in_order - engines.begin();

  Examiner examiner(space, query, engines, run);
  for (std::size_t i = 0; i < engines.size(); ++i) {
    if (i != run.reference) examiner.compare(i);
  }
  examiner.certify();
  return run;
}

CaseRun run_case(const Case& one, const Problem& problem, const Engines& engines,
                 const Repeats& repeats) {
  const std::vector<State> before = first_moves(*problem.space, problem.query);
  CaseRun run = run_engines(*problem.space, problem.query, engines, repeats);
  // Visited marks in a rule are used up by the first search, and all later ones agree on nothing.
  if (first_moves(*problem.space, problem.query) != before) {
    run.checks.push_back(
        {Check::Kind::kCertificate, false,
         tr("the moves from {state} differ from call to call; a rule must keep no visited marks",
            {{"state", problem.space->format(problem.query.starts.front())}})});
  }
  if (one.expect && run.result().status != Status::kLimit) {
    // Fewest moves and least cost are two questions, and the case's answer is to one of them.
    Expectation expect = *one.expect;
    if (!problem.query.promises_best() ||
        (problem.space->facts().has_costs &&
         (one.algorithm != Algorithm::kBfs) != problem.query.uses_costs())) {
      expect = {.unreachable = expect.unreachable, .layers = expect.layers, .where = expect.where};
    }
    for (Check& result :
         check_expectation(expect, problem, run.result(), *engines[run.reference])) {
      run.checks.push_back(std::move(result));
    }
  }
  run.cheapest = cheapest_route(*problem.space, problem.query, run.result());
  return run;
}

void compare_algorithms(const Case& one, const Problem& problem,
                        const std::vector<Algorithm>& others, const Engines& engines,
                        const Repeats& repeats, CaseRun& run) {
  run.algorithms = {{run.engines[run.reference], problem.query.algorithm}};
  for (const Algorithm algorithm : others) {
    Problem changed = problem;
    changed.query.algorithm = algorithm;
    const CaseRun other = run_case(one, changed, engines, repeats);
    run.algorithms.push_back({other.engines[other.reference], algorithm});
    for (const Check& found : other.checks) {
      if (!found.holds)
        run.checks.push_back(
            {found.kind, false, labelled(std::string(name_of(algorithm)), found.text)});
    }
  }
  std::vector<std::string> names;
  std::set<std::pair<Status, Cost>> answers;
  for (const AlgorithmRun& each : run.algorithms) {
    const bool by_steps = each.algorithm == Algorithm::kBfs && problem.space->facts().has_costs;
    if (by_steps || !promises_best(each.algorithm) || each.result.status == Status::kLimit)
      continue;
    names.emplace_back(name_of(each.algorithm));
    answers.emplace(each.result.status,
                    each.result.cost.value_or(
                        each.result.status == Status::kExplored ? each.result.farthest() : 0));
  }
  if (names.size() < 2) return;
  run.checks.push_back(
      {Check::Kind::kAgreement, answers.size() == 1,
       answers.size() == 1
           ? tr("these agree on the least cost: {algorithms}", {{"algorithms", listed(names)}})
           : tr("these disagree on the least cost: {algorithms}; 'bfslab check' tests the estimate",
                {{"algorithms", listed(names)}})});
}

std::optional<Result> cheapest_route(const StateSpace& space, Query query, const Result& result) {
  const bool is_cheapest =
      query.uses_costs() || (query.promises_best() && !space.facts().has_costs);
  if (is_cheapest || !result.steps) return std::nullopt;
  query.algorithm = Algorithm::kDijkstra;
  query.max_depth = kNoDepthLimit;
  Result cheapest = make_queue_engine()->search(space, query);
  return cheapest.cost ? std::optional(std::move(cheapest)) : std::nullopt;
}

}  // namespace lab
