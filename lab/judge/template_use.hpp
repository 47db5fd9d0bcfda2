// Holds a declaration's templates against what its scenario asks.
#pragma once

#include "judge/declaration.hpp"
#include "scenario/scenario.hpp"
#include "text/note.hpp"

namespace lab::judge {

// A note for each template that can never be used. Throws InputError for one that prints what no
// search finds.
Notes check_templates(const Declaration& declaration, const Scenario& scenario);

}  // namespace lab::judge
