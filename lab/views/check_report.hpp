// What `bfslab check` shows.
#pragma once

#include <optional>
#include <string>

#include "conformance/findings.hpp"
#include "scenario/scenario.hpp"
#include "views/terminal.hpp"

namespace lab {

// `against` names the other rule, if there is one.
std::string check_text(const Scenario& scenario, const std::optional<std::string>& against,
                       const conformance::Findings& findings, const Terminal& terminal);
std::string check_json(const Scenario& scenario, const std::optional<std::string>& against,
                       const conformance::Findings& findings);

}  // namespace lab
