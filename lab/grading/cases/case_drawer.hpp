// Draws valid cases to a recipe, by trial: the declaration and the rule say what is valid.
#pragma once

#include <optional>

#include "core/random.hpp"
#include "grading/cases/recipe.hpp"
#include "grading/cases/samples.hpp"
#include "grading/cases/solver.hpp"

namespace lab::grading {

class CaseDrawer {
 public:
  CaseDrawer(Solver& solver, const Samples& samples, Random& random)
      : solver_(solver), layout_(solver.layout()), samples_(samples), random_(random) {}

  // Nothing when none of the tries gives a valid case.
  std::optional<Example> draw(const Recipe& recipe, int tries);

 private:
  CaseInput draft(const Recipe& recipe);
  CaseInput vary_a_sample();
  void place_cells(const Recipe& recipe, CaseInput& input);
  Cell place_end(const End& end, const std::optional<Anchor>& anchor, const Board& board,
                 std::optional<Cell> taken, CaseInput& input);
  Cell open_cell(const Board& board);
  void shut_in(Cell cell, CaseInput& input) const;
  void bury(Recipe::Buried end, CaseInput& input);
  void set_distance(std::uint64_t steps, CaseInput& input);

  Solver& solver_;
  const Layout& layout_;
  const Samples& samples_;
  Random& random_;
  int edgeless_side_ = 8;  // of the part of a board without edges that cells come from
};

}  // namespace lab::grading
