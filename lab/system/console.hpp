// The standard streams.
#pragma once

#include <string_view>

#include "text/lines.hpp"

namespace lab {

// Both throw when the output cannot be written, as on a full disk.
void print(std::string_view text);
void flush_output();

// Makes the text printable, and writes it after all earlier output.
void print_error(std::string_view text);

// Flushes the output before each wait for input, so that answers appear as cases are typed.
ReadBytes standard_input();

}  // namespace lab
