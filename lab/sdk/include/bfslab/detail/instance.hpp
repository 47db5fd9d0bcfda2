// One live rule: the author's struct, with its states turned into ids and back.
#pragma once

#include <concepts>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <span>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <vector>

#include "../abi.h"
#include "../map.hpp"
#include "../moves.hpp"
#include "../params.hpp"
#include "flat_jumps.hpp"
#include "interner.hpp"
#include "traits.hpp"

namespace bfslab::detail {

struct Setup {
  Map map;
  const std::vector<bfslab_param>* params;
  const bfslab_value* values;
  bfslab_map raw_map;
  std::span<const std::int64_t> costs;

  Value value(const std::string& name) const {
    for (std::size_t i = 0; i < params->size(); ++i) {
      if (name == (*params)[i].name) return Value(values[i]);
    }
    throw std::logic_error("it reads the parameter '" + name + "', which `params` does not list");
  }
};

// Set while a rule is constructed, which spares its author a constructor that only forwards.
inline thread_local const Setup* current_setup = nullptr;

template <class R>
class Instance {
 public:
  using State = typename R::State;

  explicit Instance(const Setup& given) : setup(given), rule(construct(setup)) {
    if constexpr (HasOffsets<R>) {
      for (const Offset& offset : rule.offsets()) add_offset(offset);
      jumps_ = FlatJumps(setup.raw_map, offsets);
    }
  }

  bfslab_state id_of(const State& state) {
    if constexpr (HasOwnIds<R>) {
      return rule.id(state);
    } else if constexpr (std::is_same_v<State, Cell>) {
      return cell_id(state);
    } else if constexpr (Number<State>) {
      return static_cast<bfslab_state>(state);
    } else if constexpr (FitsAnId<State>) {
      bfslab_state id = 0;
      std::memcpy(&id, &state, sizeof state);
      return id;
    } else {
      return interner_.id_of(state);
    }
  }

  State state_of(bfslab_state id) {
    if constexpr (HasOwnIds<R>) {
      return rule.state(id);
    } else if constexpr (std::is_same_v<State, Cell>) {
      if (setup.map.has_edges()) return setup.map.cell(id);
      return {static_cast<int>(id >> 32), static_cast<int>(id)};
    } else if constexpr (Number<State>) {
      return static_cast<State>(id);
    } else if constexpr (FitsAnId<State>) {
      State state{};
      std::memcpy(static_cast<void*>(&state), &id, sizeof state);
      return state;
    } else {
      return interner_.state_of(id);
    }
  }

  void forget() { interner_ = {}; }

  std::int64_t expand(bfslab_state from, bfslab_state* to, const char** labels,
                      std::uint64_t capacity) {
    if constexpr (OffsetsInOrder<R>) {
      const bool by_jumps = !HasOwnIds<R> && labels == nullptr && jumps_.serves(capacity);
      return by_jumps ? jumps_.expand(from, to) : expand_slowly(from, to, labels, capacity);
    } else {
      return expand_moves(from, to, labels, capacity);
    }
  }

  std::int64_t expand_costs(bfslab_state from, bfslab_state* to, std::int64_t* costs,
                            std::uint64_t capacity) {
    moves_.restart(/*labelled=*/false, /*costed=*/true);
    State state = state_of(from);
    rule.moves(state, moves_);
    for (std::size_t i = 0; i < moves_.costs().size() && i < capacity; ++i)
      costs[i] = moves_.costs()[i];
    return write_ids(moves_.states(), to, capacity);
  }

  template <class States>
  std::int64_t write_ids(const States& states, bfslab_state* to, std::uint64_t capacity) {
    std::uint64_t count = 0;
    for (const State& state : states) {
      if (count < capacity) to[count] = id_of(state);
      ++count;
    }
    return static_cast<std::int64_t>(count);
  }

  const Setup setup;
  R rule;
  std::vector<bfslab_cell> offsets;
  std::string text;  // the last text handed to the host

