#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "system/unicode.hpp"
#include "text/strings.hpp"
#include "views/map_text.hpp"
#include "views/run_report.hpp"

namespace lab {
namespace {

// A longer path or list of layers shows only its two ends.
constexpr std::size_t kMostItems = 120;
constexpr std::size_t kItemsAtAnEnd = 12;
constexpr std::size_t kLongestDrawnPath = 10'000;

Tone tone_of(const CaseRun& run) {
  return !run.holds() ? Tone::kBad : run.reached_limit() ? Tone::kNotice : Tone::kStrong;
}

std::string check_line(const Check& check, const Terminal& terminal) {
  const std::string lead = check.holds ? terminal.paint("ok", Tone::kGood) + "    "
                                       : terminal.paint("FAIL", Tone::kBad) + "  ";
  return "  " + lead + printable(check.text) + "\n";
}

template <class Describe>
std::string listing(const std::string& name, std::size_t count, const Terminal& terminal,
                    const Describe& describe) {
  std::vector<std::string> items;
  for (std::size_t i = 0; i < count; ++i) {
    if (count > kMostItems && i == kItemsAtAnEnd) {
      i = count - kItemsAtAnEnd;
      items.push_back(terminal.paint(
          fmt::format("... {} more, all in --json ...", with_commas(i - kItemsAtAnEnd)),
          Tone::kFaint));
    }
    items.push_back(printable(describe(i)));
  }
  // Items that hold blanks need more than a blank between them.
  const bool loose = std::any_of(items.begin(), items.end(), [](const std::string& item) {
    return contains(item, ' ') && !contains(item, "... ") &&
           !(item.starts_with('(') && item.ends_with(')'));
  });
  for (std::size_t i = 0; loose && i + 1 < items.size(); ++i) items[i] += " ->";
  return items.empty()
             ? ""
             : wrap(items, "  " + terminal.paint(pad_right(name, 8), Tone::kFaint), terminal.width);
}

class DetailedReport final : public RunReport {
 public:
  DetailedReport(const Scenario& scenario, const Terminal& terminal, bool with_path)
      : terminal_(terminal), with_path_(with_path), pending_(heading(scenario, terminal)) {}

  std::string add(const Case& one, const Problem& problem, const CaseRun& run) override {
    const StateSpace& space = *problem.space;
    std::string text = std::exchange(pending_, "");
    text += fmt::format("\n{}: {}: {}\n\n", printable(one.name),
                        printable(question_text(space, problem.query)),
                        terminal_.paint(outcome_text(problem.query, run.result()), tone_of(run)));
    if (with_path_) text += map(problem, run.result()) + route(space, run.result());
    text += engine_table(run) + "\n";
    for (const Check& check : run.checks) text += check_line(check, terminal_);
    return text + wall_note(space, run.result().path);
  }

  std::string finish() override { return ""; }

 private:
  // A move is legal if the rule makes it, so no check objects to a rule that forgets the walls.
  std::string wall_note(const StateSpace& space, std::span<const State> path) const {
    if (!space.facts().states_are_cells) return "";
    for (const State state : path) {
      if (space.board().open(space.cell_of(state).value_or(Cell{}))) continue;
      return "  " + terminal_.paint("note", Tone::kNotice) +
             "  the rule lets the path through the wall at " + printable(space.format(state)) +
             "; does it test map.open?\n";
    }
    return "";
  }

  std::string map(const Problem& problem, const Result& result) const {
    const Board& board = problem.space->board();
    if (board.dimensions == 0) return "";
    if (result.path.size() <= kLongestDrawnPath) {
      const Overlay overlay = path_overlay(*problem.space, problem.query, result.path);
      if (const auto drawn = draw_map(board, overlay, terminal_)) return *drawn + "\n";
    }
    return terminal_.paint("  (too large to draw here; try 'bfslab show --html FILE')",
                           Tone::kFaint) +
           "\n\n";
  }

  std::string route(const StateSpace& space, const Result& result) const {
    const std::vector<State>& path = result.path;
    if (result.status != Status::kFound) {
      return listing("layers", result.layers.size(), terminal_,
                     [&](std::size_t i) { return std::to_string(result.layers[i]); }) +
             "\n";
    }
    return listing("path", path.size(), terminal_,
                   [&](std::size_t i) { return space.format(path[i]); }) +
           listing("moves", path.size() - 1, terminal_,
                   [&](std::size_t i) {
                     return labels_along(space, std::span(path).subspan(i, 2)).front();
                   }) +
           "\n";
  }

  std::string engine_table(const CaseRun& run) const {
    std::vector<std::vector<std::string>> rows = {
        {"engine", "steps", "visited", "set-up", "search"}};
    for (std::string& title : rows[0]) title = terminal_.paint(title, Tone::kFaint);
    for (const EngineRun& engine : run.engines) {
      const Result& result = engine.result;
      rows.push_back(
          {engine.name, result.steps ? with_commas(*result.steps) : "-",
           with_commas(result.visited), duration_text(engine.setup_ns),
           duration_text(engine.search_ns),
           terminal_.paint(
               engine.repeats > 1 ? "median of " + with_commas(engine.repeats) : "one run",
               Tone::kFaint)});
    }
    return table(rows, "lrrrrl");
  }

