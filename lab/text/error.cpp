#include "text/error.hpp"

#include <string_view>
#include <utility>

#include "text/lines.hpp"
#include "text/lookalikes.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

std::string compose(const Where& where, const std::string& cause, const std::string& quote) {
  std::string message = where.source ? where.text() + ": " + cause : cause;
  if (trim(quote).empty()) return message;
  return message + "\n  " + std::to_string(where.line) + " | " + shortened(quote, 100) +
         lookalike_hint(quote);
}

}  // namespace

Where Where::named(std::string name) { return start_of(std::move(name), "").at_line(0); }

Where Where::start_of(std::string name, std::string text) {
  return {std::make_shared<Source>(Source{std::move(name), std::move(text)}), 1};
}

std::string Where::text() const {
  if (!source) return "";
  return line > 0 ? source->name + ":" + std::to_string(line) : source->name;
}

std::string Where::quote() const {
  if (!source || line < source->first_line) return "";
  LineReader lines(source->text);
  while (const auto text = lines.next()) {
    if (source->first_line + lines.number() - 1 == line) return std::string(*text);
  }
  return "";
}

InputError::InputError(const Where& where, const std::string& cause)
    : InputError(where, cause, where.quote()) {}

InputError::InputError(const Where& where, const std::string& cause, const std::string& quote)
    : std::runtime_error(compose(where, cause, quote)) {}

}  // namespace lab
