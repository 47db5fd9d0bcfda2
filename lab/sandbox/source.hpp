// A submission read into memory, with the choice of what to compile and where it starts.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "sandbox/language.hpp"

namespace lab::sandbox {

struct SourceFile {
  std::string name;  // relative, perhaps with folders
  std::string bytes;
  bool compiled = true;  // false for a header, or a second program that was set aside
};

struct Source {
  Language language;
  std::vector<SourceFile> files;   // the program starts in the first
  std::string main_class;          // Java only
  std::vector<std::string> notes;  // choices made for the student, such as between two programs
  std::string refusal;             // why it cannot be built at all; becomes the compile error
};

// Reads one file, or a folder of them. Links inside a folder are never followed.
// Throws std::runtime_error if the path cannot be read or holds no program.
Source read_source(const std::filesystem::path& submission,
                   const std::vector<Language>& languages = default_languages());

// What systems and editors leave behind: __MACOSX, hidden files and the like.
bool is_clutter(const std::filesystem::path& path);

// The plain files under a folder, in order, without links or clutter.
std::vector<std::filesystem::path> files_within(const std::filesystem::path& folder);

}  // namespace lab::sandbox
