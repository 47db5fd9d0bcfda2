// A problem's statement in words. They come from the declarations that the judge itself reads, so
// the two cannot drift apart.
#pragma once

#include <string>
#include <vector>

#include "exports/markup.hpp"
#include "grading/suite.hpp"

namespace lab::exports {

// Its words, with one blank between them.
std::string printable_line(std::string_view text);

// The teacher's wording for a section of `assignment.statement`, or else `usual`.
std::string worded(const grading::Suite& suite, const std::string& section, const Markup& markup,
                   const std::string& usual);
// Nothing if the rule gives none.
std::string help_of(const bfslab_param& param);

// The task, the input and the output, under their headings. `figure` follows the task.
std::string describe_problem(const grading::Suite& suite, const Markup& markup,
                             const std::string& figure = "");
// Each is the body of a section.
std::string describe_input(const grading::Suite& suite, const Markup& markup);
std::string describe_output(const grading::Suite& suite, const Markup& markup);

// With each placeholder as <name>.
std::string shown(const judge::Template& pieces);

}  // namespace lab::exports
