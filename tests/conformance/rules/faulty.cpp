// Steps left and right along a row, with the one fault that `fault` names, mostly at column 3.
#include <bfslab/rule.hpp>

#include <csignal>
#include <cstdlib>

struct Faulty : bfslab::Rule<bfslab::Cell> {
  static inline const bfslab::Params params = {
      bfslab::text("fault", "What goes wrong").by_default("none")};

  const std::string fault = param("fault").text();
  std::vector<int> calls = std::vector<int>(map.size());

  void moves(Cell from, Moves& out) {
    const int call = calls[from.col]++;
    const bool here = from.col == 3;
    if (here) misbehave(out);
    if (here && fault == "remembers" && call > 0) return;
    const int first = here && fault == "reorders" && call % 2 == 1 ? 1 : -1;
    for (const int step : {first, -first}) {
      if (here && fault == "one-way" && step == -1) continue;
      if (map.open({0, from.col + step})) out.add({0, from.col + step});
    }
    if (here && fault == "leaps") out.add({0, 5});
    if (from.col == 7 && fault == "goal-one-way") out.add({0, 0});
  }

  void misbehave(Moves& out) {
    if (fault == "throws") throw std::runtime_error("no luck");
    if (fault == "throws-number") throw 3;
    if (fault == "segfaults" || fault == "wrecks") std::raise(SIGSEGV);
    if (fault == "aborts") std::abort();
    if (fault == "exits") std::exit(0);
    if (fault == "overruns") calls[calls.size()] = 0;
    if (fault == "recurses") recurse(0);
    if (fault == "never-stops") {
      for (;;) out.add({});
    }
  }

  int recurse(int depth) const {
    volatile int frame[64] = {depth};
    return depth < 0 ? 0 : recurse(depth + 1) + frame[0];
  }

  bool reversible() const { return fault.ends_with("one-way") || fault == "none"; }
  bfslab::Offsets offsets() const {
    return fault == "leaps" || fault == "none" ? bfslab::Offsets{{0, -1}, {0, 1}}
                                               : bfslab::Offsets{};
  }
  std::uint64_t id(Cell cell) const {
    return fault == "shares-ids" && cell.col == 4 ? 3 : cell.col;
  }
  static Cell state(std::uint64_t id) { return {0, static_cast<int>(id)}; }
  std::uint64_t id_bound() const { return fault == "bound" ? 4 : map.size(); }

  std::string format(Cell cell) const {
    if (cell.col == 3 && fault == "wrecks") std::abort();
    if (cell.col == 3 && fault == "garbles") return "three";
    return map.text(cell.col == 3 && fault == "misprints" ? Cell{0, 2} : cell);
  }
};

BFSLAB_RULE(Faulty)
