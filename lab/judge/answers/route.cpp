// The answers that are a route. Someone else's is replayed through the rule, without a search.
#include <algorithm>
#include <cstdlib>
#include <map>

#include "core/message.hpp"
#include "judge/answers/answer.hpp"
#include "judge/case_input.hpp"
#include "text/strings.hpp"

namespace lab::judge {
namespace {

constexpr char kCostMark = '$';

// By OutputCursor::Found.
constexpr const char* kFindings[] = {tr_later("there is no output"),
                                     tr_later("the output has ended"),
                                     tr_later("found an empty line"), tr_later("found {found}")};

// Where blanks or commas separate the items, "1" is not the beginning of "12".
bool splits_a_word(const ListTemplate& list, std::string_view text, std::size_t at) {
  if (list.between.empty() || at == 0 || at == text.size()) return false;
  if (is_letter(list.between[0]) || is_digit(list.between[0])) return false;
  return is_digit(text[at - 1]) ? is_digit(text[at])
                                : is_letter(text[at - 1]) && is_letter(text[at]);
}

// Of the readings that are at a goal: the furthest that any ends in the text, and its least cost.
std::optional<std::pair<std::size_t, Cost>> best_arrival(
    const Question& question, const std::map<std::pair<std::size_t, State>, Cost>& ends) {
  std::optional<std::pair<std::size_t, Cost>> best;
  for (const auto& [place, cost] : ends) {
    if (!question.query.is_goal(question.space, place.second)) continue;
    if (!best || place.first > best->first || cost < best->second) best = {place.first, cost};
  }
  return best;
}

}  // namespace

std::string part_of_state(const Declaration& declaration, const StateSpace& space, State state,
                          const std::string& part) {
  const int origin = space.board().origin;
  if (part == "state") {
    const bool respelt =
        declaration.cell != CellSpelling::kRowCol && space.facts().states_are_cells;
    return respelt ? spell(declaration, origin, *space.cell_of(state)) : space.format(state);
  }
  const std::optional<Cell> cell =
      space.facts().ids_are_indices ? space.board().grid->cell(state) : space.cell_of(state);
  if (!cell) {
    throw InputError(declaration.output.where,
                     "the rule's states have no {" + part + "}; print {state}");
  }
  return std::to_string((part == "row"   ? cell->row
                         : part == "col" ? cell->col
                                         : cell->level) +
                        origin);
}

namespace {

// Whether the difference between two ids tells which offset was taken, and so the move's name.
bool ids_name_moves(const StateSpace& space) {
  const Facts& facts = space.facts();
  if (!facts.ids_are_indices || !facts.offsets_in_order || !facts.offsets_name_moves) return false;
  const Grid& grid = *space.board().grid;
  return !facts.offsets.empty() && !facts.has_costs &&
         std::all_of(facts.offsets.begin(), facts.offsets.end(), [&](Cell jump) {
           return std::abs(jump.col) <= (grid.cols - 1) / 2 &&
                  (grid.levels == 1 || std::abs(jump.row) <= (grid.rows - 1) / 2);
         });
}

// Asks the rule only the first time that the route takes each offset. Nothing if one has no label.
std::optional<std::string> print_by_offsets(const RouteAnswer& answer, const Question& question,
                                            const std::vector<State>& path) {
  const std::string& between = answer.form(question.declaration.output).between;
  std::vector<std::pair<State, std::string>> items;  // by the change of id
  std::string text;
  for (std::size_t i = 1, end = 1; i < path.size(); i = end) {
    const State change = path[i] - path[i - 1];
    while (end < path.size() && path[end] - path[end - 1] == change) ++end;
    auto item =
        std::find_if(items.begin(), items.end(), [&](auto& e) { return e.first == change; });
    if (item == items.end()) {
      const std::vector<Move> moves = question.space.moves(path[i - 1]);
      const auto move =
          std::find_if(moves.begin(), moves.end(), [&](const Move& m) { return m.to == path[i]; });
      if (move == moves.end() || move->label.empty()) return std::nullopt;
      item = items.emplace(item, change,
                           between + answer.item(question.declaration, question.space, *move));
    }
    if (item->second.size() == 1) {
      text.append(end - i, item->second[0]);
    } else {
      for (; i < end; ++i) text += item->second;
    }
  }
  text.erase(0, between.size());
  return text;
}

}  // namespace

const RouteAnswer kPathAnswer(
    {"path", Status::kFound,
     tr_later("the places on a shortest route, from {start} to the goal with both included")},
    true);
const RouteAnswer kMovesAnswer({"moves", Status::kFound,
                                tr_later("the names of the moves of a shortest route")},
                               false);

std::string RouteAnswer::item(const Declaration& declaration, const StateSpace& space,
                              const Move& move) const {
  std::string text;
  for (const Piece& piece : form(declaration.output).each) {
    text += piece.placeholder.empty() ? piece.text
            : of_states          ? part_of_state(declaration, space, move.to, piece.placeholder)
            : move.label.empty() ? space.format(move.to)
                                 : move.label;
  }
  return text;
}

std::string RouteAnswer::print(const Question& question, const Result& result) const {
  if (!of_states && ids_name_moves(question.space)) {
    if (auto text = print_by_offsets(*this, question, result.path)) return std::move(*text);
  }
  const std::vector<std::string> labels =
      of_states ? std::vector<std::string>() : labels_along(question.space, result.path);
  const std::size_t first = of_states ? 0 : 1;
  std::string text;
  for (std::size_t i = first; i < result.path.size(); ++i) {
    if (i > first) text += form(question.declaration.output).between;
    text += item(question.declaration, question.space,
                 {result.path[i], of_states ? "" : labels[i - 1]});
  }
  return text;
}

// Gives the route's length; or where costs count, kCostMark and its cost.
std::optional<std::string> RouteAnswer::parse(const Question& question, OutputCursor& at) const {
  const auto& [declaration, space, query] = question;
  const ListTemplate& list = form(declaration.output);
  // Where the text so far may end and in which state, and the least that this costs. There can be
  // several, since a route may be printed with less than its states hold.
  using Ends = std::map<std::pair<std::size_t, State>, Cost>;
  Ends ends;
  for (const State start : query.starts) {
    const std::string first = of_states ? item(declaration, space, {start, ""}) : "";
    if (const auto end = at.match(first, at.position)) ends[{*end, start}] = 0;
  }
  std::vector<CostedMove> prices;
  // Every step takes up some text, so no route is longer than the text.
  for (std::size_t steps = 0; !ends.empty() && steps <= at.text.size(); ++steps) {
    if (const auto arrival = best_arrival(question, ends)) {
      at.position = arrival->first;
      at.route_steps = steps;
      return question.counts_costs() ? kCostMark + std::to_string(arrival->second)
                                     : std::to_string(steps);
    }
    Ends next;
    for (const auto& [place, cost] : ends) {
      const auto from = at.match(of_states || steps > 0 ? list.between : "", place.first);
      if (!from) continue;
      const std::vector<Move> moves = space.moves(place.second);
      if (question.counts_costs()) space.costed_moves(place.second, prices);
      for (std::size_t i = 0; i < moves.size(); ++i) {
        const auto to = at.match(item(declaration, space, moves[i]), *from);
        if (!to || splits_a_word(list, at.text, *to)) continue;
        const Cost total = std::min(cost + (prices.empty() ? 0 : prices[i].cost), kMostCost);
        Cost& least = next.try_emplace({*to, moves[i].to}, total).first->second;
        least = std::min(least, total);
      }
    }
    if (next.empty()) {
      const std::string finding =
          tr(kFindings[at.found_at(at.furthest)], {{"found", in_quotes(at.line_at(at.furthest))}});
      at.note_fault(
          at.furthest,
          tr_n("after {n} step the route is at {state}, short of the goal, and what follows is no "
               "legal move from there: {finding}",
               "after {n} steps the route is at {state}, short of the goal, and what follows is no "
               "legal move from there: {finding}",
               steps, {{"state", space.name(ends.rbegin()->first.second)}, {"finding", finding}}));
    }
    ends = std::move(next);
  }
  return std::nullopt;
}

std::string RouteAnswer::explain(const std::string& right, const std::string& found) const {
  if (found[0] == kCostMark) {
    return tr("the route has cost {cost}, but the cheapest has cost {least}",
              {{"cost", found.substr(1)}, {"least", right.substr(1)}});
  }
  return tr_n("the route takes {n} step, but the shortest takes {least}",
              "the route takes {n} steps, but the shortest takes {least}", std::stoull(found),
              {{"least", right}});
}

}  // namespace lab::judge
