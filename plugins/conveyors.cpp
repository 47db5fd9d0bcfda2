#include <bfslab/rule.hpp>

// What the cameras see never changes, so it is worked out once, before any search.
struct Conveyors : bfslab::Rule<bfslab::Cell> {
  static constexpr auto about =
      "Four steps, out of sight of the cameras C; a belt L, R, U or D moves you on for nothing.";
  static constexpr auto symbols = "CLRUD";
  static constexpr bfslab::Offset kSteps[] = {{1, 0, "D"}, {-1, 0, "U"}, {0, 1, "R"}, {0, -1, "L"}};

  std::vector<bool> seen = std::vector<bool>(map.size());

  Conveyors() {
    if (!map.has_edges()) throw std::invalid_argument("it needs a 'grid'");
    for (const Cell camera : map.find('C')) {
      seen[map.index(camera)] = true;
      for (const bfslab::Offset& step : kSteps) {
        // Past another camera, that one sees the rest.
        for (Cell cell = camera + step; map.open(cell) && map.symbol(cell) != 'C';
             cell = cell + step) {
          if (!is_belt(cell)) seen[map.index(cell)] = true;
        }
      }
    }
  }

  bool is_belt(Cell cell) const {
    return std::string_view("LRUD").find(map.symbol(cell)) != std::string_view::npos;
  }
  bool is_safe(Cell cell) const { return map.open(cell) && !seen[map.index(cell)]; }

  void moves(Cell from, CostedMoves& out) const {
    if (!is_safe(from)) return;  // caught at the start
    const bool carried = is_belt(from);
    for (const bfslab::Offset& step : kSteps) {
      if (carried && map.symbol(from) != step.label[0]) continue;
      if (is_safe(from + step)) out.add(from + step, carried ? 0 : 1, step.label);
    }
  }
};

BFSLAB_RULE(Conveyors)
