#include "views/wording.hpp"

#include <algorithm>
#include <map>

#include "core/estimate.hpp"
#include "core/message.hpp"
#include "system/unicode.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

std::string farthest_text(const Query& query, Cost farthest) {
  return query.uses_costs()
             ? tr("the farthest at cost {cost}", {{"cost", with_commas(farthest)}})
             : tr_n("the farthest {n} step away", "the farthest {n} steps away", farthest);
}

std::string regions_outcome(const std::vector<std::uint64_t>& sizes) {
  if (sizes.empty()) return tr("no regions");
  const std::uint64_t largest = *std::max_element(sizes.begin(), sizes.end());
  const std::string places = tr_n("{n} place", "{n} places", largest);
  if (sizes.size() == 1) return tr("1 region of {places}", {{"places", places}});
  return tr_n("{n} region, the largest of {places}", "{n} regions, the largest of {places}",
              sizes.size(), {{"places", places}});
}

std::string table_outcome(const Query& query, const Result& result) {
  if (query.ask == Ask::kRegions) return regions_outcome(result.region_sizes);
  const TableSummary& summary = *result.summary;
  const std::uint64_t all = summary.reached + summary.missed;
  const bool limited = query.max_depth != kNoDepthLimit,
             missed = result.status == Status::kUnreachable;
  const std::string some = with_commas(missed ? summary.missed : summary.reached);
  const std::string steps = steps_text(query.max_depth);
  if (missed) {
    return limited ? tr_n("{some} of {n} place cannot be reached within {steps}",
                          "{some} of {n} places cannot be reached within {steps}", all,
                          {{"some", some}, {"steps", steps}})
                   : tr_n("{some} of {n} place cannot be reached",
                          "{some} of {n} places cannot be reached", all, {{"some", some}});
  }
  if (all == 0) return tr("there is nothing to reach");
  return clauses({limited && summary.reached > 0
                      ? tr_n("{some} of {n} place reached within {steps}",
                             "{some} of {n} places reached within {steps}", all,
                             {{"some", some}, {"steps", steps}})
                      : tr_n("{some} of {n} place reached", "{some} of {n} places reached", all,
                             {{"some", some}}),
                  summary.reached > 0 ? farthest_text(query, summary.greatest) : ""});
}

std::string routes_text(const Query& query, const Result& result) {
  if (!result.routes) return "";
  if (query.modulus == 0)
    return tr_n("by {n} shortest route", "by {n} shortest routes", *result.routes);
  return tr_n("by {n} shortest route modulo {modulus}", "by {n} shortest routes modulo {modulus}",
              *result.routes, {{"modulus", with_commas(query.modulus)}});
}

std::string route_outcome(const Query& query, const Result& result) {
  const std::uint64_t steps = *result.steps;
  const std::string cost = with_commas(result.cost.value_or(steps));
  if (query.uses_costs())
    return tr_n("cost {cost} in {n} step", "cost {cost} in {n} steps", steps, {{"cost", cost}});
  return result.cost.value_or(steps) == steps
             ? steps_text(steps)
             : tr_n("{n} step, at a cost of {cost}", "{n} steps, at a cost of {cost}", steps,
                    {{"cost", cost}});
}

}  // namespace

std::string verdict_word(Tone tone, const Terminal& terminal) {
  const std::map<Tone, std::string> words = {{Tone::kGood, tr_as("check", "ok")},
                                             {Tone::kBad, tr_as("check", "FAIL")},
                                             {Tone::kNotice, tr_as("check", "stop")}};
  int width = 0;
  for (const auto& word : words) width = std::max(width, display_width(word.second));
  return pad_right(terminal.paint(words.at(tone), tone), width);
}

std::string check_line(bool holds, std::string_view text, const Terminal& terminal) {
  return "  " + verdict_word(holds ? Tone::kGood : Tone::kBad, terminal) + "  " + printable(text) +
         "\n";
}

std::string note_lead(const Terminal& terminal) {
  return "  " + terminal.paint(tr_as("check", "note"), Tone::kNotice) + "  ";
}

std::string limit_text(const Query& query) {
  return tr_n("stopped at the limit of {n} state (--max-states)",
              "stopped at the limit of {n} states (--max-states)", query.max_states);
}

std::string title_of(const Scenario& scenario) {
  return one_line(scenario.title.empty() ? scenario.name : scenario.title);
}

std::string heading(const Scenario& scenario, const Terminal& terminal) {
  return terminal.paint(title_of(scenario), Tone::kStrong) +
         terminal.paint("  " + tr("(rule {rule})", {{"rule", scenario.rule_name}}), Tone::kFaint) +
         "\n";
}

