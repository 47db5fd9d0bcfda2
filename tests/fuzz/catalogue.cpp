// A .po file, and the formula of its plural forms.
#include "language/catalogue.hpp"

#include "fuzzing.hpp"
#include "language/plural_forms.hpp"

void fuzz(const std::string& text) {
  try {
    for (const lab::Catalogue& catalogue :
         lab::read_catalogues("msgid \"\"\nmsgstr \" plural=n != 1;\"\n" + text)) {
      for (const auto& [key, entry] : catalogue.entries) catalogue.translate(key, text.size());
    }
    lab::plural_form(text, text.size());
  } catch (const std::runtime_error&) {
    return;  // a bad formula
  }
}
