// The rules that the site was built with.
#pragma once

#include <bfslab/abi.h>

#include <map>
#include <string>

namespace lab::web {

// By the name that a scenario uses. CMakeLists.txt writes the definition.
std::map<std::string, const bfslab_rule*> linked_rules();

}  // namespace lab::web
