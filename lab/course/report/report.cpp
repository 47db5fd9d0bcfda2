#include "course/report/report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "course/report/class_page.hpp"
#include "course/report/student_page.hpp"
#include "system/unicode.hpp"
#include "text/strings.hpp"
#include "views/wording.hpp"

namespace lab::course {
namespace {

// Drafts must be on the report's own file system, to be moved into place.
fs::path nearest_folder(const fs::path& folder) {
  fs::path path = fs::absolute(folder / "students");
  while (!fs::exists(path)) path = path.parent_path();
  if (!fs::is_directory(path)) {
    throw InputError(Where::named(folder),
                     path.filename().string() + " is a file; --report needs a folder");
  }
  return path;
}

// Names are shared, so without an id only the same path shows that it is the same student.
std::string owner_of_work(const Marked& marked) {
  if (marked.site == Site::kNone) return printable(fs::weakly_canonical(marked.path).string());
  return (marked.site == Site::kMoodle ? "moodle " : "canvas ") + marked.student_id;
}

}  // namespace

Report::Report(fs::path folder, const Scenario& scenario, std::uint64_t seed)
    : folder_(std::move(folder)),
      title_(printable(title_of(scenario))),
      seed_(seed),
      drafts_(nearest_folder(folder_)),
      earlier_(read_record(folder_ / "marks.json").value_or(Record())),
      record_{.assignment = printable(one_line(
                  scenario.english_title.empty() ? scenario.name : scenario.english_title)),
              .earlier_pages = earlier_.earlier_pages} {
  if (earlier_.assignment != record_.assignment) earlier_ = {};
  std::error_code absent;
  for (const fs::directory_entry& page : fs::directory_iterator(folder_ / "students", absent)) {
    taken_.insert(lowercase(page.path().filename().string()));
  }
  for (const Record::Row& row : earlier_.rows) taken_.insert(lowercase(row.page));
}

std::string Report::free_name(const std::string& stem) {
  std::string name = stem + ".html";
  for (int copy = 2; !taken_.insert(lowercase(name)).second; ++copy) {
    name = fmt::format("{}-{}.html", stem, copy);
  }
  return name;
}

void Report::add(const Marked& marked) {
  Record::Row row{mark_of(marked), owner_of_work(marked), "", seed_};
  std::vector<Record::Row>& rows = earlier_.rows;
  if (!rows.empty() && rows.front().mark.max_score != row.mark.max_score) earlier_ = {};
  const auto own = std::find_if(rows.begin(), rows.end(),
                                [&](const Record::Row& old) { return old.owner == row.owner; });
  if (own != rows.end()) {
    row.page = own->page;
    if (own->mark.score != row.mark.score || own->mark.submission != printable(marked.submission)) {
      changes_.push_back(fmt::format("{}, with {} points, replaces {}, with {}", marked.submission,
                                     row.mark.score, own->mark.submission, own->mark.score));
    }
    rows.erase(own);
  } else {
    row.page = free_name(safe_file_name(marked.path.filename()));
  }
  write_file(drafts_.path() / row.page, student_page(title_, marked));
  record_.rows.push_back(std::move(row));
}

Marks Report::kept_marks() const {
  Marks marks;
  for (const Record::Row& row : earlier_.rows) marks.push_back(row.mark);
  return marks;
}

// That of another assignment, or one with no record beside it.
void Report::keep_earlier_page() {
  if (!earlier_.assignment.empty() || !fs::exists(folder_ / "index.html")) return;
  std::string name;
  for (int copy = 1; name.empty() || fs::exists(folder_ / name); ++copy) {
    name = fmt::format("earlier-{}.html", copy);
  }
  fs::copy_file(folder_ / "index.html", folder_ / name);
  record_.earlier_pages.push_back(name);
  changes_.push_back(fmt::format("the earlier marks cannot be added to, and are kept as {}", name));
}

std::vector<std::string> Report::publish(const std::vector<Skipped>& skipped) {
  fs::create_directories(folder_ / "students");
  keep_earlier_page();
  std::set<std::string> names, students;
  for (const Record::Row& row : record_.rows) {
    fs::rename(drafts_.path() / row.page, folder_ / "students" / row.page);
    names.insert(printable(row.mark.submission));
    if (row.mark.student_id.empty()) students.insert(printable(row.mark.student));
  }
  if (!earlier_.rows.empty()) {
    changes_.push_back(fmt::format("rows kept from before: {}", earlier_.rows.size()));
  }
  for (const Record::Row& row : earlier_.rows) {
    if (row.mark.student_id.empty() && students.contains(row.mark.student)) {
      changes_.push_back(fmt::format("{} has a row from before too, for work from another path",
                                     row.mark.student));
    }
    record_.rows.push_back(row);
  }
  std::stable_sort(record_.rows.begin(), record_.rows.end(),
                   [](const auto& a, const auto& b) { return a.mark.student < b.mark.student; });
  record_.skipped = skipped;
  for (const Skipped& one : skipped) names.insert(printable(one.name));
  for (const Skipped& one : earlier_.skipped) {
    if (!names.contains(one.name)) record_.skipped.push_back(one);
  }
  write_file(folder_ / "marks.json", record_text(record_));
  write_file(folder_ / "index.html", class_page(title_, record_));
  return changes_;
}

}  // namespace lab::course
