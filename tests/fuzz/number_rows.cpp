// The quick reader of plain rows, which must agree with the reader of lines.
#include "text/number_rows.hpp"

#include <cstdlib>
#include <vector>

#include "fuzzing.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

void fuzz(const std::string& text) {
  using namespace lab;
  const std::vector<NumberRange> ranges(1 + text.size() % 3, {0, INT64_MAX});
  LineReader quick(text), slow(text);
  for (bool more = true; more; more = quick.next() && slow.next()) {
    std::vector<std::int64_t> found, expected;
    for (auto rows = take_plain_rows(quick, ranges, 9, found); rows > 0; --rows) {
      for (const std::string_view word : split(slow.next().value(), " "))
        expected.push_back(to_integer(word).value());
    }
    if (found != expected || quick.number() != slow.number()) std::abort();
  }
}
