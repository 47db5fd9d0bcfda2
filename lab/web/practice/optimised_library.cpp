// The toolchain's C++ library is built without optimisation, and so slow at reading numbers that
// right programs would run out of time. These parts are optimised, and linked in front of it.
#include <algorithm>
#include <cstdio>
#include <iostream>
#include <locale>
#include <sstream>
#include <string>

template class std::basic_string<char>;
template class std::basic_streambuf<char>;
template class std::basic_stringbuf<char>;
template class std::basic_ios<char>;
template class std::basic_istream<char>;
template class std::basic_ostream<char>;
template struct std::__num_get<char>;
template struct std::__num_put<char>;
template class std::num_get<char>;
template class std::num_put<char>;

namespace {

// It has no buffer of its own, so a program can mix cin with scanf, and cout with printf.
class FileStream : public std::streambuf {
 public:
  explicit FileStream(std::FILE* file) : file_(file) {}

 private:
  int underflow() override { return std::ungetc(std::getc(file_), file_); }
  int uflow() override { return last_ = std::getc(file_); }
  int pbackfail(int c) override { return std::ungetc(c == EOF ? last_ : c, file_); }
  int overflow(int c) override { return c == EOF ? 0 : std::putc(c, file_); }
  std::streamsize xsputn(const char* text, std::streamsize size) override {
    return static_cast<std::streamsize>(std::fwrite(text, 1, size, file_));
  }
  int sync() override { return file_ == stdin ? 0 : std::fflush(file_); }

  std::FILE* file_;
  int last_ = EOF;
};

// Never destroyed: a program's own destructors may still print.
[[gnu::constructor(101)]] void replace_streams() {
  std::cin.rdbuf(new FileStream(stdin));
  std::cout.rdbuf(new FileStream(stdout));
}

}  // namespace
