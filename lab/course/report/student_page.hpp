#pragma once

#include <string>
#include <string_view>

#include "course/grader.hpp"

namespace lab::course {

// One student's feedback. It is made from their grade alone, so it can hold nobody else's.
std::string student_page(std::string_view assignment, const Marked& marked);

}  // namespace lab::course
