#include "course/roster.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <map>

#include "core/message.hpp"
#include "text/strings.hpp"

namespace lab::course {
namespace {

using sandbox::NamedFile;
using Files = std::vector<NamedFile>;

struct Entry {
  fs::path path;   // on disk
  fs::path shown;  // as the teacher knows it
  DownloadName name;
  bool is_folder = false;
  Files files;  // a folder's, or else itself
};
using Entries = std::vector<Entry>;

// The first run of six or more digits, which in a file's name is likely a student's number.
std::string long_number(const std::string& name) {
  std::string digits;
  for (const char c : name + ".") {
    if (!is_digit(c) && digits.size() >= 6) break;
    digits = is_digit(c) ? digits + c : "";
  }
  return digits;
}

// The same for every way of writing the path. A link is not followed.
fs::path place_of(const fs::path& path) {
  return fs::weakly_canonical(fs::absolute(path).parent_path()) / path.filename();
}

bool same_bytes(const fs::path& a, const fs::path& b) {
  std::error_code error;
  return fs::file_size(a) == fs::file_size(b, error) && access(b.c_str(), R_OK) == 0 &&
         (fs::file_size(a) > 16 * sandbox::kMebibyte || read_bytes(a) == read_bytes(b));
}

// By the site's id, in the order of each owner's first entry.
std::vector<Entries> by_owner(const Entries& entries) {
  std::vector<Entries> owners;
  std::map<std::string, std::size_t> places;
  for (const Entry& entry : entries) {
    const std::string key = entry.name.site == Site::kNone
                                ? "/" + entry.path.string()
                                : entry.name.student + "_" + entry.name.id;
    if (places.emplace(key, owners.size()).second) owners.emplace_back();
    owners[places[key]].push_back(entry);
  }
  return owners;
}

// Under the names that the student gave them.
Files files_of(const Entries& owned) {
  Files files;
  for (const Entry& entry : owned)
    files.insert(files.end(), entry.files.begin(), entry.files.end());
  const auto is_taken = [&](const std::string& name) {
    return std::any_of(files.begin(), files.end(), [&](const auto& f) { return f.name == name; });
  };
  const Site site = owned.front().name.site;
  for (NamedFile& file : files) {
    if (site != Site::kCanvas && site != Site::kAnonymous) break;
    if (!is_taken(first_upload_name(file.name))) file.name = first_upload_name(file.name);
  }
  return files;
}

class Finder {
 public:
  Finder(const std::vector<sandbox::Language>& languages, Unpacker& unpacker,
         const std::set<std::string>& known_ids)
      : languages_(languages), unpacker_(unpacker), known_ids_(known_ids) {}

  void add_operands(const std::vector<std::string>& paths) {
    Entries entries;
    for (const std::string& text : paths) {
      const fs::path path =
          fs::path(text).has_filename() ? fs::path(text) : fs::path(text).parent_path();
      const Site site = read_download_name(path.filename(), false).site;
      // Only Moodle makes a folder for a student; a class's may be called maze_2026_1_all.
      const bool is_named =
          fs::is_directory(path) ? site == Site::kMoodle : fs::exists(path) && site != Site::kNone;
      entries.push_back(is_named ? entry_at(path, path) : Entry{path, path});
      if (!is_named && (fs::is_directory(path) || is_archive(path)))
        classes_.insert(place_of(path));
    }
    undo_false_owners(entries);
    // A gradebook has room for one mark each, so there a student's files must go together.
    if (known_ids_.empty()) {
      for (const Entry& entry : entries) add_operand({entry});
    } else {
      for (const Entries& owned : by_owner(entries)) add_operand(owned);
    }
  }

  Roster finish() {
    tell_apart();
    return std::move(roster_);
  }

 private:
  void add_operand(const Entries& owned) {
    if (owned.front().name.site != Site::kNone) return add(owned);
    const fs::path& path = owned.front().path;
    if (fs::is_directory(path)) return add_class(path, path, 0);
    const Entry entry{
        path, path, own_name(path.filename(), false), false, {{path.filename(), path}}};
    if (!is_archive(path) || !fs::is_regular_file(path)) {
      sandbox::read_source(path, languages_);  // refuses what is missing, unreadable or no program
      return add({entry});
    }
    const Unpacked& unpacked = unpacker_.unpack(path, kClassArchive);
    if (unpacked.folder.empty()) {
      throw InputError(Where::named(path),
                       tr("cannot unpack the archive: {cause}", {{"cause", unpacked.faults[0]}}));
    }
    std::set<fs::path> folders;
    for (const NamedFile& file : sandbox::files_within(unpacked.folder)) {
      folders.insert(file.path.parent_path());
    }
    folders.size() == 1 && !is_class(entry) ? add({entry}) : add_inner_class(entry, 0);
  }

