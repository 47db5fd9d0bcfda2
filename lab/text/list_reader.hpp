// The one reader of lists and tables, such as words and edges.
#pragma once

#include <functional>
#include <string_view>

#include "text/error.hpp"
#include "text/node.hpp"

namespace lab {

using VisitItem = std::function<void(std::string_view item, const Where& where)>;

// Visits the items, row by row, of a YAML list or of text. `columns` is 0 for a plain list. Text
// of several lines may have comment lines, and a title or a header on top.
void read_list(const Node& node, std::string_view what, std::size_t columns,
               const VisitItem& visit);

}  // namespace lab
