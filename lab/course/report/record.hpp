// What a report remembers, in marks.json, so that work graded later can join it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "course/marks.hpp"

namespace lab::course {

struct Record {
  struct Row {
    Mark mark;
    std::string owner;  // the site's id for the student, or else the path of the work
    std::string page;   // in students/
    std::uint64_t seed = 1;
  };

  std::string assignment;  // its title in English, so that each run may speak another language
  std::vector<Row> rows;
  std::vector<Skipped> skipped;
  std::vector<std::string> earlier_pages;  // class pages whose rows could not be carried over
};

// Nothing if there is no such file. Throws InputError if it is damaged.
std::optional<Record> read_record(const std::filesystem::path& file);
std::string record_text(const Record& record);

}  // namespace lab::course
