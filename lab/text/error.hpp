// Bad input, and where it was written.
#pragma once

#include <memory>
#include <stdexcept>
#include <string>

namespace lab {

// A file, a stream or an option. Its text is kept so that messages can quote a line.
struct Source {
  std::string name;
  std::string text;
  int first_line = 1;  // a stream keeps only its latest line
};

struct Where {
  std::shared_ptr<const Source> source;
  int line = 0;  // from 1; 0 for the source as a whole

  // For what has no lines, such as an option or a file that cannot be opened.
  static Where named(std::string name);
  static Where start_of(std::string name, std::string text);

  Where at_line(int number) const { return {source, number}; }
  std::string text() const;  // "file:line"
  std::string quote() const;
};

// what() is "file:line: cause", then the line itself.
class InputError : public std::runtime_error {
 public:
  InputError(const Where& where, const std::string& cause);
  InputError(const Where& where, const std::string& cause, const std::string& quote);
};

}  // namespace lab
