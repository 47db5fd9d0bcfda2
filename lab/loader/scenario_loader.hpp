// From a name on the command line to a scenario that is ready to run.
#pragma once

#include <filesystem>
#include <string>

#include "loader/loaded_scenario.hpp"

namespace lab {

// All throw InputError.

// A path, or else the name of a bundled scenario.
std::filesystem::path find_scenario(const std::string& name);
// YAML, or MovingAI queries when the name ends in .scen. It loads no rule, so it runs no code.
// `octile` is for read_movingai_queries.
Scenario read_scenario_file(const std::filesystem::path& path, bool octile = false);
LoadedScenario load_scenario(const std::string& name, bool octile = false);

// Reads the files that a scenario names, from its folder.
ReadFile files_in(const std::filesystem::path& folder);

}  // namespace lab
