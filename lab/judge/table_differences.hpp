// Which entries of a table someone's output has wrong.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/answers/answer.hpp"
#include "judge/case_input.hpp"

namespace lab::judge {

struct TableEntry {
  Place place = 0;
  std::string expected, found;

  bool differs() const { return expected != found; }
};

// Every entry that the right answer prints, beside the word that `output` has in its place.
// `output` answers this case alone; its blanks, commas and brackets do not count. Nothing if the
// answer has no table, or the output has too few words or too many to tell which is which.
std::optional<std::vector<TableEntry>> table_differences(const Question& question,
                                                         const CaseInput& input,
                                                         const Result& right,
                                                         std::string_view output);

}  // namespace lab::judge
