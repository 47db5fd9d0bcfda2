// A rule as the host sees it: its C table, and what the table declares.
#pragma once

#include <bfslab/abi.h>

#include <cstdint>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace lab {

// A rule failed, or broke its side of the ABI. The message names it.
struct RuleError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// A rule made an id at or past the bound that it declared.
struct IdBoundError : RuleError {
  using RuleError::RuleError;
};

// A rule turned down what the user gave it: a parameter, a map or a state. The caller knows
// where that was written, and adds it.
struct RuleRefusal : std::runtime_error {
  using std::runtime_error::runtime_error;
  std::vector<std::string> params;  // those that the rule blames
};

// A parameter's checked items; see bfslab_value.
struct ParamValue {
  std::vector<std::string> texts;  // none for numbers, if the rule does without their text
  std::vector<std::int64_t> integers;
  std::vector<std::int64_t> costs;  // for the table with costs: one a row, or none
};

class Rule {
 public:
  // Throws RuleError unless the table is of a known version and has what is required.
  // `library` keeps the table's code in memory.
  Rule(std::string name, const bfslab_rule* table, std::shared_ptr<void> library = nullptr);

  const std::string& name() const { return name_; }
  const bfslab_rule& table() const { return table_; }
  std::string_view about() const { return table_.about != nullptr ? table_.about : ""; }
  std::string_view symbols() const { return table_.symbols != nullptr ? table_.symbols : ""; }
  std::span<const bfslab_param> params() const { return {table_.params, table_.param_count}; }
  int dimensions() const { return static_cast<int>(table_.dimensions); }
  bool takes_costs(const bfslab_param& param) const {
    return table_.table_with_costs != nullptr &&
           std::string_view(table_.table_with_costs) == param.name;
  }
  bool reads_numbers() const { return table_.reads_numbers != 0; }

 private:
  std::string name_;
  bfslab_rule table_{};
  std::shared_ptr<void> library_;
};

}  // namespace lab
