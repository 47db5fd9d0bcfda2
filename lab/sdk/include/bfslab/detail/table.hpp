// Builds the C table of abi.h from an author's struct.
#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <new>
#include <optional>
#include <string>
#include <vector>

#include "../abi.h"
#include "instance.hpp"
#include "state_text.hpp"
#include "traits.hpp"

namespace bfslab::detail {

inline thread_local std::string last_error;

// Keeps the exception in flight as a message, since it may not cross into the host.
[[gnu::noinline]] inline void keep_error() noexcept {
  try {
    throw;
  } catch (const std::bad_alloc&) {
    last_error = BFSLAB_OUT_OF_MEMORY;
  } catch (const std::exception& error) {
    last_error = error.what();
  } catch (const char* message) {
    last_error = message;
  } catch (const std::string& message) {
    last_error = message;
  } catch (...) {
    last_error = "it threw something that is not a std::exception";
  }
}

// Turns `Function(Instance&, arguments...)` into a C function that never throws.
template <auto Function>
struct Guarded;

template <class Result, class Self, class... Arguments, Result (*Function)(Self&, Arguments...)>
struct Guarded<Function> {
  static Result call(void* instance, Arguments... arguments) noexcept {
    try {
      return Function(*static_cast<Self*>(instance), arguments...);
    } catch (...) {
      keep_error();
    }
    if constexpr (std::is_pointer_v<Result>) {
      return nullptr;
    } else {
      return BFSLAB_FAILED;
    }
  }
};

template <class R>
struct Calls {
  using Self = Instance<R>;
  using State = typename R::State;

  static const std::vector<bfslab_param>& params() {
    static const std::vector<bfslab_param> declared = [] {
      std::vector<bfslab_param> raw;
      if constexpr (requires { R::params; }) {
        for (const Param& param : R::params) raw.push_back(param.raw);
      }
      return raw;
    }();
    return declared;
  }

  static void* create(const bfslab_setup* setup, bfslab_facts* facts) noexcept {
    Self* self = nullptr;
    try {
      Setup given{Map(setup->map, dimensions_of<R>()), &params(), setup->values, setup->map, {}};
      if (setup->size > offsetof(bfslab_setup, costs))
        given.costs = {setup->costs, static_cast<std::size_t>(setup->cost_count)};
      self = new Self(given);
      declare_facts(*self, *facts);
      return self;
    } catch (...) {
      keep_error();
      delete self;
      return nullptr;
    }
  }

  static void declare_facts(Self& self, bfslab_facts& facts) {
    R& rule = self.rule;
    if constexpr (OnCells<R> && !HasOwnIds<R>) facts.id_bound = self.setup.map.size();
    if constexpr (HasEdges<R>) facts.id_bound = rule.edges().raw().state_count;
    if constexpr (requires { rule.id_bound(); }) facts.id_bound = rule.id_bound();
    facts.offsets = self.offsets.data();
    facts.offset_count = static_cast<std::uint32_t>(self.offsets.size());
    bool reversible = HasOffsets<R> && each_has_its_opposite(self.offsets);
    if constexpr (requires { bool{rule.reversible}; }) reversible = rule.reversible;
    if constexpr (requires { rule.reversible(); }) reversible = rule.reversible();
    bool has_goal = HasGoal<R>;
    if constexpr (requires { rule.has_goal(); }) has_goal = rule.has_goal();
    bool has_costs = HasCosts<R>;
    if constexpr (HasCosts<R> && requires { rule.has_costs(); }) has_costs = rule.has_costs();
    facts.flags = (has_costs ? BFSLAB_HAS_COSTS : 0) | (reversible ? BFSLAB_REVERSIBLE : 0) |
                  (has_goal ? BFSLAB_HAS_GOAL : 0) | (OnCells<R> ? BFSLAB_STATES_ARE_CELLS : 0);
    if (OnCells<R> && !HasOwnIds<R> && self.setup.map.has_edges())
      facts.flags |= BFSLAB_IDS_ARE_INDICES;
    if constexpr (OffsetsInOrder<R>) facts.flags |= BFSLAB_OFFSETS_IN_ORDER;
    if constexpr (OffsetsNameMoves<R>) facts.flags |= BFSLAB_OFFSETS_NAME_MOVES;
  }

