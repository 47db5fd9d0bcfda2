#include "course/roster.hpp"

#include <unistd.h>

#include <algorithm>
#include <map>
#include <set>

#include "course/names.hpp"
#include "system/files.hpp"
#include "text/strings.hpp"

namespace lab::course {
namespace {

using sandbox::NamedFile;

bool is_archive(const fs::path& file) {
  static const std::set<std::string> endings = {".zip", ".rar", ".7z", ".tar",
                                                ".gz",  ".tgz", ".jar"};
  return endings.contains(lowercase(file.extension().string()));
}

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::error_code error;
  std::vector<fs::path> entries(fs::directory_iterator(folder, error), {});
  if (error) throw InputError(Where::named(folder), "cannot read the folder: " + error.message());
  std::ranges::sort(entries);
  return entries;
}

// Canvas calls a file bfs-1.h when it is handed in again, but the others still include bfs.h.
void undo_renumbering(std::vector<NamedFile>& files) {
  for (NamedFile& file : files) {
    const std::string stem = fs::path(file.name).stem();
    const std::size_t dash = stem.find_last_not_of("0123456789");
    if (dash == std::string::npos || dash == 0 || dash + 1 == stem.size() || stem[dash] != '-')
      continue;
    const std::string first = stem.substr(0, dash) + fs::path(file.name).extension().string();
    if (std::ranges::count(files, first, &NamedFile::name) == 0) file.name = first;
  }
}

// Names such as hw_2024_1001_alice.cpp and hw_2024_1002_bob.cpp only look like one student's.
// The files of one program mention each other.
bool are_related(const std::vector<NamedFile>& files) {
  if (files.size() == 1) return true;
  std::set<const NamedFile*> related;
  for (const NamedFile& file : files) {
    const std::string text = read_bytes(file.path);
    for (const NamedFile& other : files) {
      if (&other != &file && contains(text, fs::path(other.name).stem().string())) {
        related.insert({&file, &other});
      }
    }
  }
  return related.size() == files.size();
}

class Finder {
 public:
  explicit Finder(const std::vector<sandbox::Language>& languages) : languages_(languages) {}

  void add_operand(const fs::path& path) {
    if (fs::is_directory(path)) return add_class(path);
    sandbox::read_source(path, languages_);  // refuses what is missing, unreadable or no program
    add(path, {{path.filename(), path}});
  }

  Roster finish() {
    tell_apart();
    return std::move(roster_);
  }

 private:
  bool is_program(const NamedFile& file) const {
    return sandbox::language_of(file.path, languages_) != nullptr;
  }

  void skip(const fs::path& path, const std::string& reason) {
    roster_.skipped.push_back({path.filename(), reason});
  }

  void skip_file(const fs::path& file) {
    skip(file, is_archive(file) ? "an archive; unpack it into a folder of its own"
               : sandbox::is_header(file)
                   ? "a header; a program of several files needs a folder of its own"
                   : "not a program");
  }

  void add(const fs::path& path, std::vector<NamedFile> files,
           std::vector<std::string> notes = {}) {
    for (const NamedFile& file : files) {
      if (is_program(file) && access(file.path.c_str(), R_OK) != 0) {
        return skip(path, "no permission to read " + file.name);
      }
    }
    if (!seen_.insert(fs::canonical(path.parent_path() / ".") / path.filename()).second) {
      return skip(path, "named twice; graded once");
    }
    const DownloadName name = read_download_name(path.filename(), fs::is_directory(path));
    roster_.submissions.push_back({path.filename(), path, name.student, name.id, name.late,
                                   std::move(files), std::move(notes)});
  }

  // An archive usually unpacks into a folder of its own, which is then the class.
  bool is_wrapper(const std::vector<fs::path>& entries, fs::path& inner) const {
    if (std::ranges::count_if(entries, sandbox::is_clutter) + 1 != std::ssize(entries))
      return false;
    inner = *std::ranges::find_if_not(entries, sandbox::is_clutter);
    if (!fs::is_directory(fs::symlink_status(inner))) return false;
    if (!read_download_name(inner.filename(), true).id.empty()) return false;
    const std::vector<NamedFile> files = sandbox::files_within(inner);
    return holds_a_program(files) && !is_one_program(files);
  }

  bool holds_a_program(const std::vector<NamedFile>& files) const {
    return std::ranges::any_of(files, [&](const NamedFile& file) { return is_program(file); });
  }

  bool is_one_program(const std::vector<NamedFile>& files) const {
    const sandbox::Source source = sandbox::read_source(files, languages_);
    return source.notes.empty() && source.refusal.empty();
  }

