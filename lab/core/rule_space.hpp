// The state space of one rule on one map: the only code that calls across the C ABI.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/rule.hpp"
#include "core/state_space.hpp"

namespace lab {

class RuleSpace;

// The call into a rule that this thread is in, so that a crash there can be named.
struct RuleCall {
  const RuleSpace* space = nullptr;                       // null outside a rule
  const char* doing = nullptr;                            // such as "expanding"
  const State* state = nullptr;                           // the state that it is done to, if any
  std::uint64_t calls = 0, expansions = 0, searches = 0;  // so far; the watchdog reads them
};
const RuleCall& current_rule_call();

class RuleSpace final : public StateSpace {
 public:
  // `params` has one value for each that the rule declares. Throws RuleRefusal.
  RuleSpace(std::shared_ptr<const Rule> rule, Board board, std::vector<ParamValue> params);
  ~RuleSpace() override;

  // These throw RuleError when the rule fails.
  std::span<const State> successors(State from, std::vector<State>& buffer) const override;
  std::vector<Move> moves(State from) const override;
  // The rule's cost of a move, times the map's cost of the cell that it enters.
  std::span<const CostedMove> costed_moves(State from,
                                           std::vector<CostedMove>& buffer) const override;
  std::optional<char> symbol_at(Cell cell, Cost time) const override;
  std::vector<Cost> offset_costs(std::uint8_t code) const override;
  std::optional<Cost> estimate(State from, const State* goal, const Cell* goal_cell) const override;
  std::string format(State state) const override;
  std::string picture(State state) const override;
  bool is_goal(State state) const override;
  std::optional<Cell> cell_of(State state) const override;
  std::optional<State> state_at(Cell cell) const override;
  // The rule's own starts, if it has any.
  std::vector<State> starts() const;
  // Whether the rule's `promise`, if it makes one, holds for the prepared question.
  bool keeps_promise(std::span<const State> starts, std::span<const State> goals) const;

  // These throw RuleRefusal.
  std::uint64_t listed_states() const override;
  State parse(const std::string& text) const;
  void prepare(std::span<const State> starts, std::span<const State> goals);

  // Ends one question: no id from before stays valid.
  void forget();

  const Rule& rule() const { return *rule_; }

 private:
  std::optional<EdgeRows> ask_for_edges() const;
  void ask_for_costs(State from, std::vector<CostedMove>& moves) const;
  void charge_for_cells(State from, std::vector<CostedMove>& moves) const;
  std::string last_error() const;
  std::size_t checked_count(std::int64_t count) const;
  [[gnu::cold]] std::int64_t expand_again(State from, std::int64_t count,
                                          std::vector<State>& buffer) const;
  // Engines index arrays by id, so a false bound must never get past here.
  State bounded(State id) const {
    if (id > highest_id_) refuse_id(id);
    return id;
  }
  [[noreturn]] void refuse_id(State id) const;
  [[noreturn]] void fail(const std::string& why) const;
  std::string describe_call() const;

  std::shared_ptr<const Rule> rule_;
  const bfslab_rule& table_;
  // What `setup_` points into, kept for as long as the instance lives.
  std::vector<ParamValue> params_;
  std::vector<std::vector<const char*>> texts_;
  std::vector<bfslab_value> values_;
  bfslab_setup setup_{};
  void* instance_ = nullptr;
  State highest_id_ = UINT64_MAX;
  bool rule_has_costs_ = false;
  mutable std::vector<State> targets_;  // where the rule writes moves with costs
  mutable std::vector<std::int64_t> prices_;
};

}  // namespace lab
