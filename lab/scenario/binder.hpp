// Joins a case to its rule, which gives a state space and a query to search it with.
#pragma once

#include <memory>

#include "core/query.hpp"
#include "core/rule_space.hpp"
#include "scenario/legend.hpp"
#include "scenario/scenario.hpp"

namespace lab {

struct Problem {
  std::shared_ptr<const RuleSpace> space;
  Query query;
};

// One thread uses a binder at a time.
class Binder {
 public:
  explicit Binder(std::shared_ptr<const Rule> rule) : rule_(std::move(rule)) {}

  // Throws InputError. The rule's set-up serves again when the case has the last one's setting
  // and the last Problem is gone, so many queries on one map pay for it once.
  Problem bind(const Case& one);
  const Rule& rule() const { return *rule_; }

 private:
  void set_up(const Case& one);
  Algorithm algorithm_for(const Case& one) const;

  std::shared_ptr<const Rule> rule_;
  std::shared_ptr<const Setting> setting_;
  Survey survey_;
  std::shared_ptr<RuleSpace> space_;
};

// The cell that "[2, 3]", "top-left" or, on a chess board, "e2" names. It may be off the map.
std::optional<Cell> cell_named_by(const StateText& state, const Board& board);
// The open cells in the first or last row or column of each level. The board must have a grid.
std::vector<Cell> open_border(const Board& board);

// A state as a user writes it: a cell in any spelling, or the rule's text. Throws InputError,
// also for a cell that is a wall or off the map; `what` names the state there.
// `what` is marked with tr_later.
State read_state(const RuleSpace& space, const StateText& state, const std::string& what);

}  // namespace lab
