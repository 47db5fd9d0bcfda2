#include "judge/word_reader.hpp"

#include <algorithm>

#include "core/message.hpp"
#include "text/numbers.hpp"

namespace lab::judge {

namespace {

// `grid = [[1]]` becomes ` [  [ 1 ]  ] `.
void spread_brackets(std::string_view line, std::string& spread) {
  spread.clear();
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char c = line[at];
    if (c == '=' && at > 0 && line[at - 1] != '"') {
      spread.resize(spread.find_last_not_of(' ') + 1);
      spread.resize(spread.find_last_of(" ,") + 1);
    } else {
      spread += c == '[' ? " [ " : c == ']' ? " ] " : std::string(1, c);
    }
  }
}

}  // namespace

WordReader::WordReader(ReadBytes read, std::string name, std::string_view symbols, bool brackets)
    : source_(std::make_shared<Source>(Source{std::move(name)})),
      lines_(std::move(read), {source_}),
      brackets_(brackets) {
  for (const char c : kValueSeparators) separators_[static_cast<unsigned char>(c)] = true;
  separators_['"'] = true;  // a spreadsheet may quote every cell
  for (const char c : symbols) separators_[static_cast<unsigned char>(c)] = c == ' ';
  if (brackets) separators_['['] = separators_[']'] = false;
}

bool WordReader::find_word() {
  while (rest_.empty()) {
    if (!read_line()) return false;
  }
  return true;
}

bool WordReader::find_word_on_next_line() { return read_line() && !rest_.empty(); }

bool WordReader::read_line() {
  const std::optional<std::string_view> line = lines_.next();
  if (!line) return false;
  if (brackets_) spread_brackets(*line, spread_);
  rest_ = brackets_ ? spread_ : *line;
  skip_separators();
  if (rest_.empty()) return true;
  keep_for_quoting(*line);
  untouched_ = line;
  if (source_->first_line == 1 && line->find('\0') != std::string_view::npos) {
    throw InputError(here(), tr("the input is not plain text, perhaps UTF-16; save it as UTF-8"),
                     "");
  }
  return true;
}

std::optional<std::string_view> WordReader::take_next_line() {
  // A case that begins with its map has read its first line already.
  const std::optional<std::string_view> line = untouched_ ? untouched_ : lines_.next();
  if (line) keep_for_quoting(*line);
  skip_line();
  return line;
}

void WordReader::keep_for_quoting(std::string_view line) {
  constexpr std::size_t kQuotedBytes = 128;
  source_->text = line.substr(0, kQuotedBytes);
  source_->first_line = lines_.number();
}

std::string_view WordReader::peek() const {
  const auto* const end =
      std::find_if(rest_.begin(), rest_.end(), [&](char c) { return parts_words(c); });
  return rest_.substr(0, end - rest_.begin());
}

std::string_view WordReader::take() {
  const std::string_view word = peek();
  rest_.remove_prefix(word.size());
  untouched_.reset();
  skip_separators();
  return word;
}

Where WordReader::here() const { return {source_, source_->first_line}; }

void WordReader::skip_separators() {
  while (!rest_.empty() && parts_words(rest_.front())) rest_.remove_prefix(1);
}

}  // namespace lab::judge