  Terminal terminal_;
  bool with_path_;
  std::string pending_;  // the heading waits for the first case, so that bad input prints nothing
};

class BriefReport final : public RunReport {
 public:
  BriefReport(const Scenario& scenario, const Terminal& terminal)
      : terminal_(terminal), pending_(heading(scenario, terminal) + "\n") {
    for (const Case& one : scenario.cases) {
      name_width_ = std::max(name_width_, display_width(printable(one.name)));
    }
  }

  std::string add(const Case& one, const Problem& problem, const CaseRun& run) override {
    const char* verdict = !run.holds() ? "FAIL" : run.reached_limit() ? "stop" : "ok  ";
    std::string text = std::exchange(pending_, "");
    text += fmt::format(
        "  {}  {}  {}",
        terminal_.paint(verdict, tone_of(run) == Tone::kStrong ? Tone::kGood : tone_of(run)),
        pad_right(printable(one.name), name_width_),
        pad_left(outcome_text(problem.query, run.result()), 12));
    totals_.resize(run.engines.size());
    for (std::size_t i = 0; i < totals_.size(); ++i) {
      const EngineRun& engine = run.engines[i];
      text += fmt::format("  {} {}", terminal_.paint(engine.name, Tone::kFaint),
                          pad_left(duration_text(engine.search_ns), 7));
      totals_[i] = {engine.name, totals_[i].visited + engine.result.visited,
                    totals_[i].setup_ns + engine.setup_ns, totals_[i].search_ns + engine.search_ns};
    }
    text += "\n";
    for (const Check& check : run.checks) {
      if (!check.holds) text += "        " + printable(check.text) + "\n";
    }
    tally(run);
    return text;
  }

  std::string finish() override {
    std::vector<std::vector<std::string>> rows = {{"engine", "visited", "set-up", "search"}};
    for (std::string& title : rows[0]) title = terminal_.paint(title, Tone::kFaint);
    for (const Total& total : totals_) {
      rows.push_back({total.name, with_commas(total.visited), duration_text(total.setup_ns),
                      duration_text(total.search_ns), terminal_.paint("in all", Tone::kFaint)});
    }
    std::vector<std::string> outcomes, checked;
    for (const auto& [status, count] : statuses_) {
      outcomes.push_back(with_commas(count) + " " +
                         std::string(status == Status::kLimit ? "at the limit" : name_of(status)));
    }
    constexpr const char* kChecks[] = {"the engines agree on ",
                                       "checked move by move: ", "as expected: "};
    for (const auto& [kind, count] : passed_)
      checked.push_back(kChecks[static_cast<int>(kind)] + with_commas(count));
    std::string text = "\n" + table(rows, "lrrrl") + "\n  " + counted(cases_, "case") + ": " +
                       join(outcomes, ", ") + "\n";
    if (!checked.empty()) text += check_line({{}, true, join(checked, "; ")}, terminal_);
    if (failed_ > 0)
      text += check_line({{}, false, counted(failed_, "case") + " failed a check"}, terminal_);
    return text;
  }

 private:
  struct Total {
    std::string name;
    std::uint64_t visited = 0;
    std::int64_t setup_ns = 0, search_ns = 0;
  };

  void tally(const CaseRun& run) {
    ++cases_;
    ++statuses_[run.result().status];
    failed_ += run.holds() ? 0 : 1;
    std::map<Check::Kind, bool> kinds;
    for (const Check& check : run.checks)
      kinds.try_emplace(check.kind, true).first->second &= check.holds;
    for (const auto& [kind, holds] : kinds) passed_[kind] += holds ? 1 : 0;
  }

  Terminal terminal_;
  std::string pending_;
  int name_width_ = 0;
  std::vector<Total> totals_;
  std::map<Status, std::size_t> statuses_;
  std::map<Check::Kind, std::size_t> passed_;
  std::size_t cases_ = 0, failed_ = 0;
};

}  // namespace

std::unique_ptr<RunReport> detailed_report(const Scenario& scenario, const Terminal& terminal,
                                           bool with_path) {
  return std::make_unique<DetailedReport>(scenario, terminal, with_path);
}

std::unique_ptr<RunReport> brief_report(const Scenario& scenario, const Terminal& terminal) {
  return std::make_unique<BriefReport>(scenario, terminal);
}

std::string heading(const Scenario& scenario, const Terminal& terminal) {
  return terminal.paint(scenario.title.empty() ? scenario.name : scenario.title, Tone::kStrong) +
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
  const Goal& goal = *query.goal;
  if (goal.ask_rule) return from + " to the rule's goal";
  const std::size_t goals = goal.states.size() + goal.cells.size();
  if (goals != 1)
    return from +
           (goals == 0 ? " to a goal that is nowhere" : " to any of " + counted(goals, "goal"));
  return from + " to " +
         (goal.cells.empty() ? space.format(goal.states[0]) : space.board().text(goal.cells[0]));
}

}  // namespace lab
