// Characters that Chinese keyboards and web pages give, which look just like the ASCII that was
// meant, or like nothing at all.
#pragma once

#include <string>
#include <string_view>

namespace lab {

// Makes no-break spaces plain, and drops zero-width ones. Neither can be meant as data.
void tidy_invisibles(std::string& text);

// How many full-width commas, semicolons and spaces it holds.
std::size_t count_wide_separators(std::string_view text);

// Whether, as a name, it would silently differ from the name that was meant.
bool is_mistyped_name(std::string_view name);

// A line to add to a message about `line`, if it holds a lookalike; else nothing.
std::string lookalike_hint(std::string_view line);

}  // namespace lab
