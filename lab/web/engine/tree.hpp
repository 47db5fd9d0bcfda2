// A scenario's tree as the page holds it, in JSON, and as YAML for `bfslab run`.
//
// A string stands for text that YAML would have without quotes, if it can be written so. Some
// readers care, so text that had needless quotes is {"\"": text}.
#pragma once

#include <string>

#include "text/grid_reader.hpp"
#include "views/json.hpp"

namespace lab::web {

Json json_of(const Node& node);
// Each value's place is named after its key, so a message begins "grid:3:" or "params.order:1:".
// Throws InputError.
Node node_of(const Json& keys);
std::string yaml_of(const Node& keys);

// As the key `grid` takes it.
std::string grid_text(const WrittenGrid& map);

}  // namespace lab::web
