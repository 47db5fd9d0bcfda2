// The little that the lab reads of a source: enough to know how to build it, and no more.
#pragma once

#include <string>
#include <string_view>

namespace lab::sandbox {

// Whether the code, outside its comments, has these words and signs in a row.
bool has_phrase(std::string_view code, std::string_view phrase);

struct JavaOutline {
  std::string public_type;  // after which javac wants the file named; may be empty
  std::string main_class;   // with its package; empty if no class has a main
};

JavaOutline outline_java(std::string_view code);

}  // namespace lab::sandbox
