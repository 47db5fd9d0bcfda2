#include "sandbox/source.hpp"

#include <unistd.h>

#include <algorithm>
#include <map>
#include <set>
#include <stdexcept>
#include <tuple>

#include "core/message.hpp"
#include "sandbox/outline.hpp"
#include "system/files.hpp"
#include "text/strings.hpp"

namespace lab::sandbox {
namespace {

using Files = std::vector<NamedFile>;

constexpr std::size_t kMostFiles = 200;
constexpr std::size_t kSourceBytes = 4 * kMebibyte;
constexpr std::size_t kExecutableBytes = 64 * kMebibyte;
constexpr std::size_t kMostCandidates = 8;
constexpr int kDeepestFolder = 12;

bool has_word(const Command& command, const char* word) {
  return std::find(command.begin(), command.end(), word) != command.end();
}
bool is_linked(const Language& language) { return has_word(language.compile, "{program}"); }
bool is_script(const Language& language) { return has_word(language.run, "{main}"); }

// The commonest first. An executable beside a source is usually what that compiled to.
std::vector<const Language*> languages_among(const Files& files,
                                             const std::vector<Language>& languages) {
  std::vector<const Language*> found;
  std::map<const Language*, int> counts;
  for (const NamedFile& file : files) {
    const Language* language = language_of(file.path, languages);
    if (language != nullptr && ++counts[language] == 1) found.push_back(language);
  }
  if (found.size() > 1) std::erase_if(found, [](auto* one) { return one->extensions.empty(); });
  std::stable_sort(found.begin(), found.end(),
                   [&](auto* a, auto* b) { return counts[a] > counts[b]; });
  return found;
}

void read_files(Source& source, const Files& files) {
  const std::size_t most = source.language.extensions.empty() ? kExecutableBytes : kSourceBytes;
  std::size_t total = 0;
  for (const NamedFile& file : files)
    total += std::min<std::size_t>(fs::file_size(file.path), most + 1);
  if (files.size() > kMostFiles || total > most) {
    source.refusal = tr("a submission may hold at most {files} files and {size} MiB",
                        {{"files", kMostFiles}, {"size", most / kMebibyte}});
    return;
  }
  for (const NamedFile& file : files) {
    source.files.push_back({file.name, read_bytes(file.path), !is_header(file.path), file.name});
  }
}

std::string stem_of(const SourceFile& file) { return fs::path(file.name).stem(); }

// Such as test_maze.py and helpers.py.
bool is_named_as_a_helper(const SourceFile& file) {
  static const std::set<std::string_view> words = {
      "test",  "tests",  "helper", "helpers", "util",      "utils", "utilities", "common",
      "tools", "config", "setup",  "init",    "generator", "gen",   "brute",     "conftest"};
  const std::string stem = stem_of(file), lower = lowercase(stem);
  const std::vector<std::string_view> parts = split(lower, "_- .0123456789");
  return stem.ends_with("Test") ||
         (!parts.empty() && (words.contains(parts.front()) || words.contains(parts.back())));
}

bool is_named_as_a_test(const SourceFile& file) {
  return is_named_as_a_helper(file) && contains(lowercase(stem_of(file)), "test");
}

// Whether another file, and no mere test, has the phrase. `name` is part of it, and is quicker to
// look for.
bool others_say(const Source& source, const SourceFile& file, const std::string& name,
                const std::string& phrase) {
  return std::any_of(source.files.begin(), source.files.end(), [&](const SourceFile& other) {
    return &other != &file && contains(other.bytes, name) && !is_named_as_a_test(other) &&
           has_phrase(other.bytes, phrase);
  });
}

// What a file is to the others of its language.
struct Role {
  bool starts = false;  // a program could start in it
  bool used = false;    // another file imports or names it
  bool helper = false;  // by its name
  bool stands_alone() const { return starts && !used && !helper; }
};

// Also marks the files that are compiled only by being included.
std::vector<Role> roles_in(Source& source) {
  std::vector<Role> roles;
  for (SourceFile& file : source.files) {
    const std::string stem = stem_of(file), name = fs::path(file.name).filename();
    if (others_say(source, file, stem, "include \"" + name + '"')) file.compiled = false;
    Role role{file.compiled &&
                  (is_script(source.language) || has_phrase(file.bytes, source.language.entry)),
              false, is_named_as_a_helper(file)};
    if (is_script(source.language)) {
      role.used = others_say(source, file, stem, "import " + stem) ||
                  others_say(source, file, stem, stem + " import");
    } else if (has_word(source.language.run, "{class}")) {
      const std::string type = outline_java(file.bytes).public_type;
      role.used = !type.empty() && (others_say(source, file, type, type + ".") ||
                                    others_say(source, file, type, "new " + type));
    }
    roles.push_back(role);
  }
  return roles;
}

// Puts that file first, and sets aside what would spoil its build: another program, a test, and
// another folder's copy of one of its own files.
Source starting_in(Source source, const std::vector<Role>& roles, std::size_t main) {
  const fs::path folder = fs::path(source.files[main].name).parent_path();
  std::set<fs::path> beside;
  for (const SourceFile& file : source.files) {
    if (fs::path(file.name).parent_path() == folder) beside.insert(fs::path(file.name).filename());
  }
  for (std::size_t i = 0; i < roles.size(); ++i) {
    SourceFile& file = source.files[i];
    const fs::path path = file.name;
    const bool is_other_program = i != main && roles[i].starts && !roles[i].used;
    const bool is_test = is_named_as_a_test(file) && !roles[i].used;
    const bool is_copy = path.parent_path() != folder && beside.contains(path.filename());
    if (is_other_program) {
      source.notes.push_back(tr("{file} is a program too; took {chosen}",
                                {{"file", file.name}, {"chosen", source.files[main].name}}));
    }
    file.compiled = i == main || (file.compiled && !is_other_program && !is_test && !is_copy);
  }
  std::rotate(source.files.begin(), source.files.begin() + main, source.files.begin() + main + 1);
  return source;
}

// With the headers, if the language has them.
Source read_language(const Language& language, const Files& files,
                     const std::vector<Language>& languages) {
  Source source{language};
  Files wanted;
  for (const NamedFile& file : files) {
    const Language* own = language_of(file.path, languages);
    if (own == &language || (is_linked(language) && is_header(file.path))) {
      wanted.push_back(file);
    } else if (own != nullptr && !own->extensions.empty()) {
      source.notes.push_back(tr("{file} is left out: the rest is {language}",
                                {{"file", file.name}, {"language", language.name}}));
    }
  }
  read_files(source, wanted);
  // A lone file's name might (queue.py) hide a library that it needs.
  if (source.files.size() == 1) {
    source.files[0].name = "main" + (language.extensions.empty() ? "" : language.extensions[0]);
  }
  return source;
}

// The files in which the program may start, the likeliest first. There is always one.
std::vector<std::size_t> likely_mains(const Source& source, const std::vector<Role>& roles) {
  std::vector<std::tuple<bool, bool, bool, bool, bool, bool, std::size_t>> ranks;
  for (std::size_t i = 0; i < roles.size(); ++i) {
    const SourceFile& file = source.files[i];
    const std::string stem = lowercase(stem_of(file));
    ranks.emplace_back(!file.compiled, !roles[i].starts, roles[i].helper, roles[i].used,
                       stem != "main" && stem != "solution",
                       !has_phrase(file.bytes, source.language.entry), i);
  }
  std::sort(ranks.begin(), ranks.end());
  std::vector<std::size_t> mains;
  for (const auto& rank : ranks) {
    const std::size_t i = std::get<std::size_t>(rank);
    if (mains.empty() || (roles[i].starts && mains.size() < kMostCandidates)) mains.push_back(i);
  }
  return mains;
}

// javac wants each file named after its public class, which a download rarely is.
void name_java_files(Source& source) {
  std::vector<std::string> taken;
  for (SourceFile& file : source.files) {
    if (file.bytes.starts_with("\xEF\xBB\xBF")) file.bytes.erase(0, 3);  // javac rejects the mark
    const JavaOutline outline = outline_java(file.bytes);
    if (taken.empty()) source.main_class = outline.main_class.empty() ? "Main" : outline.main_class;
    const std::string name = outline.public_type.substr(0, 200) + ".java";
    const std::string number = std::to_string(taken.size());
    const bool repeated =
        !outline.public_type.empty() && std::count(taken.begin(), taken.end(), name) > 0;
    if (repeated && !outline.main_class.empty()) file.compiled = false;
    taken.push_back(name);
    file.name = (number == "0" ? "" : "part" + number + "/") +
                (outline.public_type.empty() ? "Main.java" : name);
  }
}

std::string known_extensions(const std::vector<Language>& languages) {
  std::vector<std::string> known;
  for (const Language& row : languages) {
    known.insert(known.end(), row.extensions.begin(), row.extensions.end());
  }
  return join(known, " ");
}

}  // namespace

bool is_header(const fs::path& file) {
  const std::string extension = lowercase(file.extension().string());
  return extension == ".h" || extension == ".hpp" || extension == ".hh" || extension == ".inc";
}

bool is_clutter(const fs::path& path) {
  const std::string name = lowercase(path.filename().string());
  return name.starts_with('.') || name == "__macosx" || name == "__pycache__" ||
         name == "cmakefiles" || name == "venv" || name == "thumbs.db" || name == "desktop.ini";
}

Files files_within(const fs::path& folder) {
  Files files;
  for (fs::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
    if (is_clutter(*entry) || entry.depth() >= kDeepestFolder) {
      entry.disable_recursion_pending();
    } else if (fs::is_regular_file(entry->symlink_status())) {
      files.push_back({entry->path().lexically_relative(folder), *entry});
    }
  }
  std::sort(files.begin(), files.end(),
            [](const auto& a, const auto& b) { return a.name < b.name; });
  return files;
}

std::vector<Source> read_candidates(const Files& files, const std::vector<Language>& languages) {
  std::vector<Source> candidates;
  for (const Language* language : languages_among(files, languages)) {
    Source source = read_language(*language, files, languages);
    if (!source.refusal.empty()) {
      candidates.push_back(source);
      continue;
    }
    const std::vector<Role> roles = roles_in(source);
    for (const std::size_t main : likely_mains(source, roles)) {
      candidates.push_back(starting_in(source, roles, main));
      if (has_word(language->run, "{class}")) name_java_files(candidates.back());
    }
  }
  return candidates;
}

std::vector<std::string> separate_programs(const Files& files,
                                           const std::vector<Language>& languages) {
  Files readable = files;
  std::erase_if(readable, [](const NamedFile& f) { return access(f.path.c_str(), R_OK) != 0; });
  std::vector<std::string> names;
  for (const Language* language : languages_among(readable, languages)) {
    Source source = read_language(*language, readable, languages);
    if (!source.refusal.empty()) {  // too much to be one program
      for (const NamedFile& file : readable) names.push_back(file.name);
      break;
    }
    const std::vector<Role> roles = roles_in(source);
    for (std::size_t i = 0; i < roles.size(); ++i) {
      if (roles[i].stands_alone()) names.push_back(source.files[i].own_name);
    }
  }
  return names;
}

Source read_source(const fs::path& submission, const std::vector<Language>& languages) {
  const Where where = Where::named(submission);
  if (!fs::exists(submission)) throw InputError(where, tr("there is no such file"));
  const Files files = fs::is_directory(submission) ? files_within(submission)
                                                   : Files{{submission.filename(), submission}};
  std::vector<Source> candidates = read_candidates(files, languages);
  if (candidates.empty()) {
    throw InputError(where, tr("no program here; sources end in {endings}",
                               {{"endings", known_extensions(languages)}}));
  }
  return std::move(candidates.front());
}

}  // namespace lab::sandbox
