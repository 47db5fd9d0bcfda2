// Makes a failing input simpler for as long as it stays valid and fails in the same way.
#pragma once

#include <set>
#include <vector>

#include "grading/examiner.hpp"
#include "grading/explain/edits.hpp"

namespace lab::grading {

class Shrinker {
 public:
  Shrinker(Solver& solver, Examiner& examiner, const Test& test, Attempt failure);

  void drop_cases();
  // Starts afresh from this case, if it fails in the same way and is simpler.
  void consider(const Example& example, const Attempt& attempt);
  // False if the budget ended it.
  bool simplify();

  const std::vector<Example>& cases() const { return cases_; }
  const Test& test() const { return test_; }
  const Attempt& failure() const { return failure_; }
  bool fits_a_screen() const;

 private:
  // Lines, cells, walls, steps, characters, and the sum of the numbers.
  using Cost = std::array<std::int64_t, 6>;

  Cost cost_of(const Example& example) const;
  bool is_simpler(const Example& candidate, const Example& present) const;
  bool adopt_if_failing(std::vector<Example> cases);
  std::vector<Example> with_shared_edit(const Edit& edit, std::size_t edited,
                                        std::vector<Example> cases);
  bool simplify_case(std::size_t index);

  Solver& solver_;
  Examiner& examiner_;
  std::vector<Example> cases_;
  Test test_;
  Attempt failure_;
  std::set<std::size_t> tried_;  // hashes of inputs
};

}  // namespace lab::grading
