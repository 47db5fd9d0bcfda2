// The page of `bfslab show --html`: one file that replays a search in a browser, offline.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "runner/recording.hpp"
#include "scenario/scenario.hpp"

namespace lab {

std::string replay_page(const Recording& recording, const Scenario& scenario, const Case& one);

// The catalogues as JSON, for page/messages.js: that of one language's `code`, or else all. They
// hold the messages of the files whose paths contain one of `sources`.
std::string page_catalogues(const std::vector<std::string_view>& sources,
                            std::string_view code = {});

// The search as JSON. page/data.js describes the fields, and reads them.
std::string replay_data(const Recording& recording);

// The answer as JSON, if it is a table; else "null". page/table_view.js reads it.
std::string replay_table(const Recording& recording);

inline constexpr std::size_t kMostGraphStates = 32;
// The states and moves of a space no larger than that, as JSON; else "null".
std::string replay_graph(const Recording& recording);

}  // namespace lab
