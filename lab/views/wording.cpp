#include "views/wording.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/estimate.hpp"
#include "system/unicode.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

std::string table_outcome(const Query& query, const Result& result, const std::string& within) {
  if (query.ask == Ask::kRegions) {
    const std::vector<std::uint64_t>& sizes = result.region_sizes;
    if (sizes.empty()) return "no regions";
    return counted(sizes.size(), "region") + (sizes.size() > 1 ? ", the largest of " : " of ") +
           counted(*std::max_element(sizes.begin(), sizes.end()), "place");
  }
  const TableSummary& summary = *result.summary;
  const std::string of_all = " of " + counted(summary.reached + summary.missed, "place");
  if (result.status == Status::kUnreachable)
    return with_commas(summary.missed) + of_all + " cannot be reached" + within;
  if (summary.reached == 0)
    return summary.missed == 0 ? "there is nothing to reach" : "0" + of_all + " reached";
  return with_commas(summary.reached) + of_all + " reached" + within + ", the farthest " +
         (query.uses_costs() ? "at cost " + with_commas(summary.greatest)
                             : counted(summary.greatest, "step") + " away");
}

std::string routes_text(const Query& query, const Result& result) {
  if (!result.routes) return "";
  return ", by " + counted(*result.routes, "shortest route") +
         (query.modulus != 0 ? " modulo " + with_commas(query.modulus) : "");
}

}  // namespace

std::string check_line(bool holds, std::string_view text, const Terminal& terminal) {
  const std::string lead = holds ? terminal.paint("ok", Tone::kGood) + "    "
                                 : terminal.paint("FAIL", Tone::kBad) + "  ";
  return "  " + lead + printable(text) + "\n";
}

std::string title_of(const Scenario& scenario) {
  return one_line(scenario.title.empty() ? scenario.name : scenario.title);
}

std::string heading(const Scenario& scenario, const Terminal& terminal) {
  return terminal.paint(title_of(scenario), Tone::kStrong) +
         terminal.paint("  (rule " + scenario.rule_name + ")", Tone::kFaint) + "\n";
}

std::string outcome_text(const Query& query, const Result& result) {
  const std::string within =
      query.max_depth == kNoDepthLimit ? "" : " within " + counted(query.max_depth, "step");
  if (query.wants_table() && result.status != Status::kLimit)
    return table_outcome(query, result, within);
  switch (result.status) {
    case Status::kFound:
      if (query.uses_costs())
        return "cost " + with_commas(*result.cost) + " in " + counted(*result.steps, "step") +
               routes_text(query, result);
      return counted(*result.steps, "step") +
             (result.cost.value_or(*result.steps) != result.steps
                  ? ", at a cost of " + with_commas(*result.cost)
                  : "") +
             routes_text(query, result);
    case Status::kUnreachable:
      return "unreachable" + within;
    case Status::kExplored:
      if (result.visited == 0) return "no states";
      return counted(result.visited, "state") + within + ", the farthest " +
             (query.uses_costs() ? "at cost " + with_commas(result.farthest())
                                 : counted(result.farthest(), "step") + " away");
    case Status::kLimit:
      break;
  }
  return "stopped at the limit of " + counted(query.max_states, "state") + " (--max-states)";
}

std::string answer_text(const Query& query, const Result& result) {
  return outcome_text(query, result) + (query.algorithm != Algorithm::kBfs
                                            ? " (" + std::string(name_of(query.algorithm)) + ")"
                                            : "");
}

std::string algorithm_note(const StateSpace& space, const Query& query, const Result& result,
                           const std::optional<Result>& cheapest) {
  std::string note;
  if (query.algorithm == Algorithm::kAstar && query.goal && !Estimate(space, query).exists()) {
    note = "There is no estimate for this goal, so astar settles as many states as dijkstra.";
  } else if (cheapest && !query.promises_best()) {
    Query best = query;
    best.algorithm = space.facts().has_costs ? Algorithm::kDijkstra : Algorithm::kBfs;
    note = fmt::format("{} promises nothing. {}", name_of(query.algorithm),
                       cheapest->cost == result.cost
                           ? "Here it was lucky: no route is better."
                           : "The best route: " + outcome_text(best, *cheapest) + ".");
  } else if (cheapest && cheapest->cost == result.cost) {
    note = fmt::format("bfs finds the fewest moves. Here its route is also the cheapest, at {}.",
                       with_commas(*result.cost));
  } else if (cheapest) {
    note = fmt::format(
        "bfs finds the fewest moves, and its route costs {}. The cheapest takes {} and costs {}, "
        "so it would have saved {}.",
        with_commas(*result.cost), counted(*cheapest->steps, "step"), with_commas(*cheapest->cost),
        with_commas(*result.cost - *cheapest->cost));
  }
  return note;
}

std::string algorithm_notes(const StateSpace& space, const Query& query, const Result& result,
                            const std::optional<Result>& cheapest, const Terminal& terminal) {
  const std::string note = algorithm_note(space, query, result, cheapest);
  return note.empty() ? ""
                      : wrap_prose(note, "  " + terminal.paint("note", Tone::kNotice) + "  ",
                                   terminal.width);
}

std::string question_text(const StateSpace& space, const Query& query) {
  if (query.ask == Ask::kRegions) return "regions";
  const std::string from = query.starts.size() == 1 ? space.name(query.starts[0])
                                                    : counted(query.starts.size(), "start");
  if (query.ask == Ask::kDistances) return "distances from " + from;
  if (query.ask == Ask::kRouteCounts && !query.goal) return "shortest routes from " + from;
  if (!query.goal) return "everything from " + from;
  const std::optional<Cell> start =
      query.starts.empty() ? std::nullopt : space.cell_of(query.starts[0]);
  if (start && !space.board().open(*start)) return from + ", on a wall";
  const Goal& goal = *query.goal;
  if (goal.ask_rule) return from + " to the rule's goal";
  const std::size_t goals = goal.states.size() + goal.cells.size();
  if (goals != 1)
    return from + (goals == 0 ? " to a goal that is on no open cell"
                              : " to any of " + counted(goals, "goal"));
  return from + " to " +
         (goal.cells.empty() ? space.name(goal.states[0]) : space.board().name(goal.cells[0]));
}

}  // namespace lab
