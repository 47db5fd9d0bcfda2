// The folder that --report writes: index.html for the teacher, and a page each in students/.
// Work that is graded into it later joins what is there.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "course/report/record.hpp"
#include "system/files.hpp"

namespace lab::course {

// Pages wait in a hidden folder until publish(), so a run that is cut short changes nothing.
class Report {
 public:
  // Throws InputError at once if the folder could not be written.
  Report(fs::path folder, const Scenario& scenario, std::uint64_t seed);

  void add(const Marked& marked);
  // Returns a line for each thing that it did to what was there.
  std::vector<std::string> publish(const std::vector<Skipped>& skipped);
  // Those from before that no new mark has replaced.
  Marks kept_marks() const;

 private:
  std::string free_name(const std::string& stem);
  void keep_earlier_page();

  fs::path folder_;
  std::string title_;
  std::uint64_t seed_;
  TempFolder drafts_;
  Record earlier_, record_;
  std::set<std::string> taken_;  // in lower case, for file systems that ignore it
  std::vector<std::string> changes_;
};

}  // namespace lab::course
