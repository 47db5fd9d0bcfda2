// The output section of a statement.
#include <algorithm>
#include <set>

#include "exports/statement.hpp"
#include "judge/answers/answer.hpp"
#include "text/strings.hpp"

namespace lab::exports {
namespace {

using judge::ListTemplate;
using judge::Output;
using judge::Piece;
using judge::Template;

std::string blanks(std::size_t count) { return count == 1 ? "a blank" : counted(count, "blank"); }

// A reader cannot see blanks at the ends of a text, so they are told in words.
std::string exactly(const std::string& text, const Markup& markup) {
  if (text.empty()) return "nothing";
  if (text == "\n") return "a line break";
  if (text.starts_with('\n')) return "a line break and then " + exactly(text.substr(1), markup);
  if (text.ends_with('\n')) {
    return exactly(text.substr(0, text.size() - 1), markup) + " and then a line break";
  }
  if (text == "\t") return "a tab";
  const std::size_t before = text.find_first_not_of(' ');
  if (before == std::string::npos) return blanks(text.size());
  const std::size_t after = text.size() - 1 - text.find_last_not_of(' ');
  std::vector<std::string> around;
  if (before > 0) around.push_back(blanks(before) + " before it");
  if (after > 0) around.push_back(blanks(after) + " after it");
  return markup.code(text) + (around.empty() ? "" : " (with " + series(around) + ")");
}

std::string padding(const Piece& piece) {
  return "filled out to " + counted(std::abs(piece.width), "character") + " with blanks on its " +
         (piece.width > 0 ? "left" : "right");
}

bool has_targets(const LoadedScenario& scenario) {
  const judge::Declaration& declaration = *scenario.declaration;
  return scenario.base.ask != Ask::kRoute &&
         (scenario.base.targets || declaration.field_named("targets") != nullptr ||
          (declaration.bind && declaration.bind->find("targets") != nullptr));
}

std::string list_form(const ListTemplate& list, const Markup& markup) {
  std::string each = shown(list.each);
  const bool a_line_each = each.ends_with('\n') || list.between == "\n";
  if (each.ends_with('\n')) each.pop_back();
  const bool is_bare = each == "<state>" || each == "<move>" || each == "<value>";
  std::string form = is_bare ? "" : ", each written as " + exactly(each, markup);
  for (const Piece& piece : list.each) {
    if (piece.width != 0)
      form += ", where " + markup.code(shown({piece})) + " is " + padding(piece);
  }
  if (a_line_each) return form + ", one a line";
  return form + ", with " + exactly(list.between, markup) + " between them";
}

// Which places a table lists, and in what order.
std::string places_listed(const LoadedScenario& scenario) {
  const judge::Declaration& declaration = *scenario.declaration;
  if (scenario.base.targets && !scenario.base.targets->marks.empty())
    return " The targets come row by row, each row from left to right.";
  if (has_targets(scenario)) return " The targets come in the order given.";
  if (scenario.rule->dimensions() == 0 && declaration.grid() == nullptr)
    return " They come in the order of their numbers.";
  return " Every cell of the map comes, row by row.";
}

std::string values_form(const LoadedScenario& scenario, const judge::ListAnswer& answer,
                        const Markup& markup) {
  using Order = judge::ValuesTemplate::Order;
  const judge::ValuesTemplate& list = answer.form(scenario.declaration->output);
  std::string text = list_form(list, markup);
  if (!answer.of_places) {
    return text + (list.order == Order::kAsFound     ? ", in the order of each region's first place"
                   : list.order == Order::kAscending ? ", from the least to the greatest"
                                                     : ", from the greatest to the least");
  }
  const bool whole_map = scenario.rule->dimensions() != 0 && !has_targets(scenario);
  if (whole_map && !list.between_rows.empty() && list.between_rows != list.between)
    text += " and " + exactly(list.between_rows, markup) + " between two rows";
  text += "." + places_listed(scenario);
  const auto add = [&](const std::string& place, const std::optional<std::string>& word) {
    if (word)
      text += word->empty() ? " Leave out " + place + "."
                            : " For " + place + ", print " + exactly(*word, markup) + ".";
  };
  const bool has_walls = whole_map && scenario.declaration->grid() != nullptr;
  if (answer.facts.ask != Ask::kRegions) add("a place that cannot be reached", list.unreached);
  if (has_walls) add("a wall", list.wall ? list.wall : list.unreached);
  add("a start", list.start);
  if (!list.unreached && !scenario.declaration->output.unreachable)
    text += " Every place can be reached.";
  text.pop_back();
  return text;
}

std::string meaning_of(const Piece& piece, const LoadedScenario& scenario, const Markup& markup) {
  const Output& output = scenario.declaration->output;
  if (piece.answer == nullptr) {
    if (piece.placeholder == "case") return "the number of the case, from 1";
    if (scenario.declaration->field_named(piece.placeholder) != nullptr)
      return "the value of " + markup.code(piece.placeholder) + " in the input";
    return piece.placeholder == "query" ? "the number of the query in its case, from 1"
                                        : "the number of the answer in the whole output, from 1";
  }
  std::string meaning(piece.answer->facts.meaning);
  if (piece.answer->facts.name == judge::kDepthAnswer.facts.name &&
      scenario.base.ask != Ask::kRoute)
    meaning = "the greatest distance from the start to a place within reach, or 0 if there is none";
  if (scenario.base.start && scenario.base.start->several)
    replace_all(meaning, "from the start", "from the nearest start");
  if (has_targets(scenario) && scenario.base.ask != Ask::kRegions)
    replace_all(meaning, " place", " target");
  if (piece.answer->facts.ask == Ask::kRouteCounts && scenario.base.modulus != 0)
    meaning += ", modulo " + std::to_string(scenario.base.modulus);
  if (const int offset = piece.own ? piece.number()->offset : 0)
    meaning += (offset < 0 ? ", less " : ", plus ") + std::to_string(std::abs(offset));
  if (piece.list() != nullptr) return meaning + values_form(scenario, *piece.list(), markup);
  return meaning + (piece.route() != nullptr ? list_form(piece.route()->form(output), markup) : "");
}

std::string jump_in_words(Cell jump) {
  std::vector<std::string> parts;
  const auto add = [&](int by, const std::string& back, const std::string& on) {
    const std::string count = std::abs(by) > 1 ? std::to_string(std::abs(by)) + " " : "";
    if (by != 0) parts.push_back(count + (by < 0 ? back : on));
  };
  add(jump.level, "to the level before", "to the next level");
  add(jump.row, "up", "down");
  add(jump.col, "left", "right");
  return parts.empty() ? "" : " (" + series(parts) + ")";
}

std::vector<std::string> route_notes(const grading::Suite& suite, const Markup& markup) {
  const judge::Declaration& declaration = *suite.scenario->declaration;
  const Output& output = declaration.output;
  std::vector<std::string> names, notes;
  for (const grading::NamedMove& move : suite.moves) {
    names.push_back(markup.code(move.label) + (move.jump ? jump_in_words(*move.jump) : ""));
  }
  if (!names.empty() && (output.prints(judge::kMovesAnswer) || output.first_route)) {
    notes.push_back(std::string("The moves") + (output.first_route ? ", in order," : "") + " are " +
                    series(names) + ".");
  }
  if (declaration.promises.unique_route) return notes;
  notes.emplace_back(
      output.first_route
          ? "Of several shortest routes, only the first is accepted: where two routes "
            "first differ, take the one whose move comes earlier."
          : "Of several shortest routes, any one is accepted.");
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
      text += markup.paragraph(when + ", print an empty line.");
      return;
    }
    text += markup.paragraph(when + (pieces->empty() ? ", print nothing." : ", print:"));
    if (!pieces->empty()) text += markup.block(shown(*pieces));
    for (const Piece& piece : *pieces) {
      if (piece.placeholder.empty() || !explained.insert(piece.placeholder).second) continue;
      notes.push_back(markup.code(shown({piece})) + " stands for " +
                      meaning_of(piece, *suite.scenario, markup) +
                      (piece.width != 0 ? ", " + padding(piece) : "") + ".");
    }
  };
  const std::string one = suite.scenario->declaration->queries ? "query" : "case";
  const Ask ask = suite.scenario->base.ask;
  const std::string place = has_targets(*suite.scenario) ? "target" : "place";
  if (!output.heading.empty()) add("At the beginning of each case", output.heading);
  if (takes_a_goal(ask) && output.found) {
    add(output.unreachable ? "If a " + one + " has a route to the goal" : "For each " + one,
        output.found);
    add("But if the start is the goal", output.start_is_goal);
    add("If there is no route", output.unreachable);
    add("If a " + one + " has no goal", output.explored);
  } else if (ask == Ask::kEverything && output.unreachable) {
    add("If every " + place + " can be reached", output.explored);
    add("Otherwise", output.unreachable);
  } else {
    add("For each " + one, output.explored);
    if (ask == Ask::kEverything) notes.push_back("Every " + place + " can be reached.");
  }
  add("But if there is no " + place + " at all", output.no_targets);
  if (!output.footer.empty()) add("At the end of each case", output.footer);
  if (output.prints_route()) {
    for (std::string& note : route_notes(suite, markup)) notes.push_back(std::move(note));
  }
  if (output.found && !output.unreachable) notes.push_back("Every " + one + " has a route.");
  if (output.between_cases == "\n") {
    notes.emplace_back("Print an empty line between the answers to two cases.");
  } else if (!output.between_cases.empty()) {
    notes.push_back("Print " + exactly(output.between_cases, markup) +
                    " between the answers to two cases.");
  }
  return worded(suite, "output", markup, text + markup.list(notes));
}

}  // namespace lab::exports
