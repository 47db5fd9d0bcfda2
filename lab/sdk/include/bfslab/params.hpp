// Declaring a rule's parameters, and reading their values.
#pragma once

#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "abi.h"

namespace bfslab {

// Built by chaining: integer("size", "Cells on a side").between(1, 99).by_default("8").
// A parameter without a default is required.
struct Param {
  bfslab_param raw;
  bool takes_costs = false;

  Param by_default(const char* text) {
    raw.fallback = text;
    return *this;
  }
  Param between(std::int64_t min, std::int64_t max) {
    raw.min = min;
    raw.max = max;
    return *this;
  }
  Param one_of(const char* words) {
    raw.choices = words;
    return *this;
  }
  Param list() {
    raw.shape = BFSLAB_LIST;
    return *this;
  }
  Param table(std::uint32_t columns) {
    raw.shape = BFSLAB_TABLE;
    raw.columns = columns;
    return *this;
  }
  // For one table of a rule: each row may have one more value, its cost.
  Param with_costs() {
    takes_costs = true;
    return *this;
  }
};
using Params = std::vector<Param>;

namespace detail {
inline Param declare(const char* name, const char* help, std::uint32_t type) {
  return {{name, help, nullptr, nullptr, INT32_MIN, INT32_MAX, type, BFSLAB_ONE, 0, 1}};
}
}  // namespace detail

// Unless `between` says otherwise, the value fits an int.
inline Param integer(const char* name, const char* help) {
  return detail::declare(name, help, BFSLAB_INTEGER);
}
inline Param flag(const char* name, const char* help) {
  return detail::declare(name, help, BFSLAB_FLAG).by_default("false");
}
inline Param text(const char* name, const char* help) {
  return detail::declare(name, help, BFSLAB_TEXT);
}

// A value that the host has checked. A table's items come row by row.
class Value {
 public:
  explicit Value(const bfslab_value& raw) : raw_(raw) {}

  std::int64_t integer() const { return integers().at(0); }
  bool flag() const { return integer() != 0; }
  std::string text() const { return texts().at(0); }
  std::vector<std::string> texts() const {
    if (raw_.texts != nullptr) return {raw_.texts, raw_.texts + raw_.count};
    std::vector<std::string> written;
    for (const std::int64_t number : numbers()) written.push_back(std::to_string(number));
    return written;
  }
  // The integers without a copy. A list of text has them too if a judge's input gave it as
  // numbers; else this is empty.
  std::span<const std::int64_t> numbers() const {
    return {raw_.integers, raw_.integers != nullptr ? static_cast<std::size_t>(raw_.count) : 0};
  }
  std::vector<std::int64_t> integers() const {
    if (raw_.count > 0 && raw_.integers == nullptr) {
      throw std::logic_error("a parameter declared as text was read as a number");
    }
    return {raw_.integers, raw_.integers + raw_.count};
  }

 private:
  bfslab_value raw_;
};

}  // namespace bfslab
