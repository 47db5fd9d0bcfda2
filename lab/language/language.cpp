#include "language/language.hpp"

#include <algorithm>

#include "core/message.hpp"
#include "embedded/catalogues.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

std::string_view translate(std::string_view key, std::uint64_t count) {
  for (const Catalogue& catalogue : catalogues()) {
    if (catalogue.code == spoken_language().code) return catalogue.translate(key, count);
  }
  return {};
}

}  // namespace

bool choose_language(std::string_view wish) {
  std::string locale(wish.substr(0, wish.find_first_of(".@")));
  replace_all(locale, "-", "_");
  const std::string language = lowercase(locale.substr(0, locale.find('_')));
  spoken_language() = {};
  if (language == "en") return true;
  const std::vector<std::string_view> files = split(embedded::catalogues_stems, " ");
  // As in gettext, zh_TW gets the catalogue zh unless it has its own.
  for (std::string code : {language + locale.substr(language.size()), language}) {
    if (std::find(files.begin(), files.end(), code) == files.end()) continue;
    replace_all(code, "_", "-");
    spoken_language() = {code, translate};
    return true;
  }
  return false;
}

const std::vector<Catalogue>& catalogues() {
  static const std::vector<Catalogue> all = read_catalogues(embedded::catalogues);
  return all;
}

}  // namespace lab
