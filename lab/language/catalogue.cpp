#include "language/catalogue.hpp"

#include <algorithm>
#include <utility>

#include "language/plural_forms.hpp"
#include "text/lines.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

constexpr std::uint64_t kListedCounts = 200;

struct WrittenEntry {
  std::string context, english, plural;
  Catalogue::Entry entry;
  bool fuzzy = false;  // gettext's word for a translation that nobody has confirmed
};

void append_quoted(std::string_view line, std::string& text) {
  for (std::size_t at = line.find('"') + 1; at + 1 < line.size(); ++at) {
    const bool escaped = line[at] == '\\';
    const char c = line[escaped ? ++at : at];
    text += escaped && c == 'n' ? '\n' : escaped && c == 't' ? '\t' : c;
  }
}

// What follows `name` in a catalogue's header, to the end of its line.
std::string header_value(std::string_view header, std::string_view name) {
  const std::size_t at = header.find(name);
  if (at == std::string_view::npos) return "";
  header.remove_prefix(at + name.size());
  return std::string(trim(header.substr(0, header.find_first_of(";\n"))));
}

void add_entry(WrittenEntry written, std::vector<Catalogue>& catalogues) {
  const std::vector<std::string>& forms = written.entry.forms;
  if (forms.empty()) return;
  if (written.english.empty()) {  // a header, with which each file begins
    Catalogue& begun = catalogues.emplace_back();
    begun.code = header_value(forms[0], "\nLanguage:");
    replace_all(begun.code, "_", "-");  // as browsers write it
    begun.name = header_value(forms[0], "\nX-Language-Name:");
    const std::string formula = header_value(forms[0], " plural=");
    for (std::uint64_t n = 0; n < kListedCounts; ++n)
      begun.forms.push_back(plural_form(formula, n));
  } else if (!catalogues.empty() && !written.fuzzy &&
             std::find(forms.begin(), forms.end(), "") == forms.end()) {
    const std::string lead = written.context.empty() ? "" : written.context + '\4';
    catalogues.back().entries.emplace(lead + written.english, std::move(written.entry));
  }
}

}  // namespace

std::string_view Catalogue::translate(std::string_view key, std::uint64_t count) const {
  const auto found = entries.find(key);
  if (found == entries.end()) return {};
  const std::size_t form = forms[count < kListedCounts ? count : 100 + count % 100];
  return found->second.forms[form < found->second.forms.size() ? form : 0];
}

std::vector<Catalogue> read_catalogues(std::string_view text) {
  std::vector<Catalogue> catalogues;
  WrittenEntry written;
  std::string* open = &written.english;  // what a line that is only a string continues
  LineReader lines(text);
  while (const auto line = lines.next()) {
    const bool continues = line->starts_with('"') || line->starts_with("msgstr");
    if (!continues && !written.entry.forms.empty()) {
      add_entry(std::exchange(written, {}), catalogues);
      open = &written.english;
    }
    if (line->starts_with("#:")) written.entry.files += line->substr(2);
    if (line->starts_with("#,")) written.fuzzy = written.fuzzy || contains(*line, "fuzzy");
    if (line->starts_with("msgctxt")) open = &written.context;
    if (line->starts_with("msgid"))
      open = contains(line->substr(0, 6), '_') ? &written.plural : &written.english;
    if (line->starts_with("msgstr")) open = &written.entry.forms.emplace_back();
    if (!line->starts_with('#')) append_quoted(*line, *open);
  }
  add_entry(std::move(written), catalogues);
  return catalogues;
}

}  // namespace lab
