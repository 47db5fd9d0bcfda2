#include "grading/explain/symptoms.hpp"

#include <algorithm>

#include "grading/explain/tokens.hpp"

namespace lab::grading {

bool shows(const Forecast& forecast, const Attempt& attempt, const Reading& reading,
           const Board& board) {
  const bool in_range = reading.figure && *reading.figure >= forecast.low &&
                        *reading.figure <= forecast.high &&
                        (*reading.figure - forecast.low) % forecast.stride == 0;
  const bool no_route_printed = reading.route == Reading::Route::kNone;
  switch (forecast.symptom) {
    case Symptom::kAny:
      return true;
    case Symptom::kFigure:
      return in_range;
    case Symptom::kOverFloor:
      return in_range && std::none_of(reading.cells.begin(), reading.cells.end(), [&](Cell cell) {
               return board.contains(cell) && !board.open(cell);
             });
    case Symptom::kCountOnly:
      return in_range && (no_route_printed || reading.route == Reading::Route::kShortest);
    case Symptom::kLongerRoute:
      return in_range && (no_route_printed || reading.route == Reading::Route::kLonger);
    case Symptom::kNoRoute:
      return reading.says_no_route;
    case Symptom::kNoFigure:
      return !reading.is_a_list && reading.figure.value_or(0) <= 0;
    case Symptom::kCrash:
      return attempt.verdict == Verdict::kRuntimeError;
    case Symptom::kRunsAway:
      return attempt.blew_up();
    case Symptom::kNoCrash:
      return attempt.verdict != Verdict::kRuntimeError;
    case Symptom::kNotMisspelt:
      return !reading.misspelt;
    case Symptom::kBetween:
      return attempt.verdict == Verdict::kWrongAnswer && !reading.wrong_form &&
             lies_between(attempt.output, forecast.least, forecast.most);
    case Symptom::kWrongForm:
      return reading.wrong_form;
    case Symptom::kReversed:
      return reading.route == Reading::Route::kReversed;
    case Symptom::kEndMissing:
      return reading.route == Reading::Route::kEndMissing;
    case Symptom::kTransposed:
      return reading.transposed;
    case Symptom::kLeavesTheBoard:
      break;
  }
  return reading.route == Reading::Route::kIllegal && !reading.wrong_form &&
         std::any_of(reading.cells.begin(), reading.cells.end(),
                     [&](Cell cell) { return !board.contains(cell); });
}

}  // namespace lab::grading
