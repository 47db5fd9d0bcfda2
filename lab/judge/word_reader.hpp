// Words from a stream, as scanf would take them, but aware of lines so that errors have a place.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "text/error.hpp"
#include "text/lines.hpp"
#include "text/number_rows.hpp"

namespace lab::judge {

class WordReader {
 public:
  // `symbols` are the map's, which never separate words. With `brackets`, each [ and ] is a word,
  // and a name before an = is none.
  WordReader(ReadBytes read, std::string name, std::string_view symbols, bool brackets = false);

  // Moves to the next word, reading lines as needed. False at the end of the input.
  bool find_word();
  bool at_line_end() const { return rest_.empty(); }
  // What is left of the current line, from its next word.
  std::string_view rest_of_line() const { return rest_; }
  void skip_line() {
    rest_ = {};
    untouched_.reset();
  }
  // The next line as it stands, even if it is empty.
  std::optional<std::string_view> take_next_line();
  // Moves to the next line. False if it is empty, or the input has ended.
  bool find_word_on_next_line();
  // Only after find_word() has said yes. Valid until the next line is read.
  std::string_view peek() const;
  std::string_view take();
  // At the end of a line, takes some of the next ones if they are plain; see number_rows.hpp.
  std::int64_t take_rows(std::span<const NumberRange> ranges, std::int64_t most,
                         std::vector<std::int64_t>& numbers) {
    return at_line_end() ? take_plain_rows(lines_, ranges, most, numbers) : 0;
  }

  int line() const { return lines_.number(); }
  // The last line that held a word, ready to be quoted.
  Where here() const;
  // The same, and it can still be quoted once later lines are read.
  Where kept_here() const { return {std::make_shared<Source>(*source_), source_->first_line}; }

 private:
  bool parts_words(char c) const { return separators_[static_cast<unsigned char>(c)]; }
  void skip_separators();
  bool read_line();
  void keep_for_quoting(std::string_view line);

  std::shared_ptr<Source> source_;
  LineReader lines_;
  std::array<bool, 256> separators_{};
  bool brackets_;
  std::string spread_;  // the current line, with blanks round its brackets
  std::string_view rest_;
  std::optional<std::string_view> untouched_;  // the current line, until a word is taken from it
};

}  // namespace lab::judge
