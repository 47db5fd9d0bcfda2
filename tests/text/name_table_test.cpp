#include <gmock/gmock.h>

#include <bfslab/name_table.hpp>
#include <map>

#include "core/random.hpp"

namespace lab::test {
namespace {

// So many that some share all 32 bits of their hash.
TEST(NameTable, NumbersNamesAsAMapDoes) {
  Random random(1);
  bfslab::NameTable table;
  std::map<std::string, std::uint32_t> numbers;
  for (const int count : {0, 1, 63, 64, 65, 200'000}) {
    std::vector<std::uint32_t> expected;
    for (int i = 0; i < count; ++i) {
      const std::string name = random.percent(1) ? "" : std::to_string(random.below(1'000'000));
      table.add(name);
      expected.push_back(numbers.try_emplace(name, numbers.size()).first->second);
    }
    ASSERT_EQ(table.take_numbers(), expected);
    ASSERT_EQ(table.size(), numbers.size());
    EXPECT_EQ(table.find("absent"), std::nullopt);
  }
  for (const auto& [name, number] : numbers) {
    ASSERT_EQ(table.find(name), number);
    ASSERT_EQ(table.name(number), name);
  }
}

}  // namespace
}  // namespace lab::test
