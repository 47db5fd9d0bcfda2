// What the report's pages share. Each stands alone: no script, and nothing to fetch.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "grading/grade.hpp"

namespace lab::course {

// `title` and `subtitle` are text; `body` is HTML.
std::string page(std::string_view title, std::string_view subtitle, std::string_view body);

// Escapes the text.
std::string element(std::string_view tag, std::string_view text, std::string_view style_class = "");
std::string verdict_badge(grading::Verdict verdict);
// A figure and what it counts, as one of a row.
std::string tile(std::string_view figure, std::string_view label);
// The cells are HTML.
std::string html_table(const std::vector<std::string>& header,
                       const std::vector<std::vector<std::string>>& rows);

}  // namespace lab::course
