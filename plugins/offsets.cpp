#include <bfslab/rule.hpp>

struct Jumper : bfslab::Rule<bfslab::Cell> {
  static constexpr auto about = "Any fixed jumps that the scenario lists, over anything.";
  static inline const bfslab::Params params = {
      bfslab::integer("moves", "The jumps as [drow, dcol], in the order tried")
          .between(-1'000'000, 1'000'000)
          .table(2)};

  bfslab::Offsets offsets() const {
    const std::vector<std::int64_t> numbers = param("moves").integers();
    bfslab::Offsets jumps;
    for (std::size_t i = 0; i < numbers.size(); i += 2) {
      jumps.push_back({static_cast<int>(numbers[i]), static_cast<int>(numbers[i + 1])});
    }
    return jumps;
  }
};

BFSLAB_RULE(Jumper)
