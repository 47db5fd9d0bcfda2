

#include <algorithm>
#include <utility>

#include "core/message.hpp"
#include "system/unicode.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"
#include "views/picture/figure.hpp"
#include "views/picture/map_text.hpp"
#include "views/run_report.hpp"
#include "views/wording.hpp"

namespace lab {
namespace {

// A longer path or list of layers shows only its two ends.
constexpr std::size_t kMostItems = 120;
constexpr std::size_t kItemsAtAnEnd = 12;
constexpr std::size_t kLongestDrawnPath = 10'000;

std::string number_or_dash(std::optional<std::uint64_t> number) {
  return number ? with_commas(*number) : "-";
}

Tone tone_of(const CaseRun& run) {
  return !run.holds() ? Tone::kBad : run.reached_limit() ? Tone::kNotice : Tone::kStrong;
}

template <class Describe>
std::string listing(const std::string& name, std::size_t count, const Terminal& terminal,
                    const Describe& describe) {
  std::vector<std::string> items;
  bool loose = false;  // items that hold blanks need more than a blank between them
  for (std::size_t i = 0; i < count; ++i) {
    if (count > kMostItems && i == kItemsAtAnEnd) {
      i = count - kItemsAtAnEnd;
      items.push_back(terminal.paint(tr_n("... {n} more, all in --json ...",
                                          "... {n} more, all in --json ...", i - kItemsAtAnEnd),
                                     Tone::kFaint));
    }
    const std::string& item = items.emplace_back(printable(describe(i)));
    loose = loose || (contains(item, ' ') && !(item.starts_with('(') && item.ends_with(')')));
  }
  for (std::size_t i = 0; loose && i + 1 < items.size(); ++i) items[i] += " ->";
  return items.empty() ? ""
                       : wrap(items, "  " + terminal.paint(pad_right(name + " ", 8), Tone::kFaint),
                              terminal.width);
}

class DetailedReport final : public RunReport {
 public:
  DetailedReport(const Scenario& scenario, const Terminal& terminal, bool with_path)
      : terminal_(terminal), with_path_(with_path), pending_(heading(scenario, terminal)) {}

  std::string add(const Case& one, const Problem& problem, const CaseRun& run) override {
    const StateSpace& space = *problem.space;
    std::string text = std::exchange(pending_, "");
    text += "\n" +
            labelled(printable(labelled(one.label(), question_text(space, problem.query))),
                     terminal_.paint(answer_text(problem.query, run.result()), tone_of(run))) +
            "\n\n";
    if (with_path_) text += map(problem, run.result()) + route(space, run.result());
    text += engine_table(run, space.facts().has_costs) + "\n";
    if (!run.algorithms.empty()) text += algorithm_table(run.algorithms, terminal_) + "\n";
    for (const Check& check : run.checks) text += check_line(check.holds, check.text, terminal_);
    return text + algorithm_notes(space, problem.query, run.result(), run.cheapest, terminal_) +
           wall_note(space, run.result().path);
  }

  std::string finish() override { return ""; }

 private:
  // A move is legal if the rule makes it, so no check objects to a rule that forgets the walls.
  std::string wall_note(const StateSpace& space, std::span<const State> path) const {
    if (!space.facts().states_are_cells) return "";
    for (const State state : path) {
      if (space.board().open(space.cell_of(state).value_or(Cell{}))) continue;
      return note_lead(terminal_) +
             tr("the rule lets the path through the wall at {cell}; does it test map.open?",
                {{"cell", printable(space.name(state))}}) +
             "\n";
    }
    return "";
  }

  std::string map(const Problem& problem, const Result& result) const {
    const Board& board = problem.space->board();
    if (problem.query.wants_table() || is_a_graph(*problem.space)) {
      if (const auto drawn = figure_text({*problem.space, problem.query, result}, terminal_))
        return *drawn + "\n";
    }
    if (board.dimensions == 0) return values(problem, result);
    if (!problem.query.wants_table() && result.path.size() <= kLongestDrawnPath) {
      const Picture picture = picture_of(*problem.space, problem.query, result.path);
      if (const auto drawn = route_text(picture, terminal_)) return *drawn + "\n";
    }
    return terminal_.paint("  " + tr("(too large to draw here; try 'bfslab show --html FILE')"),
                           Tone::kFaint) +
           "\n\n";
  }

