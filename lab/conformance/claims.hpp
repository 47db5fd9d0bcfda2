// Tests what every engine takes on trust from a rule, and so what their agreement cannot show.
#pragma once

#include <memory>
#include <vector>

#include "conformance/budget.hpp"
#include "conformance/findings.hpp"
#include "core/rule.hpp"
#include "scenario/scenario.hpp"

namespace lab::conformance {

// Looks at the states nearest each case's starts and goals. Throws InputError for a bad case.
Findings check_claims(const std::shared_ptr<const Rule>& rule, const std::vector<Case>& cases,
                      Budget budget);

}  // namespace lab::conformance
