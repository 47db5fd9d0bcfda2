#include "views/wording.hpp"

#include "system/unicode.hpp"
#include "text/strings.hpp"

namespace lab {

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
  switch (result.status) {
    case Status::kFound:
      return counted(*result.steps, "step");
    case Status::kUnreachable:
      return "unreachable" + within;
    case Status::kExplored:
      return counted(result.visited, "state") + within + ", the farthest " +
             counted(result.layers.size() - 1, "step") + " away";
    case Status::kLimit:
      break;
  }
  return "stopped at the limit of " + counted(query.max_states, "state") + " (--max-states)";
}

std::string question_text(const StateSpace& space, const Query& query) {
  const std::string from = query.starts.size() == 1 ? space.format(query.starts[0])
                                                    : counted(query.starts.size(), "start");
  if (!query.goal) return "everything from " + from;
  const std::optional<Cell> start = space.cell_of(query.starts[0]);
  if (start && !space.board().open(*start)) return from + ", on a wall";
  const Goal& goal = *query.goal;
  if (goal.ask_rule) return from + " to the rule's goal";
  const std::size_t goals = goal.states.size() + goal.cells.size();
  if (goals != 1)
    return from + (goals == 0 ? " to a goal that is on no open cell"
                              : " to any of " + counted(goals, "goal"));
  return from + " to " +
         (goal.cells.empty() ? space.format(goal.states[0]) : space.board().text(goal.cells[0]));
}

}  // namespace lab
