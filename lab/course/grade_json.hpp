#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "course/grader.hpp"

namespace lab::course {

// One line. Its fields are documented in docs/commands.md, and are only ever added to.
std::string grade_json(std::string_view scenario, std::uint64_t seed, const Marked& marked);

}  // namespace lab::course
