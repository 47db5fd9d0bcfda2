// The sentences for what grading finds. They may hold the student's own bytes.
#pragma once

#include <string>
#include <vector>

#include "grading/grade.hpp"

namespace lab::grading {

// For a person to read. In English these are the names themselves.
std::string words_for(Verdict verdict);
std::string group_title(const std::string& name);
// The words, and beside a translation the name that the docs and the sheet use.
std::string heading_for(Verdict verdict);

// "Line 14: index -1 in an array of 100,002."
std::string sentence_of(const Location& location);
std::string sentence_of(const Pattern& pattern);
// What to change, and why.
std::string sentence_of(const sandbox::OldHabit& habit);

// A sentence for each old habit of the program, unless its pattern already says so.
std::vector<std::string> notes_of(const Grade& grade);
// Why the groups without a verdict were not run.
std::string why_not_run(const Grade& grade);
// Where to look next. `language` is the program's.
std::string hint_for(const Grade& grade, const sandbox::Language& language);

}  // namespace lab::grading
