#include "judge/template_use.hpp"

#include <algorithm>

#include "judge/answers/answer.hpp"
#include "text/strings.hpp"

namespace lab::judge {
namespace {

bool is_given(const Declaration& declaration, const std::string& key) {
  return declaration.field_named(key) != nullptr ||
         (declaration.bind && declaration.bind->find(key) != nullptr);
}

bool holds_answer(const std::optional<Template>& pieces, std::string_view name) {
  return pieces && std::any_of(pieces->begin(), pieces->end(), [&](const Piece& piece) {
           return piece.answer != nullptr && piece.placeholder == name;
         });
}

void check_answers(const Node& node, const std::optional<Template>& pieces, const Case& base) {
  for (const Piece& piece : pieces.value_or(Template())) {
    if (piece.answer == nullptr || serves(base.ask, *piece.answer)) continue;
    const Ask needed = piece.answer->facts.ask;
    node.refuse("{" + piece.placeholder + "} " +
                (needed == Ask::kRoute ? "is measured from a start, and regions have none"
                                       : "needs 'ask: " + std::string(name_of(needed)) +
                                             "' at the top of the scenario"));
  }
}

// Why the key of `output` has no effect; empty if it has.
std::string why_unused(const std::string& key, const Declaration& declaration, const Case& base) {
  const Output& output = declaration.output;
  std::string no_goal = "'ask: " + std::string(name_of(base.ask)) + "' has no goal";
  if (key == "found" && !takes_a_goal(base.ask)) return no_goal;
  if (key == "no_targets" && (base.ask == Ask::kRoute || base.ask == Ask::kRegions)) {
    return "the scenario asks for no distances";
  }
  if (key == "start_is_goal" && !output.found) return "there is no 'found'";
  if (key == "unreachable" && base.ask != Ask::kEverything &&
      (!output.found || !takes_a_goal(base.ask))) {
    return "there is no goal. To print it when some place cannot be reached, give 'ask: "
           "everything'";
  }
  if (key == "explored" &&
      (base.goal || is_given(declaration, "goal") || is_given(declaration, "goals"))) {
    return "every case has a goal";
  }
  if (key == "between_cases" && declaration.cases.kind == Framing::Kind::kOnce) {
    return "an input has one case";
  }
  const bool is_a_form = key == "path" || key == "moves" || output.lists.contains(key);
  if (is_a_form && !holds_answer(output.explored, key) &&
      !(holds_answer(output.found, key) && !output.lists.contains(key))) {
    return "no template prints the list {" + key + "}";
  }
  return "";
}

}  // namespace

Notes check_templates(const Declaration& declaration, const Scenario& scenario) {
  const Output& output = declaration.output;
  const Case& base = scenario.base;
  if (base.algorithm == Algorithm::kBfs && output.prints(kCostAnswer)) {
    throw InputError(output.where,
                     "bfs finds the fewest moves, not the least {cost}; print {steps}, or choose "
                     "another algorithm");
  }
  if (base.ask == Ask::kRoute && declaration.field_named("targets") != nullptr &&
      !declaration.bind && declaration.params.empty()) {
    scenario.judge->refuse("nothing uses 'targets'; give an 'ask', or rename it 'goals'");
  }
  Notes notes;
  for (const Node::Entry& entry : scenario.judge->find("output")->entries("'output'")) {
    if (entry.key == "found" && takes_a_goal(base.ask))
      check_answers(entry.value, output.found, base);
    if (entry.key == "explored") check_answers(entry.value, output.explored, base);
    const std::string why = why_unused(entry.key, declaration, base);
    if (!why.empty())
      notes.push_back({entry.where, in_quotes(entry.key) + " is never used: " + why + "."});
  }
  return notes;
}

}  // namespace lab::judge
