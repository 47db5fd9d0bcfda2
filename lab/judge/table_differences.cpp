#include "judge/table_differences.hpp"

#include "judge/answer_writer.hpp"
#include "text/strings.hpp"

namespace lab::judge {

std::optional<std::vector<TableEntry>> table_differences(const Question& question,
                                                         const CaseInput& input,
                                                         const Result& right,
                                                         std::string_view output) {
  constexpr std::string_view kBetweenWords = " \t\r\n,;:[]()";
  std::vector<ListAnswer::Mark> marks;
  const std::string text = write_answer(question, input, 1, right, &marks);
  const auto expected = split(text, kBetweenWords), found = split(output, kBetweenWords);
  if (marks.empty() || expected.size() != found.size()) return std::nullopt;
  std::vector<TableEntry> entries;
  auto mark = marks.begin();
  for (std::size_t i = 0; i < expected.size() && mark != marks.end(); ++i) {
    const std::size_t end = expected[i].data() - text.data() + expected[i].size();
    const auto first = mark;
    while (mark != marks.end() && mark->offset < end) ++mark;
    const auto count = static_cast<std::size_t>(mark - first);
    if (count == 1)
      entries.push_back({first->place, std::string(expected[i]), std::string(found[i])});
    if (count <= 1) continue;
    // With nothing between them, only entries of one character can be told apart.
    if (expected[i].size() != count || found[i].size() != count) return std::nullopt;
    for (std::size_t at = 0; at < count; ++at) {
      entries.push_back(
          {first[static_cast<std::ptrdiff_t>(at)].place, {expected[i][at]}, {found[i][at]}});
    }
  }
  return entries;
}

}  // namespace lab::judge