  bool is_program(const NamedFile& file) const {
    return sandbox::language_of(file.path, languages_) != nullptr;
  }

  bool holds_work(const Entry& entry) const {
    return entry.name.site != Site::kNone ||
           std::any_of(entry.files.begin(), entry.files.end(), [&](const NamedFile& file) {
             return is_program(file) || is_archive(file.path);
           });
  }

  void skip(const fs::path& path, const std::string& reason) {
    roster_.skipped.push_back({path.filename(), reason});
  }

  Entry entry_at(const fs::path& path, const fs::path& shown) const {
    const bool is_folder = fs::is_directory(path);
    const DownloadName name = read_download_name(path.filename(), is_folder, known_ids_);
    return {path, shown, name, is_folder,
            is_folder ? sandbox::files_within(path) : Files{{name.file, path}}};
  }

  Entries entries_of(const fs::path& folder, const fs::path& shown) {
    std::error_code error;
    std::vector<fs::path> paths(fs::directory_iterator(folder, error), {});
    if (error) throw InputError(Where::named(shown), "cannot read the folder: " + error.message());
    std::sort(paths.begin(), paths.end());
    Entries entries;
    for (const fs::path& path : paths) {
      if (sandbox::is_clutter(path)) {
        skip(path, tr("hidden, or left by a system or an editor"));
      } else if (fs::is_symlink(path)) {
        skip(path, tr("a link, which could lead to anyone's files; name it on the command line"));
      } else if (fs::exists(path / "students", error) && fs::exists(path / "index.html", error)) {
        skip(path, tr("a report"));
      } else if (!fs::is_directory(path) && !fs::is_regular_file(path)) {
        skip(path, tr("not a program"));
      } else {
        try {
          entries.push_back(entry_at(path, shown / path.filename()));
        } catch (const fs::filesystem_error& fault) {
          skip(path, tr("cannot be read: {cause}", {{"cause", fault.code().message()}}));
        }
      }
    }
    return entries;
  }

  // A folder itself, or what an archive holds; empty for anything else.
  fs::path inside(const Entry& entry, const ArchiveLimits& limits = kStudentArchives) {
    if (entry.is_folder) return entry.path;
    return is_archive(entry.path) ? unpacker_.unpack(entry.path, limits).folder : fs::path();
  }

  // How many people a course site has named within it.
  std::size_t owners_within(const Entry& entry) {
    if (entry.name.site != Site::kNone || inside(entry).empty()) return 0;
    std::set<std::string> ids = {""};
    for (const NamedFile& file : sandbox::files_within(inside(entry))) {
      for (const fs::path& part : fs::path(file.name)) {
        ids.insert(read_download_name(part, false).id);
      }
    }
    return ids.size() - 1;
  }

  std::size_t pieces_of_work(const Files& files) const {
    return sandbox::separate_programs(files, languages_).size() +
           std::count_if(files.begin(), files.end(),
                         [](const NamedFile& file) { return is_archive(file.path); });
  }

  // Whether it holds the work of several people, judging by what is in it alone.
  bool is_class(const Entry& entry) {
    if (entry.name.site != Site::kNone || inside(entry).empty()) return false;
    return owners_within(entry) > 0 || pieces_of_work(sandbox::files_within(inside(entry))) > 1;
  }

  // Whether the teacher has unpacked it here already.
  bool is_leftover(const Entry& archive, const Entries& entries) {
    if (archive.is_folder || archive.name.site != Site::kNone) return false;
    if (inside(archive).empty()) return false;
    const Files files = sandbox::files_within(inside(archive));
    const auto lies_in = [&](const fs::path& folder) {
      return !files.empty() && std::all_of(files.begin(), files.end(), [&](const NamedFile& file) {
        return same_bytes(file.path, folder / file.name);
      });
    };
    return lies_in(archive.path.parent_path()) ||
           std::any_of(entries.begin(), entries.end(), [&](const Entry& other) {
             return other.is_folder && lies_in(other.path) &&
                    (other.name.student == archive.name.student || is_class(archive));
           });
  }

