#include "scenario/ask.hpp"

#include "core/message.hpp"
#include "core/places.hpp"
#include "scenario/binder.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

std::string ask_key(const Case& one) { return "'ask: " + std::string(name_of(one.ask)) + "'"; }

void refuse_idle_keys(const Case& one, const Query& query) {
  if (one.goal && !takes_a_goal(one.ask)) {
    throw InputError(
        one.goal->where,
        tr("{ask} has no goal; list the places that matter under 'targets', or leave the goal out",
           {{"ask", ask_key(one)}}));
  }
  if (one.targets && !query.wants_table()) {
    throw InputError(one.targets->where,
                     "'targets' are for a case with no goal and an 'ask', such as 'ask: "
                     "distances'; for a route to the nearest of them, write 'goals'");
  }
  if (one.modulus != 0 && one.ask != Ask::kRouteCounts) {
    throw InputError(one.where, "'modulo' is for 'ask: route-counts'", "");
  }
  if (one.ask != Ask::kRegions) return;
  if (one.start) {
    throw InputError(one.start->where,
                     tr("regions have no start; for only those that hold it, write 'targets'"));
  }
  if (one.max_depth != kNoDepthLimit)
    throw InputError(one.where, tr("regions have no depth limit"), "");
}

// Why the rule cannot answer, if that is so.
std::optional<std::string> rule_fault(const RuleSpace& space, Ask ask) {
  const bfslab_rule& table = space.rule().table();
  if (space.board().grid && (table.cell_of == nullptr || table.state_at == nullptr)) {
    return tr(
        "its states stand on no cell; give it `Cell cell(State) const` and `State at(Cell) const`");
  }
  if (ask == Ask::kRegions && !space.facts().reversible) {
    return tr(
        "its moves may lead one way only; if each can be undone, give it `static constexpr bool "
        "reversible = true`");
  }
  try {
    const Places places(space);
  } catch (const RuleRefusal& refusal) {
    return refusal.what();
  }
  return std::nullopt;
}

Place place_of(const Places& places, const RuleSpace& space, State state, const Where& where) {
  if (const std::optional<Place> place = places.of(state)) return *place;
  throw InputError(
      where,
      places.size() == 0
          ? tr("{state} is not one of the 0 places that the answer lists; is 'origin' right?",
               {{"state", space.name(state)}})
          : tr_n("{state} is not one of the {n} place that the answer lists, which begin with "
                 "{first}; is 'origin' right?",
                 "{state} is not one of the {n} places that the answer lists, which begin with "
                 "{first}; is 'origin' right?",
                 places.size(), {{"state", space.name(state)}, {"first", places.name(0)}}));
}

// Marked cells in reading order, and then named places in the order given.
std::vector<Place> targets_of(const Places& places, const RuleSpace& space,
                              const Endpoints& given) {
  std::vector<Place> targets;
  const Grid* grid = places.grid();
  std::string marks = given.marks;
  const auto is_mark = [&](const StateText& state) { return grid && state.text.size() == 1; };
  for (const StateText& state : given.states) marks += is_mark(state) ? state.text : "";
  if (!marks.empty() && grid == nullptr) {
    throw InputError(given.where, "the targets are marks, but there is no map");
  }
  for (Place place = 0; !marks.empty() && place < places.size(); ++place) {
    if (contains(marks, grid->codes[place])) targets.push_back(place);
  }
  for (const StateText& state : given.states) {
    if (grid != nullptr && canonical_name(state.text) == "border") {
      for (const Cell cell : open_border(space.board())) targets.push_back(grid->index(cell));
    } else if (!is_mark(state)) {
      targets.push_back(
          place_of(places, space, read_state(space, state, tr_later("the target")), state.where));
    }
  }
  return targets;
}

}  // namespace

void bind_ask(const RuleSpace& space, const Case& one, Query& query) {
  query.ask = one.ask;
  query.modulus = one.modulus;
  refuse_idle_keys(one, query);
  if (!query.wants_table()) return;
  if (const std::optional<std::string> fault = rule_fault(space, one.ask)) {
    throw InputError(
        one.where,
        tr("the rule {rule} cannot answer {ask}: {why}",
           {{"rule", in_quotes(space.rule().name())}, {"ask", ask_key(one)}, {"why", *fault}}));
  }
  const Places places(space);
  // A vertex beyond the last means that the numbering is not what the scenario takes it for.
  if (places.grid() == nullptr && one.start) {
    for (const State start : query.starts) place_of(places, space, start, one.start->where);
  }
  if (!one.targets) return;
  query.targets = std::make_shared<std::vector<Place>>(targets_of(places, space, *one.targets));
}

}  // namespace lab
