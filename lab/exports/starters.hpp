// Programs that read a problem's input and leave the search to the student.
#pragma once

#include <string>

#include "grading/suite.hpp"

namespace lab::exports {

std::string cpp_starter(const grading::Suite& suite);
std::string python_starter(const grading::Suite& suite);

}  // namespace lab::exports