 private:
  static R construct(const Setup& given) {
    current_setup = &given;
    return R();
  }

  [[gnu::noinline]] std::int64_t expand_slowly(bfslab_state from, bfslab_state* to,
                                               const char** labels, std::uint64_t capacity) {
    if constexpr (HasMoves<R>) {
      return expand_moves(from, to, labels, capacity);
    } else {
      return expand_offsets(state_of(from), to, labels, capacity);
    }
  }

  std::int64_t expand_moves(bfslab_state from, bfslab_state* to, const char** labels,
                            std::uint64_t capacity) {
    moves_.restart(labels != nullptr);
    State state = state_of(from);
    rule.moves(state, moves_);
    if (labels != nullptr) write_labels(labels, capacity);
    return write_ids(moves_.states(), to, capacity);
  }

  // Labels are never asked for during a search, so this is also the place for a costly test.
  [[gnu::noinline]] void write_labels(const char** labels, std::uint64_t capacity) {
    for (std::size_t i = 0; i < moves_.labels().size() && i < capacity; ++i) {
      labels[i] = moves_.labels()[i].c_str();
      if constexpr (HasOwnIds<R>) {
        const State& to = moves_.states()[i];
        if (surely_differ(to, state_of(id_of(to)))) {
          throw std::logic_error("`state` does not undo `id` for the state that move " +
                                 std::to_string(i + 1) + " leads to");
        }
      }
    }
  }

  static bool surely_differ(const State& a, const State& b) {
    if constexpr (std::equality_comparable<State>) {
      return a != b;
    } else if constexpr (std::has_unique_object_representations_v<State>) {
      return std::memcmp(&a, &b, sizeof a) != 0;
    }
    return false;
  }

  void add_offset(const Offset& offset) {
    const auto with_sign = [](int n) { return (n > 0 ? "+" : "") + std::to_string(n); };
    const std::string level = setup.map.dimensions() == 3 ? with_sign(offset.level) + "," : "";
    offsets.push_back({offset.level, offset.row, offset.col});
    offset_labels_.push_back(offset.label != nullptr ? offset.label
                                                     : "(" + level + with_sign(offset.row) + "," +
                                                           with_sign(offset.col) + ")");
  }

  std::int64_t expand_offsets(Cell from, bfslab_state* to, const char** labels,
                              std::uint64_t capacity) {
    std::uint64_t count = 0;
    for (std::size_t i = 0; i < offsets.size(); ++i) {
      const Cell cell = from + Offset{offsets[i].row, offsets[i].col, nullptr, offsets[i].level};
      if (!setup.map.open(cell)) continue;
      if (count < capacity) to[count] = id_of(cell);
      if (count < capacity && labels != nullptr) labels[count] = offset_labels_[i].c_str();
      ++count;
    }
    return static_cast<std::int64_t>(count);
  }

  bfslab_state cell_id(Cell cell) const {
    constexpr int kFarthest = 1 << 30;  // leaves room to add an offset without overflow
    if (setup.map.has_edges()) {
      if (!setup.map.contains(cell)) refuse(cell, " is off the map; test map.open(cell) first");
      return setup.map.index(cell);
    }
    if (std::abs(cell.row) > kFarthest || std::abs(cell.col) > kFarthest) {
      refuse(cell, " is more than 2^30 cells out; give the board a size");
    }
    return static_cast<bfslab_state>(cell.row) << 32 | static_cast<std::uint32_t>(cell.col);
  }

  [[noreturn, gnu::noinline]] void refuse(Cell cell, const char* why) const {
    throw std::out_of_range(setup.map.text(cell) + why);
  }

  FlatJumps jumps_;
  std::conditional_t<HasCosts<R>, CostedMoves<State>, Moves<State>> moves_;
  Interner<State> interner_;
  std::vector<std::string> offset_labels_;
};

}  // namespace bfslab::detail
