#include <bfslab/rule.hpp>

#include <algorithm>
#include <cctype>

struct Grid4 : bfslab::Rule<bfslab::Cell> {
  static constexpr auto about = "One step up, down, left or right.";
  static inline const bfslab::Params params = {
      bfslab::text("order", "The order in which moves are tried, which decides between equal paths")
          .list()
          .by_default("DURL")};
  static constexpr auto params_not_in_statement = "order";

  // Each is {rows down, columns right, label}.
  const bfslab::Offsets steps = in_order({{1, 0, "D"}, {-1, 0, "U"}, {0, 1, "R"}, {0, -1, "L"}});

  void moves(Cell from, Moves& out) const {
    for (const bfslab::Offset& step : steps) {
      const Cell to = from + step;
      if (map.open(to)) out.add(to, step.label);  // open: on the map, and no wall
    }
  }

  // These promise that `moves` is exactly the steps, so that a search can do without it and be
  // faster. If you copy this rule and change `moves`, delete them.
  bfslab::Offsets offsets() const { return steps; }
  static constexpr bool offsets_replace_moves = true, offsets_name_moves = true;

  // For the parameter 'order', where "DURL" and [down, up, right, left] say the same.
  bfslab::Offsets in_order(const bfslab::Offsets& usual) const {
    const std::string all = "DURL";
    std::string order;
    for (std::string word : param("order").texts()) {
      for (char& c : word) c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
      const bool is_name = word == "DOWN" || word == "UP" || word == "RIGHT" || word == "LEFT";
      order += is_name ? word.substr(0, 1) : word;
    }
    if (!std::is_permutation(order.begin(), order.end(), all.begin(), all.end())) {
      throw std::invalid_argument("'order' must name U, D, L and R once each, such as DURL");
    }
    bfslab::Offsets ordered;
    for (const char initial : order) ordered.push_back(usual[all.find(initial)]);
    return ordered;
  }
};

BFSLAB_RULE(Grid4)
