// Wording that the views of a recorded search share.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "runner/recording.hpp"
#include "views/terminal.hpp"

namespace lab {

// "(0, 0) to (4, 4): 8 steps"
std::string summary_of(const Recording& recording);
// A state's text on one line, cut if it is very long. It is not yet printable.
std::string name_of(const StateSpace& space, State state);

// What an algorithm's views call its queue, a state's distance, and what the queue is ordered by.
struct SearchWords {
  std::string queue, distance, priority;
};
SearchWords words_for(const Query& query);

// All the numbers below `count`, or else `most` of them: the `first` few, then evenly to the last.
std::vector<std::size_t> spread(std::size_t count, std::size_t most, std::size_t first = 3);

// "... 12 more"
std::string more_text(std::size_t count);
// As many of `count` painted items as fit on `lines` lines after `lead`, then how many more.
// It sets `cut` if there are more.
std::string list_some(std::size_t count, const std::function<std::string(std::size_t)>& item,
                      const std::string& lead, int lines, const Terminal& terminal,
                      bool* cut = nullptr);

}  // namespace lab
