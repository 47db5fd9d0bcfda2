// Whose file it is, from the name that a course site gave it.
#pragma once

#include <string>

namespace lab::course {

struct DownloadName {
  std::string student;
  std::string id;    // the site's number for them; empty if no site named the file
  std::string file;  // what the student called it
  bool late = false;

  // The same for all of one student's files.
  std::string owner() const { return student + "_" + id; }
};

// Canvas:  smithjane_LATE_1234_56789_maze-1.cpp
// Moodle:  Jane Smith_1234_assignsubmission_file_maze.cpp, or a folder that ends before "maze"
// Any other name is the student's own, less a file's extension.
DownloadName read_download_name(const std::string& name, bool is_folder);

}  // namespace lab::course