  // Of a graph that is too large to draw.
  std::string values(const Problem& problem, const Result& result) const {
    return listing(tr_as("row", "table"), result.table.size(), terminal_, [&](std::size_t place) {
      const std::uint64_t value = result.table[place];
      return problem.space->name(place) + ":" +
             (value == kNotReached ? "-" : std::to_string(value));
    });
  }

  std::string route(const StateSpace& space, const Result& result) const {
    const std::vector<State>& path = result.path;
    if (result.status != Status::kFound) {
      return listing(tr_as("row", "sizes"), result.region_sizes.size(), terminal_,
                     [&](std::size_t i) { return std::to_string(result.region_sizes[i]); }) +
             listing(tr_as("row", "layers"), result.layers.size(), terminal_,
                     [&](std::size_t i) { return std::to_string(result.layers[i]); }) +
             "\n";
    }
    return listing(tr_as("row", "path"), path.size(), terminal_,
                   [&](std::size_t i) { return space.name(path[i]); }) +
           listing(tr_as("row", "moves"), path.size() - 1, terminal_,
                   [&](std::size_t i) {
                     return tr_rule(labels_along(space, std::span(path).subspan(i, 2)).front());
                   }) +
           "\n";
  }

  std::string engine_table(const CaseRun& run, bool with_costs) const {
    std::vector<std::vector<std::string>> rows = {
        {tr("engine"), tr("steps"), tr("visited"), tr("set-up"), tr("search")}};
    if (with_costs) rows[0].insert(rows[0].begin() + 1, tr("cost"));
    for (std::string& title : rows[0]) title = terminal_.paint(title, Tone::kFaint);
    for (const EngineRun& engine : run.engines) {
      const Result& result = engine.result;
      rows.push_back({engine.name, number_or_dash(result.steps), with_commas(result.visited),
                      duration_text(engine.setup_ns), duration_text(engine.search_ns),
                      terminal_.paint(engine.repeats > 1
                                          ? tr_n("median of {n}", "median of {n}", engine.repeats)
                                          : tr("one run"),
                                      Tone::kFaint)});
      if (with_costs) rows.back().insert(rows.back().begin() + 1, number_or_dash(result.cost));
    }
    return table(rows, with_costs ? "lrrrrrl" : "lrrrrl");
  }

  Terminal terminal_;
  bool with_path_;
  std::string pending_;  // the heading waits for the first case, so that bad input prints nothing
};

}  // namespace

std::string algorithm_table(const std::vector<AlgorithmRun>& runs, const Terminal& terminal) {
  std::vector<std::vector<std::string>> rows = {
      {tr("algorithm"), tr("cost"), tr("steps"), tr_as("column", "settled"), tr("time")}};
  for (std::string& title : rows[0]) title = terminal.paint(title, Tone::kFaint);
  for (const AlgorithmRun& run : runs) {
    const Result& result = run.result;
    rows.push_back(
        {std::string(name_of(run.algorithm)), number_or_dash(result.cost),
         number_or_dash(result.steps), result.settled > 0 ? with_commas(result.settled) : "-",
         duration_text(run.setup_ns + run.search_ns),
         result.status == Status::kLimit
             ? terminal.paint(tr("stopped at --max-states"), Tone::kNotice)
         : promises_best(run.algorithm) ? ""
                                        : terminal.paint(tr("promises nothing"), Tone::kFaint)});
  }
  return table(rows, "lrrrrl");
}

std::unique_ptr<RunReport> detailed_report(const Scenario& scenario, const Terminal& terminal,
                                           bool with_path) {
  return std::make_unique<DetailedReport>(scenario, terminal, with_path);
}

}  // namespace lab
