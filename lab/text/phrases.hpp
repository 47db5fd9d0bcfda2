// Sets whole messages side by side, with the spoken language's punctuation. Empty ones are left
// out.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "text/phrases.hpp"

namespace lab {

std::string listed(const std::vector<std::string>& items);           // "a, b, c"
std::string listed_with_and(const std::vector<std::string>& items);  // "a, b and c"
std::string listed_with_or(const std::vector<std::string>& items);   // "a, b or c"
// With commas too, but Chinese has one comma for a list's items and another for clauses.
std::string clauses(const std::vector<std::string>& parts);
std::string statements(const std::vector<std::string>& parts);  // "a; b; c"
// With a blank between them, which Chinese does not have.
std::string sentences(const std::vector<std::string>& parts);
// "label: text"
std::string labelled(const std::string& label, const std::string& text);

std::string in_brackets(const std::string& text);

// Counts that many sentences have as a value: "1 step", "2,000 states".
std::string steps_text(std::uint64_t count);
std::string states_text(std::uint64_t count);

}  // namespace lab
