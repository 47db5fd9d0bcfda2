// The output section of a statement.
#include <algorithm>
#include <set>

#include "core/message.hpp"
#include "exports/statement.hpp"
#include "judge/answers/answer.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace lab::exports {
namespace {

using judge::ListTemplate;
using judge::Output;
using judge::Piece;
using judge::Template;

std::string blanks(std::size_t count) {
  return count == 1 ? tr("a blank") : tr_n("{n} blank", "{n} blanks", count);
}

// A reader cannot see blanks at the ends of a text, so they are told in words.
std::string exactly(const std::string& text, const Markup& markup) {
  if (text.empty()) return tr_as("text to print", "nothing");
  if (text == "\n") return tr("a line break");
  if (text.starts_with('\n') || text.ends_with('\n')) {
    const std::size_t cut = text.starts_with('\n') ? 1 : text.size() - 1;
    return tr("{text} and then {more}", {{"text", exactly(text.substr(0, cut), markup)},
                                         {"more", exactly(text.substr(cut), markup)}});
  }
  if (text == "\t") return tr("a tab");
  const std::size_t before = text.find_first_not_of(' ');
  if (before == std::string::npos) return blanks(text.size());
  const std::size_t after = text.size() - 1 - text.find_last_not_of(' ');
  if (before + after == 0) return markup.code(text);
  return tr(after == 0    ? tr_later("{text} (with {before} before it)")
            : before == 0 ? tr_later("{text} (with {after} after it)")
                          : tr_later("{text} (with {before} before it and {after} after it)"),
            {{"text", markup.code(text)}, {"before", blanks(before)}, {"after", blanks(after)}});
}

std::string padding(const Piece& piece) {
  if (piece.width == 0) return "";
  return piece.width > 0
             ? tr_n("filled out to {n} character with blanks on its left",
                    "filled out to {n} characters with blanks on its left", piece.width)
             : tr_n("filled out to {n} character with blanks on its right",
                    "filled out to {n} characters with blanks on its right", -piece.width);
}

bool has_targets(const LoadedScenario& scenario) {
  const judge::Declaration& declaration = *scenario.declaration;
  return scenario.base.ask != Ask::kRoute &&
         (scenario.base.targets || declaration.field_named("targets") != nullptr ||
          (declaration.bind && declaration.bind->find("targets") != nullptr));
}

// `between_rows` is empty unless the list is a map's, and its rows are set apart.
std::string list_form(const ListTemplate& list, const Markup& markup,
                      const std::string& between_rows = "") {
  std::string each = shown(list.each);
  const bool a_line_each = each.ends_with('\n') || list.between == "\n";
  if (each.ends_with('\n')) each.pop_back();
  std::vector<std::string> form;
  if (each != "<state>" && each != "<move>" && each != "<value>")
    form.push_back(tr("each written as {text}", {{"text", exactly(each, markup)}}));
  for (const Piece& piece : list.each) {
    if (piece.width == 0) continue;
    form.push_back(tr("where {name} is {padded}",
                      {{"name", markup.code(shown({piece}))}, {"padded", padding(piece)}}));
  }
  const char* gaps[2][2] = {
      {tr_later("with {gap} between them"),
       tr_later("with {gap} between them and {row_gap} between two rows")},
      {tr_later("one a line"), tr_later("one a line and {row_gap} between two rows")}};
  const bool touching = list.between.empty() && between_rows.empty() && !a_line_each;
  form.push_back(touching ? tr("with nothing between them")
                          : tr(gaps[a_line_each ? 1 : 0][between_rows.empty() ? 0 : 1],
                               {{"gap", exactly(list.between, markup)},
                                {"row_gap", exactly(between_rows, markup)}}));
  return clauses(form);
}

// Which places a table lists, and in what order.
std::string places_listed(const LoadedScenario& scenario) {
  const judge::Declaration& declaration = *scenario.declaration;
  if (scenario.base.targets && !scenario.base.targets->marks.empty())
    return tr("The targets come row by row, each row from left to right.");
  if (has_targets(scenario)) return tr("The targets come in the order given.");
  if (scenario.rule->dimensions() == 0 && declaration.grid() == nullptr)
    return tr("They come in the order of their numbers.");
  return tr("Every cell of the map comes, row by row.");
}

bool lists_the_map(const LoadedScenario& scenario) {
  return scenario.rule->dimensions() != 0 && !has_targets(scenario);
}

std::string values_form(const LoadedScenario& scenario, const judge::ListAnswer& answer,
                        const Markup& markup) {
  using Order = judge::ValuesTemplate::Order;
  const judge::ValuesTemplate& list = answer.form(scenario.declaration->output);
  if (answer.of_places) {
    const bool by_rows = lists_the_map(scenario) && list.between_rows != list.between;
    return list_form(list, markup, by_rows ? list.between_rows : "");
  }
  return clauses({list_form(list, markup),
                  list.order == Order::kAsFound ? tr("in the order of each region's first place")
                  : list.order == Order::kAscending ? tr("from the least to the greatest")
                                                    : tr("from the greatest to the least")});
}

std::string table_notes(const LoadedScenario& scenario, const judge::ListAnswer& answer,
                        const Markup& markup) {
  const judge::ValuesTemplate& list = answer.form(scenario.declaration->output);
  std::vector<std::string> said = {places_listed(scenario)};
  const auto add = [&](const std::optional<std::string>& word, const char* left_out,
                       const char* printed) {
    if (word)
      said.push_back(tr(word->empty() ? left_out : printed, {{"text", exactly(*word, markup)}}));
  };
  if (answer.facts.ask != Ask::kRegions)
    add(list.unreached, tr_later("Leave out a place that cannot be reached."),
        tr_later("For a place that cannot be reached, print {text}."));
  if (lists_the_map(scenario) && scenario.declaration->grid() != nullptr)
    add(list.wall ? list.wall : list.unreached, tr_later("Leave out a wall."),
        tr_later("For a wall, print {text}."));
  add(list.start, tr_later("Leave out a start."), tr_later("For a start, print {text}."));
  if (!list.unreached && !scenario.declaration->output.unreachable)
    said.push_back(tr("Every place can be reached."));
  return sentences(said);
}

const char* greatest_distance(const LoadedScenario& scenario) {
  return has_targets(scenario) ? tr_later(
                                     "the greatest distance from {start} to a target within reach, "
                                     "or 0 if there is none")
                               : tr_later(
                                     "the greatest distance from {start} to a place within reach, "
                                     "or 0 if there is none");
}

std::string meaning_of(const Piece& piece, const LoadedScenario& scenario, const Markup& markup) {
  if (piece.answer == nullptr) {
    if (piece.placeholder == "case") return tr("the number of the case, from 1");
    if (scenario.declaration->field_named(piece.placeholder) != nullptr)
      return tr("the value of {name} in the input", {{"name", markup.code(piece.placeholder)}});
    return piece.placeholder == "query"
               ? tr("the number of the query in its case, from 1")
               : tr("the number of the answer in the whole output, from 1");
  }
  const judge::Answer::Facts& facts = piece.answer->facts;
  std::string_view form = facts.meaning;
  if (has_targets(scenario) && !facts.meaning_for_targets.empty()) form = facts.meaning_for_targets;
  if (facts.name == judge::kDepthAnswer.facts.name && scenario.base.ask != Ask::kRoute)
    form = greatest_distance(scenario);
  const bool several = scenario.base.start && scenario.base.start->several;
  std::vector<std::string> parts = {
      tr(form, {{"start", several ? tr("the nearest start") : tr("the start")}})};
  if (facts.ask == Ask::kRouteCounts && scenario.base.modulus != 0)
    parts.push_back(tr("modulo {modulus}", {{"modulus", scenario.base.modulus}}));
  if (const int offset = piece.own ? piece.number()->offset : 0) {
    parts.push_back(tr(offset < 0 ? tr_later("less {number}") : tr_later("plus {number}"),
                       {{"number", std::abs(offset)}}));
  }
  if (piece.list() != nullptr) parts.push_back(values_form(scenario, *piece.list(), markup));
  if (piece.route() != nullptr)
    parts.push_back(list_form(piece.route()->form(scenario.declaration->output), markup));
  return clauses(parts);
}

std::string note_on(const Piece& piece, const LoadedScenario& scenario, const Markup& markup) {
  const bool is_a_table = piece.list() != nullptr && piece.list()->of_places;
  return sentences(
      {tr("{name} stands for {meaning}.",
          {{"name", markup.code(shown({piece}))},
           {"meaning", clauses({meaning_of(piece, scenario, markup), padding(piece)})}}),
       is_a_table ? table_notes(scenario, *piece.list(), markup) : ""});
}

// By axis; back and on; by one cell and by several.
constexpr const char* kJumps[3][2][2] = {
    {{tr_later("to the level before"), tr_later("{count} to the level before")},
     {tr_later("to the next level"), tr_later("{count} to the next level")}},
    {{tr_later("up"), tr_later("{count} up")}, {tr_later("down"), tr_later("{count} down")}},
    {{tr_later("left"), tr_later("{count} left")}, {tr_later("right"), tr_later("{count} right")}}};

std::string move_in_words(const grading::NamedMove& move, const Markup& markup) {
  const Cell jump = move.jump.value_or(Cell{});
  std::vector<std::string> parts;
  int axis = 0;
  for (const int by : {jump.level, jump.row, jump.col}) {
    const char* form = kJumps[axis++][by < 0 ? 0 : 1][std::abs(by) > 1 ? 1 : 0];
    if (by != 0) parts.push_back(tr(form, {{"count", std::abs(by)}}));
  }
  if (parts.empty()) return markup.code(move.label);
  return tr("{name} ({about})",
            {{"name", markup.code(move.label)}, {"about", listed_with_and(parts)}});
}

std::vector<std::string> route_notes(const grading::Suite& suite, const Markup& markup) {
  const judge::Declaration& declaration = *suite.scenario->declaration;
  const Output& output = declaration.output;
  std::vector<std::string> names, notes;
  for (const grading::NamedMove& move : suite.moves) {
    names.push_back(move_in_words(move, markup));
  }
  if (!names.empty() && (output.prints(judge::kMovesAnswer) || output.first_route)) {
    notes.push_back(tr(output.first_route ? tr_later("The moves, in order, are {moves}.")
                                          : tr_later("The moves are {moves}."),
                       {{"moves", listed_with_and(names)}}));
  }
  if (declaration.promises.unique_route) return notes;
  notes.push_back(
      output.first_route
          ? tr("Of several shortest routes, only the first is accepted: where two routes "
               "first differ, take the one whose move comes earlier.")
          : tr("Of several shortest routes, any one is accepted."));
  return notes;
}

}  // namespace

