// What `bfslab list` shows.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/rule.hpp"
#include "scenario/scenario.hpp"
#include "views/terminal.hpp"

namespace lab {

std::string catalogue(const std::vector<Scenario>& scenarios,
                      const std::vector<std::shared_ptr<const Rule>>& rules,
                      const Terminal& terminal);
std::string describe_scenario(const Scenario& scenario, const Terminal& terminal);
std::string describe_rule(const Rule& rule, const Terminal& terminal);

}  // namespace lab
