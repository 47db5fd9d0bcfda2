#include "judge/answers/answer.hpp"

namespace lab::judge {

std::span<const Answer* const> all_answers() {
  static const Answer* const kAll[] = {
      &kStepsAnswer,   &kCellsAnswer,   &kCostAnswer,       &kPathAnswer,    &kMovesAnswer,
      &kVisitedAnswer, &kDepthAnswer,   &kDistancesAnswer,  &kReachedAnswer, &kMissedAnswer,
      &kTotalAnswer,   &kRegionsAnswer, &kSizesAnswer,      &kLargestAnswer, &kSmallestAnswer,
      &kLabelsAnswer,  &kRoutesAnswer,  &kRouteCountsAnswer};
  return kAll;
}

bool serves(Ask ask, const Answer& answer) {
  const Ask needed = answer.facts.ask;
  if (needed == Ask::kRoute) return ask != Ask::kRegions;
  return ask == needed || (ask == Ask::kEverything && needed == Ask::kDistances);
}

const NumberAnswer* Piece::number() const { return dynamic_cast<const NumberAnswer*>(answer); }
const RouteAnswer* Piece::route() const { return dynamic_cast<const RouteAnswer*>(answer); }
const ListAnswer* Piece::list() const { return dynamic_cast<const ListAnswer*>(answer); }

std::string Piece::padded(std::string printed) const {
  const auto wanted = static_cast<std::size_t>(std::abs(width));
  if (printed.size() >= wanted) return printed;
  return printed.insert(width > 0 ? 0 : printed.size(), wanted - printed.size(), ' ');
}

}  // namespace lab::judge
