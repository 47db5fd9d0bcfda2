#include <bfslab/rule.hpp>

// A state is the vertex of each of five tokens, on a graph of six.
struct Tokens : bfslab::Rule<std::array<std::uint8_t, 5>> {
  static constexpr auto about = "Slide a token along an edge, onto the empty vertex.";
  static inline const bfslab::Params params = {
      bfslab::integer("edges", "Pairs of vertices").table(2).by_default("")};
  static constexpr bool reversible = true;
  const std::vector<std::int64_t> ends = param("edges").integers();

  void moves(State from, Moves& out) const {
    int empty = 1 + 2 + 3 + 4 + 5 + 6;
    for (const int vertex : from) empty -= vertex;
    for (std::size_t i = 0; i < ends.size(); ++i) {
      if (ends[i] != empty) continue;
      State to = from;
      for (std::uint8_t& vertex : to) vertex = vertex == ends[i ^ 1] ? empty : vertex;
      out.add(to);
    }
  }
};

BFSLAB_RULE(Tokens)
