#include "course/archives.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <deque>
#include <set>

#include "core/message.hpp"
#include "sandbox/isolation.hpp"
#include "system/unicode.hpp"
#include "text/strings.hpp"

namespace lab::course {
namespace {

using sandbox::NamedFile;
using sandbox::Outcome;

constexpr const char* kArchiveCopy = ".archive";

sandbox::RunResult bsdtar(sandbox::IsolatedRunner& runner, const char* mode, std::size_t bytes) {
  sandbox::Command command = {
      "bsdtar",       mode,  kArchiveCopy, "--no-same-owner", "--no-same-permissions",
      "--passphrase", "none"};
  // Windows allows a longer name in Chinese than Linux does.
  command.insert(command.end(), {"-s", R"(/\([^ -~]\{20\}\)[^ -~]\{20,\}/\1/g)"});
  // What editors and tools leave can be a thousand times the size of the work.
  for (const char* clutter : {"__MACOSX", ".git", ".vs", ".idea", ".venv", "venv"}) {
    command.insert(command.end(), {"--exclude", clutter});
  }
  return runner.execute(sandbox::Stage::compile, command, "libarchive-tools", "",
                        {.cpu_time = std::chrono::seconds(60),
                         .memory_bytes = 1024 * sandbox::kMebibyte,
                         .output_bytes = 32 * sandbox::kMebibyte,
                         .scratch_bytes = bytes});
}

// Each is "entry: cause", or just a cause.
std::vector<std::string> complaints_of(const sandbox::RunResult& run) {
  std::vector<std::string> complaints;
  for (const std::string_view line : split(run.errors, "\n")) {
    if (contains(line, "Error exit delayed") || contains(line, "Removing leading")) continue;
    std::string text(line.substr(line.starts_with("bsdtar: ") ? 8 : 0));
    replace_all(text, ": Unknown error -1", "");
    replace_all(text, "(null)", tr("it is damaged"));  // libarchive gave no cause
    complaints.push_back(text);
  }
  if (complaints.empty()) complaints.push_back("bsdtar " + run.reason);
  return complaints;
}

// An archive may have made a file that its owner cannot read. Returns the size of them all.
std::size_t open_up(const fs::path& folder) {
  std::size_t bytes = 0;
  fs::permissions(folder, fs::perms::owner_all);
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_symlink()) continue;
    fs::permissions(entry, fs::perms::owner_all);
    if (entry.is_regular_file()) bytes += entry.file_size();
  }
  return bytes;
}

// bsdtar keeps what it got of a damaged entry, which must not pass for the student's program.
void set_aside_damaged(const Unpacked& unpacked) {
  for (const NamedFile& file : sandbox::files_within(unpacked.folder)) {
    const auto names_it = [&](const std::string& fault) {
      return fault.starts_with(file.name + ": ") || fault.starts_with("./" + file.name + ": ");
    };
    if (std::none_of(unpacked.faults.begin(), unpacked.faults.end(), names_it)) continue;
    std::error_code ignored;
    fs::resize_file(file.path, 0, ignored);
    fs::rename(file.path, file.path.string() + ".damaged", ignored);
  }
}

}  // namespace

bool is_archive(const fs::path& file) {
  static const std::set<std::string> endings = {
      ".zip", ".zipx", ".jar", ".rar", ".7z",  ".tar",  ".gz",  ".tgz", ".bz2",
      ".tbz", ".tbz2", ".xz",  ".txz", ".zst", ".tzst", ".lz",  ".lz4", ".lzma",
      ".z",   ".cpio", ".cab", ".iso", ".lha", ".lzh",  ".xar", ".pax"};
  return endings.contains(lowercase(file.extension().string()));
}

bool unmark_false_utf8(std::string& zip) {
  constexpr std::size_t kEntryBytes = 46, kHeaderBytes = 30;  // before the name
  constexpr char kSaysUtf8 = 8;
  const auto number = [&](std::size_t at, int bytes) {
    std::size_t value = 0;
    while (bytes-- > 0) value = value << 8 | static_cast<unsigned char>(zip[at + bytes]);
    return value;
  };
  bool changed = false;
  for (std::size_t entry = zip.find("PK\1\2");
       entry < zip.size() && entry + kEntryBytes < zip.size();
       entry = zip.find("PK\1\2", entry + 1)) {
    const std::string name =
        zip.substr(entry + kEntryBytes, std::min<std::size_t>(number(entry + 28, 2), 1024));
    const std::size_t header = number(entry + 42, 4);
    // An entry of a zip within this one points at no header of its name.
    if ((zip[entry + 9] & kSaysUtf8) == 0 || is_utf8(name) || header + kHeaderBytes > entry ||
        zip.compare(header + kHeaderBytes, name.size(), name) != 0) {
      continue;
    }
    zip[entry + 9] &= ~kSaysUtf8;
    zip[header + 7] &= ~kSaysUtf8;
    changed = true;
  }
  return changed;
}

const Unpacked& Unpacker::unpack(const fs::path& archive, const ArchiveLimits& limits) {
  if (!done_.contains(archive)) done_.emplace(archive, run_bsdtar(archive, limits));
  return done_.at(archive);
}

