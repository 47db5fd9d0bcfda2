#include "views/trace_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/message.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"
#include "views/picture/map_text.hpp"
#include "views/picture/picture.hpp"
#include "views/search_text.hpp"
#include "views/wording.hpp"

namespace lab {
namespace {

using Kind = TraceVerdict::Kind;
using Arrival = QueueAudit::Arrival;

constexpr int kMostRows = 32, kMostDrawnLevels = 6;

class TraceReport {
 public:
  TraceReport(const Problem& problem, const QueueAudit& audit, const TraceVerdict& verdict,
              const Terminal& terminal)
      : space_(*problem.space),
        rule_(problem.space->rule()),
        board_(space_.board()),
        query_(problem.query),
        audit_(audit),
        verdict_(verdict),
        terminal_(terminal),
        words_(words_for(query_)) {
    for (const State state : audit.waiting())
      (audit.can_leave(state) ? next_ : behind_).push_back(state);
  }

  std::string approval() const {
    const bool by_cost = query_.uses_costs();
    const std::size_t count = audit_.dequeued();
    const std::string order =
        by_cost
            ? tr_n("Of these {n} state, each had the least {priority} when it left the {queue}.",
                   "Of these {n} states, each had the least {priority} when it left the {queue}.",
                   count, {{"priority", words_.priority}, {"queue", words_.queue}})
            : tr_n("A FIFO queue can give this order of {n} state.",
                   "A FIFO queue can give this order of {n} states.", count);
    if (next_.empty())
      return sentences({order, by_cost ? tr("It runs until no state is waiting.")
                                       : tr("It runs until the queue is empty.")});
    if (!audit_.knows_goal()) return sentences({order, tr("It stops at the depth limit.")});
    return sentences({order, by_cost ? tr("It stops with the goal's cost known.")
                                     : tr("It stops with the goal discovered.")});
  }

  std::string cause() const {
    const std::string state = verdict_.state  ? name_of(space_, *verdict_.state)
                              : verdict_.cell ? board_.name(*verdict_.cell)
                                              : "";
    switch (verdict_.kind) {
      case Kind::kWall:
        return tr("{state} is a wall", {{"state", state}});
      case Kind::kOffMap:
        return tr("{state} is off the map", {{"state", state}});
      case Kind::kNoState:
        return tr("{text} is no state of this problem", {{"text", in_quotes(verdict_.text)}});
      case Kind::kRepeat:
        return tr("{state} is a repeat: it left the {queue} on line {line}",
                  {{"state", state}, {"queue", words_.queue}, {"line", culprit().left}});
      case Kind::kUndiscovered:
        return tr("{state} is not yet discovered", {{"state", state}});
      case Kind::kTooSoon:
        if (query_.uses_costs())
          return tr("{state} is ahead of a cheaper state, {other}",
                    {{"state", state}, {"other", name_of(space_, next_.front())}});
        return tr("{state} is ahead of an earlier arrival, {other}",
                  {{"state", state}, {"other", name_of(space_, next_.front())}});
      case Kind::kLimit:
        return limit_text(query_);
      default:
        return audit_.dequeued() == 0 ? tr("the trace ends early: it holds no state")
                                      : tr("the trace ends early");
    }
  }

  std::string explanation() const {
    if (std::string text = query_.uses_costs() ? explanation_by_cost() : ""; !text.empty())
      return text;
    switch (verdict_.kind) {
      case Kind::kWall:
        return sentences({tr("No move leads onto a wall, so none can enter the {queue}.",
                             {{"queue", words_.queue}}),
                          spelling_hint()});
      case Kind::kOffMap:
        return sentences({tr("The map runs from {first} to {last}.",
                             {{"first", board_.name({})},
                              {"last", board_.name(board_.grid->cell(board_.grid->size() - 1))}}),
                          spelling_hint()});
      case Kind::kNoState:
        return tr("No move leads to it, so it cannot enter the {queue}. The rule says: {refusal}",
                  {{"queue", words_.queue}, {"refusal", verdict_.refusal}});
      case Kind::kRepeat:
        return tr(
            "A state enters the queue only once. Mark it as it enters, not as it leaves, and mark "
            "the start too.");
      case Kind::kUndiscovered:
        return sentences(
            {audit_.dequeued() == 0
                 ? tr("The first state to leave the {queue} is a start.", {{"queue", words_.queue}})
                 : tr("No state on an earlier line has a move to it, so it cannot be in the "
                      "{queue}.",
                      {{"queue", words_.queue}}),
             symbol_hint(), spelling_hint()});
      case Kind::kTooSoon:
        return sentences(
            {tr("{earlier}, and {later}. First in is first out.",
                {{"earlier", joined(*audit_.find(next_.front()))}, {"later", joined(culprit())}}),
             stack_hint()});
      default:
        return query_.goal
                   ? tr_n("The goal is not yet discovered, and the queue still holds {n} state.",
                          "The goal is not yet discovered, and the queue still holds {n} states.",
                          waiting())
                   : tr_n(
                         "With no goal the search runs to its end, but the queue still holds {n} "
                         "state.",
                         "With no goal the search runs to its end, but the queue still holds {n} "
                         "states.",
                         waiting());
    }
  }

