// From what a faulty search finds to what a program with that search prints.
#pragma once

#include "grading/models/model.hpp"

namespace lab::grading {

// For a sound search of a faulty space. If that has moves which the rule has not, a route of the
// right length may still be illegal.
Forecast forecast_search(const judge::Declaration& declaration, const Example& example,
                         const StateSpace& space, Query query, bool has_other_moves);

// For a search whose every number lies between those of two results, as ties happen to fall.
Forecast forecast_between(const judge::Question& question, const Example& example,
                          const Result& least, const Result& most);

// For a search that follows real routes, but perhaps not the best.
Forecast forecast_never_too_low(const Example& example, const Query& query);

}  // namespace lab::grading
