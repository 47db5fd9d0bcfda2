// The scenarios and rules that come with the lab.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace lab {

// Sorted.
std::vector<std::string> bundled_scenarios();
std::vector<std::string> bundled_rules();

// The one of `names` that was meant, whatever the letter case.
std::optional<std::string> find_name(const std::string& typed,
                                     const std::vector<std::string>& names);

}  // namespace lab
