// Files in, and safely out.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/limits.hpp"
#include "text/error.hpp"
#include "text/lines.hpp"

namespace lab {

namespace fs = std::filesystem;

// These throw InputError: at `named_at` if a file named the path, else at the path itself.

// For a file too long to hold, or a pipe.
ReadBytes open_stream(const fs::path& path, const Where& named_at = {});
std::string read_bytes(const fs::path& path, const Where& named_at = {},
                       std::size_t limit = limits::kFileBytes);
// The first line of a file that is UTF-8 and not empty; its source holds the whole text.
Where read_text_file(const fs::path& path, const Where& named_at = {});
// Names the first line that is not UTF-8.
void check_utf8(const Where& file);

// Writes beside the file and then renames, so that a failure leaves what was there before.
void write_file(const fs::path& path, std::string_view bytes, bool executable = false);

// A new private folder, removed with all that it holds.
class TempFolder {
 public:
  explicit TempFolder(const fs::path& parent = fs::temp_directory_path());
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder();

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

}  // namespace lab