Unpacked Unpacker::run_bsdtar(const fs::path& archive, const ArchiveLimits& limits) {
  Unpacked too_large{.faults = {tr("it passes the limit of {size} MiB or {files} files",
                                   {{"size", limits.bytes / sandbox::kMebibyte},
                                    {"files", with_commas(limits.entries)}})}};
  if (access(archive.c_str(), R_OK) != 0)
    return {.faults = {tr("there is no permission to read it")}};
  if (fs::file_size(archive) >= limits.bytes) return too_large;
  if (!machine_)
    machine_ = std::make_shared<sandbox::MachineSetup>(sandbox::set_up_isolation(options_));
  if (!scratch_) scratch_.emplace();
  sandbox::IsolatedRunner runner(machine_);
  const fs::path box = runner.workspace().box();
  fs::copy_file(archive, box / kArchiveCopy);
  fs::permissions(box / kArchiveCopy, fs::perms::owner_read | fs::perms::others_read);

  // The list comes first: if it cannot be read to its end, nobody can say who is missing.
  sandbox::RunResult list = bsdtar(runner, "-tf", limits.bytes);
  if (list.exit_status == 1) {
    std::string bytes = read_bytes(archive, {}, limits.bytes);
    if (unmark_false_utf8(bytes)) {
      fs::remove_all(box / kArchiveCopy);
      runner.workspace().add_to_box(kArchiveCopy, bytes);
      list = bsdtar(runner, "-tf", limits.bytes);
    }
  }
  const std::vector<std::string_view> names = split(list.output, "\n");
  if (names.size() > limits.entries || list.outcome == Outcome::output_limit) return too_large;
  if (list.outcome != Outcome::ok) return {.faults = {complaints_of(list).front()}};
  const sandbox::RunResult run = bsdtar(runner, "-xf", limits.bytes);
  if (run.outcome == Outcome::output_limit) return too_large;
  if (run.outcome != Outcome::ok && run.exit_status != 1)
    return {.faults = {"bsdtar " + run.reason}};

  Unpacked unpacked{scratch_->path() / std::to_string(done_.size())};
  if (run.outcome != Outcome::ok) unpacked.faults = complaints_of(run);
  std::set<std::string_view> seen;
  for (const std::string_view name : names) {
    if (name.ends_with('/') || seen.insert(name).second) continue;
    unpacked.faults.push_back(
        tr("{file} is in it twice, and the last one counts", {{"file", name}}));
  }
  try {
    fs::permissions(box, fs::perms::owner_all);
    fs::remove_all(box / kArchiveCopy);
    unpacked.used = {open_up(box), names.size()};
    if (unpacked.used.bytes > limits.bytes) return too_large;  // as sparse files can
    fs::rename(box, unpacked.folder);
    if (!unpacked.faults.empty()) set_aside_damaged(unpacked);
  } catch (const fs::filesystem_error& error) {
    return {.faults = {error.code().message()}};
  }
  return unpacked;
}

std::vector<NamedFile> Unpacker::open_all(const std::vector<NamedFile>& files,
                                          std::vector<std::string>& notes) {
  constexpr int kMostArchives = 20;
  std::deque<std::pair<NamedFile, int>> waiting;  // with the number of archives around each
  for (const NamedFile& file : files) waiting.emplace_back(file, 0);
  std::vector<NamedFile> plain;
  std::set<std::string> names;
  ArchiveLimits left = kStudentArchives;
  for (int opened = 0; !waiting.empty(); waiting.pop_front()) {
    auto [file, depth] = waiting.front();
    if (!is_archive(file.path)) {
      if (!names.insert(file.name).second) {
        file.name = fmt::format("copy {}/{}", plain.size(), file.name);
      }
      plain.push_back(file);
      continue;
    }
    if (depth == kDeepestArchive || ++opened > kMostArchives) {
      notes.push_back(
          tr("{file} was not unpacked: the limit is {archives} archives, {depth} deep",
             {{"file", file.name}, {"archives", kMostArchives}, {"depth", kDeepestArchive}}));
      continue;
    }
    const Unpacked& unpacked = unpack(file.path, left);
    if (unpacked.folder.empty()) {
      notes.push_back(tr("{file} cannot be unpacked: {cause}",
                         {{"file", file.name}, {"cause", unpacked.faults[0]}}));
      continue;
    }
    if (!unpacked.faults.empty()) {
      notes.push_back(tr("{file} was not unpacked in full: {cause}",
                         {{"file", file.name}, {"cause", unpacked.faults[0]}}));
    }
    left.bytes -= std::min(left.bytes, unpacked.used.bytes);
    left.entries -= std::min(left.entries, unpacked.used.entries);
    const std::string folder = waiting.size() == 1 && plain.empty() ? "" : file.name + "/";
    for (const NamedFile& inner : sandbox::files_within(unpacked.folder)) {
      waiting.emplace_back(NamedFile{folder + inner.name, inner.path}, depth + 1);
    }
  }
  return plain;
}

}  // namespace lab::course
