// A class's marks in a terminal: a line each, and a summary.
#pragma once

#include <string>
#include <vector>

#include "course/marks.hpp"
#include "views/terminal.hpp"

namespace lab::course {

// Of the column of names: enough for all but the very long.
int name_width(const std::vector<Submission>& submissions);

std::string mark_line(const Mark& mark, int width, const Terminal& terminal);
std::string summary_text(const Marks& marks, const Terminal& terminal);

// For the standard error: what was skipped, and each choice made for a student.
std::string loose_ends_text(const std::vector<Skipped>& skipped, const Marks& marks);

}  // namespace lab::course
