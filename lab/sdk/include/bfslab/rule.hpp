// All that a rule's author includes. A rule is a struct and one macro:
//
//   struct Doubler : bfslab::Rule<int> {
//     void moves(int n, Moves& out) const {
//       if (n < 100) out.add(n + 1, "+1");
//       if (n < 100) out.add(n * 2, "x2");
//     }
//   };
//   BFSLAB_RULE(Doubler)
//
// docs/sdk.md lists what else the struct may declare.
#pragma once

// What docs/sdk.md promises that a rule can use.
#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "abi.h"
#include "detail/table.hpp"
#include "edges.hpp"
#include "map.hpp"
#include "moves.hpp"
#include "params.hpp"

namespace bfslab {

template <class StateType>
class Rule {
 public:
  using State = StateType;
  using Moves = bfslab::Moves<State>;
  using CostedMoves = bfslab::CostedMoves<State>;
  using Cell = bfslab::Cell;

  // Both are ready before the rule's own members and constructor run.
  const Map map = detail::current_setup->map;
  Value param(const std::string& name) const { return setup_->value(name); }

  // For the table that is declared `with_costs`: a cost for each row, or none if it has no costs.
  std::vector<std::int64_t> row_costs() const {
    return {setup_->costs.begin(), setup_->costs.end()};
  }

  // For a rule's own `format` and `parse`: the text that a state of type T would have.
  template <class T>
  std::string text_of(const T& value) const {
    std::string text;
    detail::print_parts(value, map, text);
    return text;
  }
  template <class T>
  T parse_as(std::string_view text) const {
    return detail::PartReader(text, map).read_whole<T>();
  }

 private:
  const detail::Setup* setup_ = detail::current_setup;
};

}  // namespace bfslab

#define BFSLAB_RULE(Type) \
  extern "C" const bfslab_rule* bfslab_rule_v1() { return bfslab::detail::table_of<Type>(); }