  std::string queue() const {
    const Lines leads = {tr("could be next"), tr("behind them")};
    const auto list = [&](const std::vector<State>& states, const std::string& lead, Tone tone) {
      const auto item = [&](std::size_t i) {
        const std::string rank =
            query_.uses_costs() ? " = " + with_commas(audit_.find(states[i])->rank) : "";
        return terminal_.paint(name_of(space_, states[i]) + rank, tone);
      };
      const std::string padded = "  " + pad_right(lead, width_of(leads) + 2);
      return list_some(states.size(), item, terminal_.paint(padded, Tone::kFaint), 2, terminal_);
    };
    if (next_.empty())
      return "  " + tr("The {queue} is empty by then.", {{"queue", words_.queue}}) + "\n";
    return list(next_, leads[0], Tone::kGood) +
           (behind_.empty() ? "" : list(behind_, leads[1], Tone::kPlain));
  }

  std::string map() const {
    if (!has_map(space_, query_)) return "";
    Picture drawn = picture_of(space_, query_);
    for (const Arrival& arrival : audit_.arrivals())
      drawn.path.push_back(space_.cell_of(arrival.state).value_or(kNowhere));
    if (verdict_.cell) drawn.path.push_back(*verdict_.cell);
    const int tile_width = 2 + room_for_symbols(drawn);
    const Tiles tiles(board_, window(tile_width), kMostRows, terminal_.width);
    MapText text(board_, tiles, tile_width, terminal_);
    const auto mark = [&](State state, const Glyph& glyph) {
      if (const std::optional<Cell> cell = space_.cell_of(state)) text.mark(*cell, glyph);
    };
    text.mark(drawn.goals, {"E", Tone::kMark});
    for (const Arrival& arrival : audit_.arrivals()) mark(arrival.state, {"o"});
    for (const State state : behind_) mark(state, {"q", Tone::kNotice});
    for (const State state : next_) mark(state, {"n", Tone::kGood});
    std::string key = tr("n could be next, q further back in the {queue}, o has left it",
                         {{"queue", words_.queue}});
    if (verdict_.cell && tiles.tile_of(*verdict_.cell)) {
      text.mark(*verdict_.cell, {"X", Tone::kBad});
      key = clauses({tr("X line {line}", {{"line", verdict_.line}}), key});
    }
    if (!tiles.caveat().empty()) key = sentences({key, in_brackets(tiles.caveat())});
    const auto blocks = text.draw(level_names(board_, tiles.region()),
                                  [&](Tile tile) { return text.terrain(tile); });
    return indented(side_by_side(blocks, terminal_.width - 2)) +
           wrap_prose(key, "  ", terminal_.width) + "\n";
  }

 private:
  const Arrival& culprit() const { return *audit_.find(*verdict_.state); }

  std::size_t waiting() const { return next_.size() + behind_.size(); }

  // Empty where the words for breadth-first search serve.
  std::string explanation_by_cost() const {
    switch (verdict_.kind) {
      case Kind::kRepeat:
        return tr(
            "An improved state leaves an old entry behind in the {queue}. When that comes out, "
            "skip it, and do not print it.",
            {{"queue", words_.queue}});
      case Kind::kTooSoon:
        return sentences({tr("The {priority} of {one} is {less}, and that of {other} is {more}. "
                             "The least leaves first.",
                             {{"priority", words_.priority},
                              {"one", name_of(space_, next_.front())},
                              {"less", with_commas(audit_.find(next_.front())->rank)},
                              {"other", name_of(space_, culprit().state)},
                              {"more", with_commas(culprit().rank)}}),
                          query_.algorithm == Algorithm::kAstar
                              ? tr("This check uses the lab's estimate, so yours must be the same.")
                          : query_.algorithm == Algorithm::kZeroOne
                              ? tr("A free move goes to the front of the deque, even when its "
                                   "state is waiting already.")
                              : tr("Check that the heap has its cheapest on top, and that a "
                                   "waiting state's cost can still improve.")});
      case Kind::kEndsEarly:
        return query_.goal ? tr_n(
                                 "The goal's cost is sure only once it can leave the {queue}, "
                                 "which still holds {n} state.",
                                 "The goal's cost is sure only once it can leave the {queue}, "
                                 "which still holds {n} states.",
                                 waiting(), {{"queue", words_.queue}})
                           : tr_n(
                                 "With no goal the search runs to its end, but the {queue} still "
                                 "holds {n} state.",
                                 "With no goal the search runs to its end, but the {queue} still "
                                 "holds {n} states.",
                                 waiting(), {{"queue", words_.queue}});
      default:
        return "";
    }
  }