std::string outcome_text(const Query& query, const Result& result) {
  const bool limited = query.max_depth != kNoDepthLimit;
  if (query.wants_table() && result.status != Status::kLimit) return table_outcome(query, result);
  switch (result.status) {
    case Status::kFound:
      return clauses({route_outcome(query, result), routes_text(query, result)});
    case Status::kUnreachable:
      return limited ? tr_n("unreachable within {n} step", "unreachable within {n} steps",
                            query.max_depth)
                     : tr("unreachable");
    case Status::kExplored:
      if (result.visited == 0) return tr("no states");
      return clauses({limited ? tr_n("{n} state within {steps}", "{n} states within {steps}",
                                     result.visited, {{"steps", steps_text(query.max_depth)}})
                              : states_text(result.visited),
                      farthest_text(query, result.farthest())});
    case Status::kLimit:
      break;
  }
  return limit_text(query);
}

std::string answer_text(const Query& query, const Result& result) {
  std::string outcome = outcome_text(query, result);
  if (query.algorithm == Algorithm::kBfs) return outcome;
  return sentences({outcome, in_brackets(std::string(name_of(query.algorithm)))});
}

std::string algorithm_note(const StateSpace& space, const Query& query, const Result& result,
                           const std::optional<Result>& cheapest) {
  std::string note;
  if (query.algorithm == Algorithm::kAstar && query.goal && !Estimate(space, query).exists()) {
    note = tr("There is no estimate for this goal, so astar settles as many states as dijkstra.");
  } else if (cheapest && !query.promises_best()) {
    Query best = query;
    best.algorithm = space.facts().has_costs ? Algorithm::kDijkstra : Algorithm::kBfs;
    const std::string_view algorithm = name_of(query.algorithm);
    note = cheapest->cost == result.cost
               ? tr("{algorithm} promises nothing. Here it was lucky: no route is better.",
                    {{"algorithm", algorithm}})
               : tr("{algorithm} promises nothing. The best route: {outcome}.",
                    {{"algorithm", algorithm}, {"outcome", outcome_text(best, *cheapest)}});
  } else if (cheapest && cheapest->cost == result.cost) {
    note = tr("bfs finds the fewest moves. Here its route is also the cheapest, at {cost}.",
              {{"cost", with_commas(*result.cost)}});
  } else if (cheapest) {
    note =
        tr("bfs finds the fewest moves, and its route costs {cost}. The cheapest takes {steps} and "
           "costs {least}, so it would have saved {saved}.",
           {{"cost", with_commas(*result.cost)},
            {"steps", steps_text(*cheapest->steps)},
            {"least", with_commas(*cheapest->cost)},
            {"saved", with_commas(*result.cost - *cheapest->cost)}});
  }
  return note;
}

std::string algorithm_notes(const StateSpace& space, const Query& query, const Result& result,
                            const std::optional<Result>& cheapest, const Terminal& terminal) {
  const std::string note = algorithm_note(space, query, result, cheapest);
  return note.empty() ? "" : wrap_prose(note, note_lead(terminal), terminal.width);
}

std::string question_text(const StateSpace& space, const Query& query) {
  if (query.ask == Ask::kRegions) return tr("regions");
  const std::string start = query.starts.size() == 1
                                ? space.name(query.starts[0])
                                : tr_n("{n} start", "{n} starts", query.starts.size());
  if (query.ask == Ask::kDistances) return tr("distances from {start}", {{"start", start}});
  if (query.ask == Ask::kRouteCounts && !query.goal)
    return tr("shortest routes from {start}", {{"start", start}});
  if (!query.goal) return tr("everything from {start}", {{"start", start}});
  const std::optional<Cell> cell =
      query.starts.empty() ? std::nullopt : space.cell_of(query.starts[0]);
  if (cell && !space.board().open(*cell)) return tr("{start}, on a wall", {{"start", start}});
  const Goal& goal = *query.goal;
  if (goal.ask_rule) return tr("{start} to the rule's goal", {{"start", start}});
  const std::size_t goals = goal.states.size() + goal.cells.size();
  if (goals == 0) return tr("{start} to a goal that is on no open cell", {{"start", start}});
  if (goals > 1)
    return tr_n("{start} to any of {n} goal", "{start} to any of {n} goals", goals,
                {{"start", start}});
  return tr("{start} to {goal}",
            {{"start", start},
             {"goal", goal.cells.empty() ? space.name(goal.states[0])
                                         : space.board().name(goal.cells[0])}});
}

}  // namespace lab