  // An archive usually unpacks into a folder of its own, which is then the class.
  const Entry* wrapper_among(const Entries& entries) {
    const Entry* sole = nullptr;
    for (const Entry& entry : entries) {
      const bool is_own_archive =
          !entry.is_folder && entry.name.site == Site::kNone && is_archive(entry.path);
      if (!holds_work(entry) || (is_own_archive && inside(entry).empty())) continue;
      if (sole != nullptr) return nullptr;
      sole = &entry;
    }
    return sole != nullptr && is_class(*sole) ? sole : nullptr;
  }

  // ai_7_2021001_ann.py and ai_7_2021002_bo.py only look like the files of Canvas's user 7. In a
  // real download, few owners have several programs that are named after different people.
  void undo_false_owners(Entries& entries) const {
    std::set<std::string> owners, crowded, undone;
    for (const Entries& owned : by_owner(entries)) {
      const DownloadName& name = owned.front().name;
      if (name.site != Site::kCanvas) continue;
      owners.insert(name.id);
      std::set<std::string> names;
      Files personal;
      for (const Entry& entry : owned) {
        names.insert(entry.name.file);
        if (is_named_for_the_task(entry.name.file)) continue;
        personal.insert(personal.end(), entry.files.begin(), entry.files.end());
      }
      // Canvas never gives two of a student's files one name.
      const std::size_t people =
          std::max(pieces_of_work(personal), owned.size() - names.size() + 1);
      if (name.late || people < (known_ids_.contains(name.id) ? 3 : 2)) continue;
      crowded.insert(name.id);
      if (people > 3 && !known_ids_.contains(name.id)) undone.insert(name.id);
    }
    if (2 * crowded.size() > owners.size()) undone = crowded;
    for (Entry& entry : entries) {
      if (entry.name.site != Site::kCanvas || !undone.contains(entry.name.id)) continue;
      entry.name = own_name(entry.path.filename(), entry.is_folder);
    }
  }

  void add_inner_class(const Entry& entry, int depth) {
    if (entry.is_folder) return add_class(entry.path, entry.shown, depth);
    if (depth == kDeepestArchive) return add({entry});
    const Unpacked& unpacked = unpacker_.unpack(entry.path, kClassArchive);
    for (const std::string& fault : unpacked.faults) skip(entry.path, fault);
    add_class(unpacked.folder, entry.shown, depth + 1);
  }

  void add_class(const fs::path& folder, const fs::path& shown, int depth) {
    const Entries all = entries_of(folder, shown);
    Entries entries;
    for (const Entry& entry : all) {
      if (all.size() == 1 && depth == 0 && entry.name.site == Site::kNone) {
        inside(entry, kClassArchive);  // alone in a folder, it may be the download
      }
      if (is_leftover(entry, all)) {
        skip(entry.path, tr("an archive that is already unpacked here"));
      } else {
        entries.push_back(entry);
      }
    }
    undo_false_owners(entries);
    const Entry* wrapper = wrapper_among(entries);
    for (const Entries& owned : by_owner(entries)) {
      const Entry& entry = owned.front();
      if (classes_.contains(place_of(entry.path))) continue;  // it has its own turn
      if (wrapper != nullptr && entry.path != wrapper->path) {
        skip(entry.path, is_archive(entry.path) ? tr("an archive that cannot be unpacked")
                                                : tr("not a program"));
      } else if (wrapper != nullptr || owners_within(entry) > 1) {
        add_inner_class(entry, depth);
      } else if (is_handed_in(entry, entries)) {
        add(owned);
      } else {
        skip(entry.path, entry.is_folder ? (entry.files.empty() ? tr("an empty folder")
                                                                : tr("a folder of documents"))
                         : sandbox::is_header(entry.path)
                             ? tr("a header; a program of several files needs a folder of its own")
                             : tr("not a program"));
      }
    }
  }

