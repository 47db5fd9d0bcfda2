// Shares a fixed amount of work among the cases, so that a check ends on any space.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "conformance/findings.hpp"

namespace lab::conformance {

// What one case may use.
struct Allowance {
  // Without this, a rule with a million moves a state would make its states cost too much.
  static constexpr std::uint64_t kMovesAState = 32;

  std::uint64_t states = 0;

  bool is_used_up(const Coverage& so_far) const {
    return so_far.states >= states || so_far.moves >= kMovesAState * std::max(states, kLeast);
  }

  static constexpr std::uint64_t kLeast = 1'000;
};

class Budget {
 public:
  static constexpr std::uint64_t kStatesACase = 250'000;
  static constexpr std::uint64_t kStatesInAll = 1'000'000;

  // With `states_a_case`, every case gets that many, and there is no total.
  Budget(std::size_t cases, std::optional<std::uint64_t> states_a_case)
      : cases_(cases), states_a_case_(states_a_case) {}

  // Nothing once the total is spent.
  std::optional<Allowance> next_case() {
    if (states_a_case_) return Allowance{*states_a_case_};
    const std::uint64_t spent = std::max(total_.states, total_.moves / Allowance::kMovesAState);
    if (spent >= kStatesInAll) return std::nullopt;
    const std::uint64_t share = (kStatesInAll - spent) / (cases_ - total_.cases);
    return Allowance{std::clamp(share, Allowance::kLeast, kStatesACase)};
  }

  void spend(const Coverage& one_case) {
    total_ = {total_.cases + 1, total_.states + one_case.states, total_.moves + one_case.moves,
              total_.complete && one_case.complete};
  }

  Coverage coverage() const {
    return {total_.cases, total_.states, total_.moves, total_.complete && total_.cases == cases_};
  }

 private:
  std::size_t cases_;
  std::optional<std::uint64_t> states_a_case_;
  Coverage total_;
};

}  // namespace lab::conformance
