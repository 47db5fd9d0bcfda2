// The folder that --report writes: index.html for the teacher, and a page each in students/.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "course/marks.hpp"
#include "system/files.hpp"

namespace lab::course {

// Pages wait in a hidden folder until publish(), so a run that is cut short changes nothing.
class Report {
 public:
  // Throws InputError at once if the folder could not be written.
  Report(fs::path folder, std::string assignment, std::uint64_t seed);

  void add(const Marked& marked);
  // `marks` are those added, in the same order.
  void publish(const Marks& marks, const std::vector<Skipped>& skipped) const;

 private:
  std::string teacher_page(const Marks& marks, const std::vector<Skipped>& skipped) const;

  fs::path folder_;
  std::string assignment_;
  std::uint64_t seed_;
  TempFolder drafts_;
  std::vector<std::string> pages_;
  std::set<std::string> taken_;  // in lower case, for file systems that ignore it
};

}  // namespace lab::course
