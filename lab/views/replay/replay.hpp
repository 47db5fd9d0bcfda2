// The page of `bfslab show --html`: one file that replays a search in a browser, offline.
#pragma once

#include <string>

#include "runner/recording.hpp"
#include "scenario/scenario.hpp"

namespace lab {

std::string replay_page(const Recording& recording, const Scenario& scenario, const Case& one);

// The search as JSON. page/data.js describes the fields, and reads them.
std::string replay_data(const Recording& recording);

}  // namespace lab
