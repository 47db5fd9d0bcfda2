// The classic mistakes of a search for shortest routes, and the words for them.
#pragma once

#include <string>
#include <string_view>

namespace lab::grading {

enum class Mistake {
  kNotBreadthFirst,
  kRevisitsStates,
  kStateKeptBetweenCases,
  kOnlyFirstCase,
  kCountOffByOne,
  kCountsPops,
  kWrongMoves,
  kWrongBounds,
  kAxesSwapped,
  kStartIsGoal,
  kUnreachableUnhandled,
  kDistanceOverflow,
  kFailsAtFullSize,
  kPathReversed,
  kPathEndMissing,
  kOutputFormat,
  kNeverStops,
  kUsesFiles,
  kIgnoresCosts,
  kFixedWhenQueued,
  kFreeMoveAtTheBack,
  kLargestFirst,
  kTotalOverflow,
  kStaleEntries,
  kWrongDirection,
  kRepeatedEdgeLost,
  kSearchPerStart,
  kCornersJoin,
  kRecursionTooDeep,
  kCountNotReduced,
};
inline constexpr int kMistakeCount = static_cast<int>(Mistake::kCountNotReduced) + 1;

// "not-breadth-first": part of the JSON, so never to be changed.
std::string_view name_of(Mistake mistake);
// One sentence that says what it is.
std::string summary_of(Mistake mistake);
// The same for its name; empty for any other name, such as a teacher's.
std::string summary_of(std::string_view name);
// Where to look, without the solution.
std::string hint_for(Mistake mistake);

}  // namespace lab::grading
