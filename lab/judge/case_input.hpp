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
};

struct CaseInput {
  std::map<std::string, FieldValues> fields;
  std::shared_ptr<const WrittenGrid> map;  // when the declaration reads a grid
  Where where;

  std::int64_t amount(const Amount& amount) const;
};

// The scenario's top-level keys, overridden by the input. Throws InputError.
Case to_case(const Declaration& declaration, const Case& base, const CaseInput& input);

// As the judge writes it: a cell by the declaration's spelling, in the scenario's origin.
std::string spell(const Declaration& declaration, int origin, const Value& value);

}  // namespace lab::judge
