// What a reader skipped, or could have read in another way. `run` shows every note.
#pragma once

#include <string>
#include <vector>

#include "core/message.hpp"
#include "text/error.hpp"

namespace lab {

struct Note {
  Where where;
  std::string text;
  bool drops_costs = false;  // it tells of a column, perhaps of costs, that was not used

  std::string message() const { return where.text() + ": " + tr("note: {text}", {{"text", text}}); }
};

using Notes = std::vector<Note>;

}  // namespace lab
