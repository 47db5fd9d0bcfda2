// C++ that builds where no lab is installed. It is one file, so that a judge's own compiler command
// serves, and the standard headers are parsed once. The price is that the private names of core/,
// text/, scenario/ and judge/ must all differ.
#pragma once

#include <string>
#include <string_view>

#include "loader/scenario_loader.hpp"

namespace lab::exports {

// Both throw InputError for a rule that exists only as a .so.

// A program of exports/programs, with the parts of the lab that it uses, the scenario and the rule.
std::string standalone_program(const std::string& name, const LoadedScenario& scenario);

// The teacher's rule with its own headers written in, for a lab to compile. Nothing for a bundled
// rule.
std::optional<std::string> own_rule_source(const LoadedScenario& scenario);

// Any bytes, as a C++ literal.
std::string cpp_string(std::string_view bytes);

}  // namespace lab::exports
