#include "rule_exam/tour_difference.hpp"

#include <algorithm>
#include <set>

#include "core/message.hpp"
#include "rule_exam/tour.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace lab::rule_exam {
namespace {

using Names = TourDifference::Names;
constexpr std::size_t kMostNames = 1000, kLongestName = 200;

// The names after the first, in the line that the text starts with.
Names successors_in(std::string_view text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  Names names;
  for (const std::string_view name :
       split(line.substr(std::min(line.find('\t'), line.size())), "\t")) {
    if (names.size() < kMostNames) names.push_back(shortened(name, kLongestName));
  }
  return names;
}

// A state's parent is the first whose line lists it.
Names path_to(std::string_view tour, std::string_view state) {
  std::map<std::string_view, std::string_view> parents;
  const std::vector<std::string_view> lines = split(tour, "\n");
  for (const std::string_view line : lines) {
    const std::vector<std::string_view> names = split(line, "\t");
    const std::string_view from = line.data() == tour.data() || names.empty() ? "" : names[0];
    for (std::size_t i = 1; i < names.size(); ++i) parents.emplace(names[i], from);
  }
  Names path;
  for (; !state.empty() && path.size() < lines.size(); state = parents[state])
    path.emplace_back(state);
  std::reverse(path.begin(), path.end());
  return path;
}

Names without(Names names, const Names& others) {
  const std::set<std::string> known(others.begin(), others.end());
  std::erase_if(names, [&](const std::string& name) { return known.contains(name); });
  return names;
}

std::string reason_for(const TourDifference& difference) {
  if (!difference.theirs)
    return tr("the rule ended the program before its moves had been compared");
  if (difference.path.empty())
    return tr("the rule prints the start differently, or prints more than its moves");
  Names missing = without(difference.ours, *difference.theirs),
        extra = without(*difference.theirs, difference.ours);
  Names faults;
  if (std::erase(missing, kGoalMarker) > 0)
    faults.push_back(tr("the rule does not call it a goal"));
  if (std::erase(extra, kGoalMarker) > 0) faults.push_back(tr("the rule wrongly calls it a goal"));
  const auto list = [](const Names& names) { return shortened(join(names, ", "), 200); };
  if (!missing.empty() && !extra.empty()) {
    faults.push_back(tr("the rule does not move to {missing} and wrongly moves to {extra}",
                        {{"missing", list(missing)}, {"extra", list(extra)}}));
  } else if (!missing.empty()) {
    faults.push_back(tr("the rule does not move to {missing}", {{"missing", list(missing)}}));
  } else if (!extra.empty()) {
    faults.push_back(tr("the rule wrongly moves to {extra}", {{"extra", list(extra)}}));
  }
  if (faults.empty()) faults.push_back(tr("the rule lists other moves"));
  const std::string fault =
      faults.size() == 1 ? faults[0]
                         : tr("{one}, and {other}", {{"one", faults[0]}, {"other", faults[1]}});
  const std::string& state = difference.path.back();
  const std::size_t steps = difference.path.size() - 1;
  if (steps == 0) return tr("at {state}, the start, {fault}", {{"state", state}, {"fault", fault}});
  return tr_n("at {state}, {n} step from the start, {fault}",
              "at {state}, {n} steps from the start, {fault}", steps,
              {{"state", state}, {"fault", fault}});
}

std::string lines_of(const Names& names) {
  std::string text;
  for (const std::string& name : names)
    text += (name == kGoalMarker ? tr("(this state is a goal)") : name) + "\n";
  return text;
}

}  // namespace

TourDifference find_tour_difference(std::string_view ours, std::string_view theirs) {
  const std::size_t alike =
      std::mismatch(ours.begin(), ours.end(), theirs.begin(), theirs.end()).first - ours.begin();
  const std::size_t start = ours.substr(0, alike).rfind('\n') + 1;  // npos + 1 is 0
  const std::string_view line = ours.substr(start);
  TourDifference difference{.ours = successors_in(line)};
  if (alike < theirs.size()) difference.theirs = successors_in(theirs.substr(start));
  if (start > 0)
    difference.path = path_to(ours.substr(0, start), line.substr(0, line.find_first_of("\t\n")));
  return difference;
}

grading::Counterexample show_tour_difference(const TourDifference& difference, const Board& board) {
  grading::Counterexample example{
      .input = difference.path.empty() ? "" : difference.path.back() + "\n",
      .expected = lines_of(difference.ours),
      .output = lines_of(difference.theirs.value_or(Names())),
      .reason = reason_for(difference)};
  grading::CasePicture& figure = example.figure = {.board = board, .right_states = difference.path};
  for (const std::string& name : difference.path) {
    const std::optional<Cell> cell =
        board.dimensions >= 2 ? read_cell(name, board, Where::named(name)) : std::nullopt;
    if (!cell || !board.contains(*cell)) return example;
    figure.right_route.push_back(*cell);
  }
  if (!difference.path.empty()) {
    figure.starts = {figure.right_route.front()};
    figure.goals = {figure.right_route.back()};
  }
  return example;
}

}  // namespace lab::rule_exam