  static bool each_has_its_opposite(const std::vector<bfslab_cell>& offsets) {
    for (const bfslab_cell& a : offsets) {
      bool found = false;
      for (const bfslab_cell& b : offsets) {
        found = found || (a.level == -b.level && a.row == -b.row && a.col == -b.col);
      }
      if (!found) return false;
    }
    return true;
  }

  static std::int64_t expand(Self& self, bfslab_state from, bfslab_state* to, const char** labels,
                             std::uint64_t capacity) {
    return self.expand(from, to, labels, capacity);
  }

  static std::int64_t expand_costs(Self& self, bfslab_state from, bfslab_state* to,
                                   std::int64_t* costs, std::uint64_t capacity) {
    return self.expand_costs(from, to, costs, capacity);
  }

  static std::int32_t edges(Self& self, bfslab_edges* edges) {
    *edges = self.rule.edges().raw();
    return 1;
  }

  static std::int32_t offset_costs(Self& self, std::uint8_t symbol, std::int64_t* costs) {
    for (std::size_t i = 0; i < self.offsets.size(); ++i) {
      costs[i] = self.rule.cost_of_offset(i, static_cast<char>(symbol));
    }
    return 1;
  }

  static std::int32_t estimate(Self& self, bfslab_state id, const bfslab_state* goal,
                               const bfslab_cell* goal_cell, std::int64_t* cost) {
    const auto ask = [&](auto... to) {
      if constexpr (Estimates<R, decltype(to)...>) {
        State from = self.state_of(id);
        *cost = static_cast<std::int64_t>(self.rule.estimate(from, to...));
      }
      return Estimates<R, decltype(to)...> ? 1 : 0;
    };
    if (goal != nullptr) return ask(self.state_of(*goal));
    return goal_cell != nullptr ? ask(Cell{goal_cell->row, goal_cell->col, goal_cell->level})
                                : ask();
  }

  static const char* format(Self& self, bfslab_state id) {
    const State state = self.state_of(id);
    if constexpr (requires { self.rule.format(state); }) {
      self.text = self.rule.format(state);
    } else {
      self.text.clear();
      print_parts(state, self.setup.map, self.text);
    }
    return self.text.c_str();
  }

  static std::int32_t parse(Self& self, const char* text, bfslab_state* id) {
    if constexpr (requires { self.rule.parse(std::string()); }) {
      *id = self.id_of(self.rule.parse(std::string(text)));
    } else {
      const auto state = PartReader(text, self.setup.map).read_whole<State>();
      if constexpr (requires { self.rule.validate(state); }) self.rule.validate(state);
      *id = self.id_of(state);
    }
    return 1;
  }

  static const char* picture(Self& self, bfslab_state id) {
    self.text = self.rule.picture(self.state_of(id));
    return self.text.c_str();
  }

  static std::int32_t symbol_at(Self& self, const bfslab_cell* at, std::int64_t time) {
    return static_cast<std::uint8_t>(self.rule.symbol_at(Cell{at->row, at->col, at->level}, time));
  }

  static std::int64_t starts(Self& self, bfslab_state* to, std::uint64_t capacity) {
    return self.write_ids(self.rule.starts(), to, capacity);
  }

  static std::int64_t places(Self& self) {
    return static_cast<std::int64_t>(self.rule.place_count());
  }

  static std::int32_t is_goal(Self& self, bfslab_state id) {
    return self.rule.is_goal(self.state_of(id)) ? 1 : 0;
  }

  static std::int32_t cell_of(Self& self, bfslab_state id, bfslab_cell* out) {
    std::optional<Cell> cell;
    if constexpr (HasCell<R>) {
      cell = self.rule.cell(self.state_of(id));
    } else {
      cell = self.state_of(id);
    }
    if (cell) *out = {cell->level, cell->row, cell->col};
    return cell ? 1 : 0;
  }

  static std::int32_t state_at(Self& self, const bfslab_cell* at, bfslab_state* id) {
    const Cell cell{at->row, at->col, at->level};
    if constexpr (HasAt<R>) {
      *id = self.id_of(self.rule.at(cell));
    } else {
      *id = self.id_of(cell);
    }
    return 1;
  }

  static std::vector<State> states_of(Self& self, const bfslab_state* ids, std::uint64_t count) {
    std::vector<State> states;
    for (std::uint64_t i = 0; i < count; ++i) states.push_back(self.state_of(ids[i]));
    return states;
  }

