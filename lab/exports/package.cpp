#include "exports/package.hpp"

#include <minizip/zip.h>
#include <sys/stat.h>

#include <algorithm>
#include <set>

#include "system/files.hpp"
#include "system/paths.hpp"

namespace lab::exports {
namespace {

bool add_to_zip(zipFile zip, const std::string& name, const File& file) {
  constexpr unsigned kMadeOnUnix = 3 << 8 | 20;  // or else unzip ignores the mode
  constexpr unsigned kNameIsUtf8 = 1 << 11;
  constexpr int kMemoryLevel = 8;
  zip_fileinfo info{};
  info.tmz_date.tm_year = 2000;  // any fixed date
  info.tmz_date.tm_mday = 1;
  info.external_fa = static_cast<uLong>(S_IFREG | (file.executable ? 0755 : 0644)) << 16;
  return zipOpenNewFileInZip4(zip, name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                              Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS, kMemoryLevel,
                              Z_DEFAULT_STRATEGY, nullptr, 0, kMadeOnUnix, kNameIsUtf8) == ZIP_OK &&
         zipWriteInFileInZip(zip, file.bytes.data(), file.bytes.size()) == ZIP_OK &&
         zipCloseFileInZip(zip) == ZIP_OK;
}

void make_folder(const fs::path& folder) {
  std::error_code error;
  if (!folder.empty()) fs::create_directories(folder, error);
  if (!error) return;
  throw InputError(Where::named(folder.string()), "cannot make this folder: " + error.message());
}

// A test of an earlier export would otherwise be judged along with the new ones.
std::vector<std::string> remove_older_tests(const Package& package, const fs::path& folder) {
  static const std::set<fs::path> endings = {".in", ".out", ".ans", ".desc"};
  std::set<fs::path> test_folders;
  for (const auto& [name, file] : package) {
    if (name.ends_with(".in")) test_folders.insert(fs::path(name).parent_path());
  }
  std::vector<std::string> kept, older;
  for (const auto& entry :
       fs::recursive_directory_iterator(folder, fs::directory_options::skip_permission_denied)) {
    const fs::path name = entry.path().lexically_relative(folder);
    if (entry.is_directory() || package.contains(name)) continue;
    const bool is_test =
        test_folders.contains(name.parent_path()) && endings.contains(name.extension());
    (is_test ? older : kept).push_back(name);
  }
  for (const std::string& name : older) fs::remove(folder / name);
  std::sort(kept.begin(), kept.end());
  return kept;
}

// Every file is written before the first is put in its place.
void place_files(const Package& package, const fs::path& folder) {
  const TempFolder draft(folder);
  for (const auto& [name, file] : package) {
    if (fs::is_directory(folder / name)) {
      throw InputError(Where::named((folder / name).string()),
                       "this is a folder, where the export has a file; move it away");
    }
    make_folder((draft.path() / name).parent_path());
    try {
      write_file(draft.path() / name, file.bytes, file.executable);
    } catch (const InputError& error) {  // which names the draft, soon to be gone, before ": "
      const std::string_view message = error.what();
      throw InputError(Where::named(folder / name),
                       std::string(message.substr((draft.path() / name).string().size() + 2)));
    }
  }
  for (const auto& [name, file] : package) make_folder((folder / name).parent_path());
  for (const auto& [name, file] : package) fs::rename(draft.path() / name, folder / name);
}

}  // namespace

std::string fill_template(const std::string& name,
                          const std::map<std::string, std::string>& values) {
  const std::string text = read_bytes(paths::sources() / "lab/exports/templates" / name);
  std::string filled;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t end = text[at] == '@' ? text.find('@', at + 1) : std::string::npos;
    const auto value =
        end != std::string::npos ? values.find(text.substr(at + 1, end - at - 1)) : values.end();
    if (value == values.end()) {
      filled += text[at];
    } else {
      filled += value->second;
      at = end;
    }
  }
  return filled;
}

void write_zip(const Package& package, const fs::path& path) {
  const TempFolder scratch;
  const fs::path draft = scratch.path() / "draft.zip";
  zipFile zip = zipOpen(draft.c_str(), APPEND_STATUS_CREATE);
  bool written = zip != nullptr;
  for (const auto& [name, file] : package) written = written && add_to_zip(zip, name, file);
  if (zipClose(zip, nullptr) != ZIP_OK || !written) {
    throw InputError(Where::named(path.string()), "cannot write the archive; is there room in " +
                                                      scratch.path().parent_path().string() + "?");
  }
  make_folder(path.parent_path());
  write_file(path, read_bytes(draft));
}

std::vector<std::string> write_folder(const Package& package, const fs::path& folder) {
  const bool is_new = !fs::exists(folder);
  make_folder(folder);
  try {
    place_files(package, folder);
  } catch (...) {
    std::error_code ignored;
    if (is_new) fs::remove_all(folder, ignored);
    throw;
  }
  return remove_older_tests(package, folder);
}

}  // namespace lab::exports
