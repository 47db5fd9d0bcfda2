// Whether a failed run went wrong in the way that a model forecast.
#pragma once

#include "grading/examiner.hpp"
#include "grading/explain/reading.hpp"
#include "grading/models/model.hpp"

namespace lab::grading {

bool shows(const Forecast& forecast, const Attempt& attempt, const Reading& reading,
           const Board& board);

}  // namespace lab::grading
