#include <bfslab/rule.hpp>

// Where you can go depends on the last jump, so that is part of the state.
struct Jumper {
  int square;  // from 1
  int jump;
};

struct GrowingJumps : bfslab::Rule<Jumper> {
  static constexpr auto about =
      "Along a row of squares: forwards by one more than the last jump, or back by as much.";
  static inline const bfslab::Params params = {
      bfslab::integer("fees", "What it costs to land on each square")
          .between(0, 1'000'000'000)
          .list()};

  const std::vector<std::int64_t> fees = param("fees").integers();
  const int last = static_cast<int>(fees.size());

  GrowingJumps() {
    if (fees.empty()) throw std::invalid_argument("'fees' needs at least one square");
  }

  void moves(Jumper from, CostedMoves& out) const {
    const int ahead = from.square + from.jump + 1, behind = from.square - from.jump;
    if (ahead <= last) out.add({ahead, from.jump + 1}, fees[ahead - 1], "+", from.jump + 1);
    if (from.jump > 0 && behind >= 1)
      out.add({behind, from.jump}, fees[behind - 1], "-", from.jump);
  }

  static std::vector<Jumper> starts() { return {{1, 0}}; }
  bool is_goal(Jumper state) const { return state.square == last; }
  void validate(Jumper state) const {
    if (state.square >= 1 && state.square <= last && state.jump >= 0 && state.jump < last) return;
    throw std::invalid_argument("a state is a square, from 1, and the length of the last jump");
  }

  std::uint64_t id(Jumper state) const { return fees.size() * state.jump + state.square - 1; }
  Jumper state(std::uint64_t id) const {
    return {static_cast<int>(id % fees.size()) + 1, static_cast<int>(id / fees.size())};
  }
  std::uint64_t id_bound() const { return fees.size() * fees.size(); }
};

BFSLAB_RULE(GrowingJumps)