std::string shown(const Template& pieces) {
  std::string text;
  for (const Piece& piece : pieces) {
    text += piece.placeholder.empty() ? piece.text : "<" + piece.placeholder + ">";
  }
  return text;
}

std::string describe_output(const grading::Suite& suite, const Markup& markup) {
  const Output& output = suite.scenario->declaration->output;
  std::string text;
  std::vector<std::string> notes;
  std::set<std::string> explained;
  const auto add = [&](const std::string& when, const std::optional<Template>& pieces) {
    if (!pieces) return;
    if (shown(*pieces) == "\n") {
      text += markup.paragraph(tr("{when}, print an empty line.", {{"when", when}}));
      return;
    }
    text += markup.paragraph(
        tr(pieces->empty() ? tr_later("{when}, print nothing.") : tr_later("{when}, print:"),
           {{"when", when}}));
    if (!pieces->empty()) text += markup.block(shown(*pieces));
    for (const Piece& piece : *pieces) {
      if (piece.placeholder.empty() || !explained.insert(piece.placeholder).second) continue;
      notes.push_back(note_on(piece, *suite.scenario, markup));
    }
  };
  const bool queries = suite.scenario->declaration->queries.has_value(),
             targets = has_targets(*suite.scenario);
  const std::string for_each = queries ? tr("For each query") : tr("For each case");
  const Ask ask = suite.scenario->base.ask;
  if (!output.heading.empty()) add(tr("At the beginning of each case"), output.heading);
  if (takes_a_goal(ask) && output.found) {
    add(!output.unreachable ? for_each
        : queries           ? tr("If a query has a route to the goal")
                            : tr("If a case has a route to the goal"),
        output.found);
    add(tr("But if the start is the goal"), output.start_is_goal);
    add(tr("If there is no route"), output.unreachable);
    add(queries ? tr("If a query has no goal") : tr("If a case has no goal"), output.explored);
  } else if (ask == Ask::kEverything && output.unreachable) {
    add(targets ? tr("If every target can be reached") : tr("If every place can be reached"),
        output.explored);
    add(tr("Otherwise"), output.unreachable);
  } else {
    add(for_each, output.explored);
    if (ask == Ask::kEverything)
      notes.push_back(targets ? tr("Every target can be reached.")
                              : tr("Every place can be reached."));
  }
  add(targets ? tr("But if there is no target at all") : tr("But if there is no place at all"),
      output.no_targets);
  if (!output.footer.empty()) add(tr("At the end of each case"), output.footer);
  if (output.prints_route()) {
    for (std::string& note : route_notes(suite, markup)) notes.push_back(std::move(note));
  }
  if (output.found && !output.unreachable)
    notes.push_back(queries ? tr("Every query has a route.") : tr("Every case has a route."));
  if (output.between_cases == "\n") {
    notes.push_back(tr("Print an empty line between the answers to two cases."));
  } else if (!output.between_cases.empty()) {
    notes.push_back(tr("Print {text} between the answers to two cases.",
                       {{"text", exactly(output.between_cases, markup)}}));
  }
  return worded(suite, "output", markup, text + markup.list(notes));
}

}  // namespace lab::exports
