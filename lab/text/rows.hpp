// The one reader of rows of items, as people paste them: parted by blanks, tabs, commas or
// semicolons; a spreadsheet's CSV; a Markdown table; the body of a C or Python array. Grids and
// lists stand on it.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "text/error.hpp"

namespace lab {

struct Row {
  std::vector<std::string_view> items;  // never empty; they point into the text
  int line = 0;
  bool after_gap = false;  // an empty line, or an array's outer bracket, comes before it
  bool strings = false;    // its items are an array's quoted strings
  int indent = 0;          // how many empty spreadsheet cells come before its first item
};

struct RowSyntax {
  std::string_view symbols;  // these characters are data, even if they look like punctuation
  bool comments = false;  // skip lines that begin with #, % or //, and the end of one after " # "
};

// `where` is the text's first line. Throws InputError for an empty cell between two others.
void for_each_row(std::string_view text, const Where& where, const RowSyntax& syntax,
                  const std::function<void(const Row&)>& visit);

}  // namespace lab
