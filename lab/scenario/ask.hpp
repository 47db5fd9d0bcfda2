// The keys `ask`, `targets` and `modulo`, held against the rule and the rest of the case.
#pragma once

#include "core/rule_space.hpp"
#include "scenario/scenario.hpp"

namespace lab {

// Adds them to a query that has its starts and its goal. Throws InputError.
void bind_ask(const RuleSpace& space, const Case& one, Query& query);

}  // namespace lab
