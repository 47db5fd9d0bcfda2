// The quick reader of plain rows, against lines that are split and converted one at a time.
#include "text/number_rows.hpp"

#include <gmock/gmock.h>

#include "core/random.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace lab::test {
namespace {

std::string random_rows(Random& random, std::size_t columns) {
  const std::vector<std::string> odd = {"  ", "\t", "-", "\r",   "\n", ".",
                                        "x",  ":",  "/", "\xC3", "0"};
  const std::string ending = random.pick(std::vector<std::string>{"\n", "\r\n", " \n", " \r\n"});
  std::string text;
  for (auto rows = random.below(60); rows > 0; --rows) {
    for (std::size_t column = 0; column < columns; ++column) {
      for (auto digits = random.between(1, random.percent(90) ? 10 : 18); digits > 0; --digits)
        text += static_cast<char>('0' + random.below(10));
      if (random.percent(2)) text += random.pick(odd);
      text += column + 1 < columns ? " " : ending;
    }
  }
  return text;
}

TEST(NumberRows, GiveWhatTheirLinesSayAndKeepCountOfThem) {
  Random random(1);
  std::int64_t taken_in_all = 0;
  for (int round = 0; round < 1000 && !HasFailure(); ++round) {
    const std::vector<NumberRange> ranges(random.between(1, 3), {2, 9'000'000'000'000'000});
    const std::string text = random_rows(random, ranges.size());
    LineReader quick(text), slow(text);
    for (bool more = true; more;) {
      std::vector<std::int64_t> numbers = {7}, expected = {7};
      const auto most = random.between(1, 40);
      const std::int64_t taken = take_plain_rows(quick, ranges, most, numbers);
      ASSERT_LT(taken, most);
      taken_in_all += taken;
      for (std::int64_t row = 0; row < taken; ++row) {
        const std::vector<std::string_view> words = split(slow.next().value(), " ");
        ASSERT_EQ(words.size(), ranges.size()) << text;
        for (const std::string_view word : words) {
          expected.push_back(to_integer(word).value());
          ASSERT_TRUE(ranges[0].first <= expected.back() && expected.back() <= ranges[0].second);
        }
      }
      ASSERT_EQ(numbers, expected) << text;
      const std::optional<std::string_view> line = slow.next();
      ASSERT_EQ(quick.next(), line) << text;
      ASSERT_EQ(quick.number(), slow.number());
      more = line.has_value();
    }
  }
  EXPECT_GT(taken_in_all, 10'000);
}

}  // namespace
}  // namespace lab::test
