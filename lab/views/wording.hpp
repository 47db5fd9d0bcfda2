// How every command words a scenario, its question, the answer and a check.
#pragma once

#include <string>
#include <string_view>

#include "scenario/scenario.hpp"
#include "views/terminal.hpp"

namespace lab {

// The scenario's title, or else its name, on one line.
std::string title_of(const Scenario& scenario);
// That, and the rule.
std::string heading(const Scenario& scenario, const Terminal& terminal);
// "8 steps", "unreachable within 5 steps", and so on.
std::string outcome_text(const Query& query, const Result& result);
// The same, and the algorithm unless it is breadth-first search.
std::string answer_text(const Query& query, const Result& result);
// What the chosen algorithm missed or lacked, if anything; and that as lines. See cheapest_route.
std::string algorithm_note(const StateSpace& space, const Query& query, const Result& result,
                           const std::optional<Result>& cheapest);
std::string algorithm_notes(const StateSpace& space, const Query& query, const Result& result,
                            const std::optional<Result>& cheapest, const Terminal& terminal);
// "(0, 0) to (4, 4)"
std::string question_text(const StateSpace& space, const Query& query);
// That the search met --max-states.
std::string limit_text(const Query& query);
// "ok", "FAIL" or "stop", for a good, a bad or a notice's tone. All are equally wide.
std::string verdict_word(Tone tone, const Terminal& terminal);
// What stands before a note among the checks.
std::string note_lead(const Terminal& terminal);
// "ok" or "FAIL", then what was checked.
std::string check_line(bool holds, std::string_view text, const Terminal& terminal);

}  // namespace lab