  static std::int32_t prepare(Self& self, const bfslab_state* starts, std::uint64_t start_count,
                              const bfslab_state* goals, std::uint64_t goal_count) {
    auto from = states_of(self, starts, start_count), to = states_of(self, goals, goal_count);
    self.rule.prepare(from, to);
    return 1;
  }

  static std::int32_t keeps_promise(Self& self, const bfslab_state* starts,
                                    std::uint64_t start_count, const bfslab_state* goals,
                                    std::uint64_t goal_count) {
    auto from = states_of(self, starts, start_count), to = states_of(self, goals, goal_count);
    return self.rule.keeps_promise(from, to) ? 1 : 0;
  }
};

template <class R>
bfslab_rule make_table() {
  using C = Calls<R>;
  bfslab_rule table{BFSLAB_ABI_VERSION, sizeof(bfslab_rule)};
  if constexpr (requires { R::about; }) table.about = R::about;
  if constexpr (requires { R::symbols; }) table.symbols = R::symbols;
  if constexpr (requires { R::reads_numbers; }) table.reads_numbers = R::reads_numbers;
  table.params = C::params().data();
  table.param_count = static_cast<std::uint32_t>(C::params().size());
  table.dimensions = dimensions_of<R>();

  table.create = C::create;
  table.destroy = [](void* self) { delete static_cast<Instance<R>*>(self); };
  table.forget = [](void* self) { static_cast<Instance<R>*>(self)->forget(); };
  table.last_error = [] { return last_error.c_str(); };
  table.expand = Guarded<C::expand>::call;
  table.format = Guarded<C::format>::call;
  table.parse = Guarded<C::parse>::call;
  if constexpr (HasGoal<R>) table.is_goal = Guarded<C::is_goal>::call;
  if constexpr (HasCell<R> || OnCells<R>) table.cell_of = Guarded<C::cell_of>::call;
  if constexpr (HasAt<R> || OnCells<R>) table.state_at = Guarded<C::state_at>::call;
  if constexpr (requires(R rule) { rule.starts(); }) table.starts = Guarded<C::starts>::call;
  if constexpr (requires(R rule) {
                  { rule.place_count() } -> std::integral;
                })
    table.places = Guarded<C::places>::call;
  if constexpr (requires { &R::picture; }) table.picture = Guarded<C::picture>::call;
  if constexpr (requires(R rule) { char{rule.symbol_at(Cell{}, 0)}; }) {
    table.symbol_at = Guarded<C::symbol_at>::call;
  }
  if constexpr (requires { &R::prepare; }) table.prepare = Guarded<C::prepare>::call;
  if constexpr (requires { &R::keeps_promise; }) {
    static_assert(
        requires { R::promise; },
        "bfslab: say the promise in words too, as `static constexpr auto promise = \"...\"`");
    table.promise = R::promise;
    table.keeps_promise = Guarded<C::keeps_promise>::call;
  }
  if constexpr (requires { R::params_not_in_statement; }) {
    table.params_not_in_statement = R::params_not_in_statement;
  }
  if constexpr (HasCosts<R>) table.expand_costs = Guarded<C::expand_costs>::call;
  if constexpr (HasEdges<R>) table.edges = Guarded<C::edges>::call;
  if constexpr (HasOffsetCosts<R>) table.offset_costs = Guarded<C::offset_costs>::call;
  if constexpr (Estimates<R> || Estimates<R, typename R::State> || Estimates<R, Cell>) {
    table.estimate = Guarded<C::estimate>::call;
  }
  if constexpr (requires { R::params; }) {
    for (const Param& param : R::params) {
      if (param.takes_costs) table.table_with_costs = param.raw.name;
    }
  }
  return table;
}

template <class R>
const bfslab_rule* table_of() {
  constexpr bool can_move = HasMoves<R> || (HasOffsets<R> && OnCells<R>);
  static_assert(can_move,
                "bfslab: a rule needs a public `void moves(State from, Moves& out) const`");
  if constexpr (can_move) {
    refuse_near_misses<R>();
    static const bfslab_rule table = make_table<R>();
    return &table;
  }
  return nullptr;
}

}  // namespace bfslab::detail
