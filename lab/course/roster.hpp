// Finds the submissions in what a teacher downloaded, and accounts for everything else.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "sandbox/source.hpp"

namespace lab::course {

struct Submission {
  std::string name;  // of its file or folder; no two are alike
  std::filesystem::path path;
  std::string student, student_id;  // the id is a course site's, if one named the file
  bool late = false;
  std::vector<sandbox::NamedFile> files;
  std::vector<std::string> notes;  // what was ambiguous, and how it was settled
};

struct Skipped {
  std::string name;
  std::string reason;
};

struct Roster {
  std::vector<Submission> submissions;  // a folder's are in order of name
  std::vector<Skipped> skipped;
};

// A file is a submission. A folder stands for those in it: a file each or a folder each.
// Throws InputError for a path that cannot be read, or when there is nothing to grade.
Roster find_submissions(const std::vector<std::string>& paths,
                        const std::vector<sandbox::Language>& languages);

}  // namespace lab::course
