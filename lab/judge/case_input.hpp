// One case of a judge input as values, and the scenario case that they make.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "judge/declaration.hpp"
#include "scenario/scenario.hpp"

namespace lab::judge {

using Value = std::variant<std::int64_t, Cell, std::string>;  // a cell counts from 0

struct FieldValues {
  std::vector<Value> items;  // the field's `each`, once for every repeat
  Where where;
  // In place of `items`, for a list of integers from a reader that was told to pack them.
  std::shared_ptr<const std::vector<std::int64_t>> numbers;
};

// Where an input has queries, each is a CaseInput of its own, which also holds the values that it
// shares with the others of its set.
struct Position {
  std::uint64_t set = 1;    // the input's case, from 1
  std::uint64_t query = 1;  // within that, from 1
  bool last = true;         // of its set
};

struct CaseInput {
  std::map<std::string, FieldValues> fields;
  std::shared_ptr<const WrittenGrid> map;  // when the declaration reads a grid
  Where where;
  Position position;

  std::int64_t amount(const Amount& amount) const;
};

// The scenario's top-level keys, overridden by the input. Throws InputError.
// Given the case of the query before, a later query shares its setting, and so its set-up.
Case to_case(const Declaration& declaration, const Case& base, const CaseInput& input,
             const Case* previous = nullptr);

// As the judge writes it: a cell by the declaration's spelling, in the scenario's origin.
std::string spell(const Declaration& declaration, int origin, const Value& value);

}  // namespace lab::judge
