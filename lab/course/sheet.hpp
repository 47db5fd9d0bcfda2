// The marks as a CSV file for a spreadsheet.
#pragma once

#include <string>
#include <string_view>

#include "course/marks.hpp"

namespace lab::course {

// A header and a row for each mark.
std::string marks_csv(const Marks& marks);

// One line of UTF-8, quoted if need be, that no spreadsheet takes for a formula.
std::string csv_cell(std::string_view text);

}  // namespace lab::course
