// A problem's statement, as a page that stands alone.
#pragma once

#include <string>

#include "grading/suite.hpp"

namespace lab::web {

// It gives the limits of `terms`, which are the judge's.
std::string statement_page(const grading::Suite& suite, const Assignment& terms);

}  // namespace lab::web