  // Where work is named after people, so is a loose document, unless it goes with their program.
  bool is_handed_in(const Entry& entry, const Entries& entries) const {
    static const std::set<std::string> data = {".csv",  ".xls", ".xlsx", ".yaml", ".yml",
                                               ".json", ".in",  ".out",  ".ans",  ".log"};
    if (holds_work(entry)) return true;
    if (entry.is_folder) {
      static const std::set<std::string> nobody = {"docs", "handout", "samples"};
      return !entry.files.empty() && !nobody.contains(lowercase(entry.path.filename().string()));
    }
    const std::string person = personal_part(entry.name.file),
                      number = long_number(entry.name.file);
    if (person.empty() || sandbox::is_header(entry.path) ||
        data.contains(lowercase(entry.path.extension().string()))) {
      return false;
    }
    bool others_are_named = false;
    for (const Entry& other : entries) {
      if (other.name.site != Site::kNone || !holds_work(other)) continue;
      const std::string theirs = personal_part(other.name.file);
      if (theirs == person || (!number.empty() && long_number(other.name.file) == number))
        return false;
      others_are_named = others_are_named || !theirs.empty();
    }
    return others_are_named;
  }

  // Nothing but names tells late/{ed,flo}.c from one student's two attempts.
  void doubt_if_several_people(Submission& one) {
    constexpr std::size_t kMostAttempts = 3;
    if (one.site != Site::kNone) return;
    const std::vector<std::string> programs = sandbox::separate_programs(one.files, languages_);
    std::set<std::string> people;
    for (const std::string& program : programs) people.insert(personal_part(program));
    // a.py and b.py are nobody's names.
    std::erase_if(people, [](const std::string& name) { return name.size() < 2; });
    if (people.size() < 2 && programs.size() <= kMostAttempts) return;
    one.notes.emplace_back(tr("this may be the work of several people, but it has one mark"));
    roster_.doubts.push_back(fmt::format(
        "{} was graded as ONE student, but holds {} programs, such as {} and {}. {}",
        one.path.string(), programs.size(), programs[0], programs[1],
        fs::exists(one.path)
            ? fmt::format("If they are different people's, add '{}' to the same command.",
                          one.path.string())
            : "If they are different people's, unpack the archive, and name both its folder and "
              "this one."));
  }

  void add(const Entries& owned) {
    const auto program = std::find_if(owned.begin(), owned.end(), [&](const Entry& entry) {
      return std::any_of(entry.files.begin(), entry.files.end(),
                         [&](const NamedFile& f) { return is_program(f) || is_archive(f.path); });
    });
    const Entry& main = program != owned.end() ? *program : owned.front();
    if (!seen_.insert(place_of(main.path)).second) {
      return skip(main.path, tr("named twice; graded once"));
    }
    Submission one{main.path.filename(), main.shown,     main.name.student,
                   main.name.id,         main.name.site, main.name.late};
    for (const NamedFile& file : unpacker_.open_all(files_of(owned), one.notes)) {
      if (access(file.path.c_str(), R_OK) == 0) {
        one.files.push_back(file);
      } else {
        one.notes.push_back(tr("there is no permission to read {file}", {{"file", file.name}}));
      }
    }
    doubt_if_several_people(one);
    roster_.submissions.push_back(std::move(one));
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
      } else if (const int count = students[{one.student, one.student_id}]; count > 1) {
        one.notes.push_back(tr_n("one of {n} submission under the name {student}; each is graded",
                                 "one of {n} submissions under the name {student}; each is graded",
                                 count, {{"student", one.student}}));
      }
    }
  }

  const std::vector<sandbox::Language>& languages_;
  Unpacker& unpacker_;
  const std::set<std::string>& known_ids_;
  Roster roster_;
  std::set<fs::path> seen_;
  std::set<fs::path> classes_;  // the folders and archives among the operands
};

}  // namespace

Roster find_submissions(const std::vector<std::string>& paths,
                        const std::vector<sandbox::Language>& languages, Unpacker& unpacker,
                        const std::set<std::string>& known_ids) {
  Finder finder(languages, unpacker, known_ids);
  finder.add_operands(paths);
  Roster roster = finder.finish();
  if (roster.submissions.empty()) {
    std::string cause = tr("there is no submission here");
    for (const Skipped& one : roster.skipped) cause += "\n  " + one.name + ": " + one.reason;
    throw InputError(Where::named(paths[0]), cause);
  }
  return roster;
}

}  // namespace lab::course
