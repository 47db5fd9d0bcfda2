// Looks over the names in a list for two that were probably meant as one.
#pragma once

#include <functional>
#include <span>
#include <string>

#include "text/note.hpp"

namespace lab {

struct WrittenName {
  std::string text;
  int line = 0;
};

// Gives each name a key, and calls `visit(name, first)` for each that is not spelt as the first of
// its key was, until that returns true. A name whose key is empty is passed over.
void find_respelled(std::span<const WrittenName> names,
                    const std::function<std::string(const std::string&)>& key_of,
                    const std::function<bool(const WrittenName&, const std::string&)>& visit);

// Adds a note for the first two that differ only in punctuation or blanks. Numbers are compared
// only if they `are_vertices`; two spellings of one fraction are then an InputError.
void doubt_similar_names(std::span<const WrittenName> names, bool are_vertices, const Where& file,
                         Notes& notes);

}  // namespace lab
