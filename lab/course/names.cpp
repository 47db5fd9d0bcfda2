#include "course/names.hpp"

#include <filesystem>
#include <optional>
#include <string_view>

#include "text/strings.hpp"

namespace lab::course {
namespace {

// Takes "digits_" from the front, if it is there.
bool take_number(std::string_view& text) {
  const std::size_t end = text.find_first_not_of("0123456789");
  if (end == 0 || end == std::string_view::npos || text[end] != '_') return false;
  text.remove_prefix(end + 1);
  return true;
}

std::optional<DownloadName> from_moodle(const std::string& name) {
  const std::string_view mark = "_assignsubmission_";
  const std::size_t at = name.find(mark);
  if (at == std::string::npos) return std::nullopt;
  const std::string owner = name.substr(0, at);
  const std::size_t kind_end = name.find('_', at + mark.size()), name_end = owner.rfind('_');
  return DownloadName{owner.substr(0, name_end), owner.substr(name_end + 1),
                      kind_end == std::string::npos ? "" : name.substr(kind_end + 1)};
}

std::optional<DownloadName> from_canvas(const std::string& name) {
  for (auto end = name.find('_', 1); end != std::string::npos; end = name.find('_', end + 1)) {
    std::string_view rest = std::string_view(name).substr(end + 1);
    const bool late = lowercase(rest.substr(0, 5)) == "late_";
    if (late) rest.remove_prefix(5);
    const std::string id(rest.substr(0, rest.find('_')));
    if (!take_number(rest)) continue;
    if (id.size() <= 2 && rest.find('_') >= 6) continue;  // hw_1_2023001_ is a week and a student
    if (!take_number(rest)) continue;                     // the file's own number
    return DownloadName{name.substr(0, end), id, std::string(rest), late};
  }
  return std::nullopt;
}

}  // namespace

DownloadName read_download_name(const std::string& name, bool is_folder) {
  std::optional<DownloadName> found = from_moodle(name);
  if (!found) found = from_canvas(name);
  if (found && found->file.empty()) found->file = name;
  if (found) return *found;
  return {is_folder ? name : std::filesystem::path(name).stem().string(), "", name};
}

}  // namespace lab::course