  void add_class(const fs::path& folder) {
    const std::vector<fs::path> entries = entries_of(folder);
    if (fs::path inner; is_wrapper(entries, inner)) return add_class(inner);
    std::map<std::string, std::vector<NamedFile>> downloads;   // by owner
    std::vector<std::pair<std::size_t, DownloadName>> strays;  // rows of `skipped` with an owner
    const std::size_t first = roster_.submissions.size();
    for (const fs::path& entry : entries) {
      const DownloadName name = read_download_name(entry.filename(), false);
      if (sandbox::is_clutter(entry)) {
        skip(entry, "hidden, or left by a system or an editor");
      } else if (fs::is_symlink(entry)) {
        skip(entry, "a link, which could lead to anyone's files; name it on the command line");
      } else if (fs::is_directory(entry)) {
        add_student_folder(entry);
      } else if (!name.id.empty() && (is_program({"", entry}) || sandbox::is_header(entry))) {
        downloads[name.owner()].push_back({name.file, entry});
      } else if (fs::is_regular_file(entry) && is_program({"", entry})) {
        add(entry, {{entry.filename(), entry}});
      } else {
        skip_file(entry);
        if (!name.id.empty()) strays.emplace_back(roster_.skipped.size() - 1, name);
      }
    }
    for (const auto& [row, name] : strays) {
      if (downloads.contains(name.owner())) continue;
      roster_.skipped[row].reason +=
          "; " + name.student + " has handed in no program, and has no mark";
    }
    for (auto& download : downloads) add_download(download.second);
    std::sort(roster_.submissions.begin() + first, roster_.submissions.end(),
              [](const Submission& a, const Submission& b) { return a.name < b.name; });
  }

  void add_student_folder(const fs::path& folder) {
    std::vector<NamedFile> files;
    try {
      files = sandbox::files_within(folder);
    } catch (const fs::filesystem_error& error) {
      return skip(folder, "cannot be read: " + error.code().message());
    }
    if (holds_a_program(files)) return add(folder, files);
    const auto archive = std::ranges::find_if(files, is_archive, &NamedFile::path);
    skip(folder, archive != files.end() ? "holds " + archive->name + "; unpack it there"
                 : files.empty()        ? "an empty folder"
                                        : "holds no program, only such files as " + files[0].name);
  }

  // One student's loose files. If they are several programs, guessing which counts could lose one.
  void add_download(std::vector<NamedFile> files) {
    undo_renumbering(files);
    std::set<std::string> names;
    for (const NamedFile& file : files) names.insert(file.name);
    if (names.size() == files.size() && holds_a_program(files) && is_one_program(files) &&
        are_related(files)) {
      const auto main =
          std::ranges::find_if(files, [&](const NamedFile& f) { return is_program(f); });
      std::vector<std::string> notes;
      if (files.size() > 1)
        notes.push_back("built together: " + join({names.begin(), names.end()}, ", "));
      return add(main->path, files, notes);
    }
    for (const NamedFile& file : files) {
      if (!is_program(file)) continue;
      std::vector<NamedFile> own = {file};
      for (const NamedFile& header : files) {
        const bool fresh = std::ranges::count(own, header.name, &NamedFile::name) == 0;
        if (fresh && !is_program(header)) own.push_back(header);
      }
      add(file.path, own);
    }
    if (!holds_a_program(files)) {
      for (const NamedFile& file : files) skip_file(file.path);
    }
  }

  void tell_apart() {
    std::map<std::string, int> names;
    std::map<std::pair<std::string, std::string>, int> students;
    for (const Submission& one : roster_.submissions) {
      ++names[one.name];
      ++students[{one.student, one.student_id}];
    }
    for (Submission& one : roster_.submissions) {
      if (names[one.name] > 1) {
        one.name = one.path.lexically_normal();
      } else if (students[{one.student, one.student_id}] > 1) {
        one.notes.push_back("one of " +
                            counted(students[{one.student, one.student_id}], "submission") +
                            " under the name " + one.student + "; each is graded");
      }
    }
  }

  const std::vector<sandbox::Language>& languages_;
  Roster roster_;
  std::set<fs::path> seen_;
};

}  // namespace

Roster find_submissions(const std::vector<std::string>& paths,
                        const std::vector<sandbox::Language>& languages) {
  Finder finder(languages);
  for (const std::string& path : paths) finder.add_operand(path);
  Roster roster = finder.finish();
  if (roster.submissions.empty()) {
    std::string cause = "there is no submission here";
    for (const Skipped& one : roster.skipped) cause += "\n  " + one.name + ": " + one.reason;
    throw InputError(Where::named(paths[0]), cause);
  }
  return roster;
}

}  // namespace lab::course
