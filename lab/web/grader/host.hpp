// The worker in which the grader runs. It alone can compile and run a program; see
// practice/worker/types.js for what it is asked.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "views/json.hpp"

namespace lab::web {

// Bytes go beside the JSON, since a program's need not be text.
struct HostReply {
  Json fields;
  std::string bytes;
};

HostReply ask_host(const Json& request, std::string_view bytes = {});

}  // namespace lab::web