  std::string joined(const Arrival& arrival) const {
    const std::string state = name_of(space_, arrival.state);
    return arrival.came == 0 ? tr("{state} was in the queue from the start", {{"state", state}})
                             : tr("{state} joined the queue at line {line}",
                                  {{"state", state}, {"line", arrival.came}});
  }

  std::string stack_hint() const {
    return culprit().came == audit_.arrivals().back().came
               ? tr("Taking the newest arrival is what a stack, or recursion, does.")
               : "";
  }

  // Such as a locked door.
  std::string symbol_hint() const {
    if (!verdict_.cell || !board_.grid) return "";
    const std::string symbol = plain_glyph(board_, *verdict_.cell).text;
    if (!contains(rule_.symbols(), symbol)) return "";
    return sentences({tr("The map has {symbol} there.", {{"symbol", in_quotes(symbol)}}),
                      tr_rule(rule_.about())});
  }

  // The two usual ways to misspell the right cell.
  std::string spelling_hint() const {
    if (!verdict_.cell) return "";
    const auto is_next = [&](Cell cell) {
      return std::any_of(next_.begin(), next_.end(),
                         [&](State state) { return space_.cell_of(state) == cell; });
    };
    const Cell cell = *verdict_.cell, swapped{cell.level, cell.col, cell.row};
    if (is_next(swapped))
      return tr("{cell} would be right: the row comes first, then the column.",
                {{"cell", board_.name(swapped)}});
    const int shift = board_.origin == 1 ? 1 : -1;
    if (audit_.dequeued() == 0 &&
        is_next(cell + Cell{board_.dimensions == 3 ? shift : 0, shift, shift}))
      return tr("This scenario counts rows and columns from {origin}.",
                {{"origin", board_.origin}});
    return "";
  }

  // The fault is shown cell by cell, so a large map is cut to the part around it.
  Region window(int tile_width) const {
    Region busy;
    for (const Arrival& arrival : audit_.arrivals()) {
      if (const std::optional<Cell> cell = space_.cell_of(arrival.state)) busy.include(*cell);
    }
    Cell focus = busy.first;
    if (!next_.empty()) focus = space_.cell_of(next_.front()).value_or(focus);
    if (verdict_.cell && board_.contains(*verdict_.cell)) busy.include(focus = *verdict_.cell);
    const Region region = region_to_draw(board_, busy);
    const int cols = (terminal_.width - 2 - MapText::margin(board_, region)) / tile_width;
    return region.around(focus, kMostDrawnLevels, kMostRows, cols);
  }

  const StateSpace& space_;
  const Rule& rule_;
  const Board& board_;
  const Query& query_;
  const QueueAudit& audit_;
  const TraceVerdict& verdict_;
  const Terminal& terminal_;
  SearchWords words_;
  std::vector<State> next_, behind_;  // the queue
};

}  // namespace

std::string trace_text(const Problem& problem, const QueueAudit& audit, const TraceVerdict& verdict,
                       const std::string& file_name, const Terminal& terminal) {
  const TraceReport report(problem, audit, verdict, terminal);
  if (verdict.kind == Kind::kRight)
    return wrap_prose(report.approval(),
                      "  " + terminal.paint(tr_as("check", "ok"), Tone::kGood) + "  ",
                      terminal.width);
  const std::string headline =
      fmt::format("{}:{}: {}", file_name, std::max(verdict.line, 1), report.cause());
  if (verdict.kind == Kind::kLimit) return terminal.paint(headline, Tone::kNotice) + "\n";
  return terminal.paint(headline, Tone::kBad) + "\n" +
         wrap_prose(report.explanation(), "  ", terminal.width) + "\n" + report.map() +
         report.queue();
}

}  // namespace lab
