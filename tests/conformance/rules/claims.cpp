// Steps along a row, with every promise that buys speed. 'fault' makes one of them false.
#include <bfslab/rule.hpp>

struct Claims : bfslab::Rule<bfslab::Cell> {
  static inline const bfslab::Params params = {bfslab::text("fault", "The promise to break")};
  const std::string fault = param("fault").text();

  void moves(Cell from, CostedMoves& out) const {
    const auto is_off = [&](const char* kind) { return fault == kind && from.col == 2; };
    const Cell left{0, from.col - 1}, right{0, from.col + 1};
    if (map.open(left) && !is_off("order")) out.add(left, 1, is_off("label") ? "back" : "L");
    if (map.open(right)) out.add(right, is_off("cost") ? 5 : 2, "R");
    if (map.open(left) && is_off("order")) out.add(left, 1, "L");
  }

  static bfslab::Offsets offsets() { return {{0, -1}, {0, 1}}; }
  static constexpr bool offsets_replace_moves = true, offsets_name_moves = true;
  static std::size_t cost_of_offset(std::size_t i, char /*symbol*/) { return i + 1; }

  const std::vector<std::uint32_t> ends = {1, 0, 2, 1, 3, 2, 0, 1, 1, 2, 2, 3};
  const std::vector<std::int64_t> costs = {1, 1, 1, 2, 2, fault == "edges" ? 3 : 2};
  const bfslab::EdgeTable table{4, ends, /*both_ways=*/false, costs};
  const bfslab::EdgeTable& edges() const { return table; }
};

BFSLAB_RULE(Claims)
