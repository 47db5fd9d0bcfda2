#include "system/console.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "system/descriptor.hpp"
#include "system/unicode.hpp"

namespace lab {
namespace {

[[noreturn]] void fail(const char* what) {
  throw std::system_error(errno, std::generic_category(), what);
}

}  // namespace

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size())
    fail("cannot write the output");
}

void flush_output() {
  if (std::fflush(stdout) != 0) fail("cannot write the output");
}

void print_error(std::string_view text) {
  std::fflush(stdout);
  write_all(STDERR_FILENO, printable(text));
}

ReadBytes standard_input() {
  return [](char* buffer, std::size_t capacity) -> std::size_t {
    flush_output();
    const ssize_t count = TEMP_FAILURE_RETRY(read(STDIN_FILENO, buffer, capacity));
    if (count < 0) fail("cannot read the input");
    return count;
  };
}

}  // namespace lab
