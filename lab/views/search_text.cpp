#include "views/search_text.hpp"

#include <algorithm>

#include "core/message.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"
#include "views/wording.hpp"

namespace lab {
namespace {

constexpr std::size_t kLongestName = 120;
}  // namespace

std::string summary_of(const Recording& recording) {
  return labelled(one_line(question_text(recording.space(), recording.query())),
                  answer_text(recording.query(), recording.result()));
}

std::string name_of(const StateSpace& space, State state) {
  return shortened(one_line(space.name(state)), kLongestName);
}

SearchWords words_for(const Query& query) {
  if (query.algorithm == Algorithm::kAstar) return {tr("heap"), tr("cost"), tr("cost + estimate")};
  if (!query.uses_costs()) return {tr("queue"), tr("distance"), tr("distance")};
  return {query.algorithm == Algorithm::kZeroOne ? tr("deque") : tr("heap"), tr("cost"),
          tr("cost")};
}

std::vector<std::size_t> spread(std::size_t count, std::size_t most, std::size_t first) {
  std::vector<std::size_t> chosen;
  for (std::size_t i = 0; i < std::min(count, most); ++i) {
    chosen.push_back(count <= most || i < first
                         ? i
                         : first + (count - first) * (i + 1 - first) / (most - first) - 1);
  }
  return chosen;
}

std::string more_text(std::size_t count) { return tr_n("... {n} more", "... {n} more", count); }

std::string list_some(std::size_t count, const std::function<std::string(std::size_t)>& item,
                      const std::string& lead, int lines, const Terminal& terminal, bool* cut) {
  std::vector<std::string> items;
  const auto text = [&] {
    std::vector<std::string> all = items;
    if (items.size() < count)
      all.push_back(terminal.paint(more_text(count - items.size()), Tone::kFaint));
    return wrap(all, lead, terminal.width);
  };
  const auto overflows = [&](const std::string& wrapped) {
    return std::count(wrapped.begin(), wrapped.end(), '\n') > lines;
  };
  for (int room = lines * terminal.width; items.size() < count && room > 0;) {
    // A state's own text may hold blanks and commas.
    items.push_back(item(items.size()) +
                    (items.size() + 1 < count ? terminal.paint(" |", Tone::kFaint) : ""));
    room -= painted_width(items.back());
  }
  while (items.size() > 1 && overflows(text())) items.pop_back();
  if (cut != nullptr && items.size() < count) *cut = true;
  return text();
}

}  // namespace lab
