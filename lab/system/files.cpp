#include "system/files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstring>
#include <memory>

#include "core/message.hpp"
#include "system/descriptor.hpp"
#include "system/unicode.hpp"
#include "text/lookalikes.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

[[noreturn]] void refuse(const fs::path& path, const Where& named_at, const std::string& why) {
  if (!named_at.source) throw InputError(Where::named(path.string()), why);
  throw InputError(named_at, "'" + path.string() + "': " + why);
}

// The C library translates only where the locale is generated, so the usual ones are here.
std::string reason() {
  if (errno == ENOENT) return tr("No such file or directory");
  if (errno == EACCES) return tr("Permission denied");
  return std::strerror(errno);
}

}  // namespace

ReadBytes open_stream(const fs::path& path, const Where& named_at) {
  std::error_code ignored;
  if (fs::is_directory(path, ignored))
    refuse(path, named_at, tr("this is a folder; name a file in it"));
  const auto file = std::make_shared<Descriptor>(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!*file) {
    const std::string why = tr("cannot open the file: {why}", {{"why", reason()}});
    const bool from_windows = contains(path.string(), '\\') || contains(path.string(), ":/");
    refuse(path, named_at,
           statements({why, from_windows ? tr("write / for \\, and in WSL /mnt/c for C:") : ""}));
  }
  return [=](char* buffer, std::size_t capacity) -> std::size_t {
    const ssize_t count = TEMP_FAILURE_RETRY(read(file->get(), buffer, capacity));
    if (count < 0) refuse(path, named_at, tr("cannot read the file: {why}", {{"why", reason()}}));
    return count;
  };
}

std::string read_bytes(const fs::path& path, const Where& named_at, std::size_t limit) {
  const ReadBytes read_some = open_stream(path, named_at);
  const auto check_size = [&](std::size_t size) {
    if (size <= limit) return;
    refuse(path, named_at,
           tr("the file is larger than the limit of {size} MiB", {{"size", limit >> 20}}));
  };
  std::string bytes;
  std::error_code no_size;  // as for a pipe
  if (const std::size_t size = fs::file_size(path, no_size); !no_size) {
    check_size(size);
    bytes.reserve(size);
  }
  char block[1 << 16];
  while (const std::size_t count = read_some(block, sizeof block)) {
    check_size(bytes.size() + count);
    bytes.append(block, count);
  }
  return bytes;
}

Where read_text_file(const fs::path& path, const Where& named_at) {
  std::string text = read_bytes(path, named_at);
  tidy_invisibles(text);
  Where file = Where::start_of(path.string(), composed(std::move(text)));
  if (trim(file.source->text).empty()) throw InputError(file, tr("the file is empty"));
  check_utf8(file);
  return file;
}

void check_utf8(const Where& file) {
  LineReader lines(file.source->text);
  while (const auto line = lines.next()) {
    if (is_utf8(*line) && !contains(*line, '\0')) continue;
    throw InputError(file.at_line(lines.number()),
                     tr("this is not UTF-8 text; save the file as UTF-8 (in Notepad: File, Save "
                        "As, Encoding; in Excel: CSV UTF-8)"));
  }
}

void write_file(const fs::path& path, std::string_view bytes, bool executable) {
  static std::atomic<int> drafts = 0;
  std::error_code ignored;
  if (fs::is_directory(path, ignored))
    refuse(path, {}, tr("this is a folder; name a file to write"));
  // A device or pipe cannot be replaced, and a link should lead to the new text too.
  const bool in_place = fs::exists(path, ignored) && !fs::is_regular_file(path, ignored);
  const fs::path target = fs::is_regular_file(path, ignored) ? fs::canonical(path) : path;
  const fs::path draft = in_place ? target
                                  : target.parent_path() / (".bfslab-" + std::to_string(getpid()) +
                                                            "-" + std::to_string(++drafts));
  const int flags = O_WRONLY | O_CLOEXEC | (in_place ? 0 : O_CREAT | O_EXCL);
  Descriptor file(open(draft.c_str(), flags, executable ? 0777 : 0666));
  if (!file) refuse(path, {}, tr("cannot write the file: {why}", {{"why", reason()}}));
  if (write_all(file.get(), bytes) && close(file.release()) == 0 &&
      (in_place || rename(draft.c_str(), target.c_str()) == 0)) {
    return;
  }
  const std::string why = reason();
  if (!in_place) fs::remove(draft, ignored);
  refuse(path, {}, tr("cannot write the file: {why}", {{"why", why}}));
}

TempFolder::TempFolder(const fs::path& parent) {
  std::string pattern = (parent / ".bfslab-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr)
    refuse(parent, {}, tr("cannot make a folder here: {why}", {{"why", reason()}}));
  path_ = fs::absolute(pattern);
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace lab
