// The one reader of lines. It drops a byte order mark, trailing blanks and a final Ctrl-Z, and
// takes LF, CRLF or CR as a line's end, so that no other reader has to.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "text/error.hpp"

namespace lab {

// Fills the buffer with what is at hand and returns the count; 0 at the end.
using ReadBytes = std::function<std::size_t(char* buffer, std::size_t capacity)>;

class LineReader {
 public:
  // The text must outlive the reader, and its lines stay valid.
  explicit LineReader(std::string_view text) : unread_(text) {}
  // Waits for no more than one line, which is valid until the next. `where` names the stream.
  LineReader(ReadBytes read, Where where) : read_(std::move(read)), where_(std::move(where)) {}
  LineReader(const LineReader&) = delete;
  LineReader& operator=(const LineReader&) = delete;

  std::optional<std::string_view> next();
  // Of the last line returned, from 1.
  int number() const { return number_; }

  // For a reader of many simple lines: the bytes at hand after the last line, which may end within
  // a line; and passing over whole lines of them.
  std::string_view at_hand() const;
  void skip(std::size_t bytes, int lines);

 private:
  std::size_t find_line_end();
  bool refill();

  std::string_view unread_;
  ReadBytes read_;
  Where where_;
  std::string buffer_;
  std::size_t without_lf_ = 0;  // this many unread bytes are known to hold no LF
  bool after_cr_ = false;
  int number_ = 0;
};

}  // namespace lab
