#include "core/rule.hpp"

#include <algorithm>
#include <cstring>

namespace lab {

Rule::Rule(std::string name, const bfslab_rule* table, std::shared_ptr<void> library)
    : name_(std::move(name)), library_(std::move(library)) {
  const auto refuse = [&](const std::string& why) {
    throw RuleError("rule '" + name_ + "' " + why);
  };
  if (table == nullptr) refuse("returned no table from bfslab_rule_v1");
  if (table->abi_version != BFSLAB_ABI_VERSION) {
    refuse("was built for ABI version " + std::to_string(table->abi_version) +
           ", but this bfslab has version " + std::to_string(BFSLAB_ABI_VERSION) +
           "; rebuild it against this SDK");
  }
  // An older table is shorter, and the fields that it lacks stay null.
  std::memcpy(&table_, table, std::min<std::size_t>(table->size, sizeof table_));
  if (table_.create == nullptr || table_.destroy == nullptr || table_.expand == nullptr) {
    refuse("lacks one of `create`, `destroy` and `expand`");
  }
  if (table_.dimensions == 1 || table_.dimensions > 3) refuse("must have 0, 2 or 3 dimensions");
  for (const bfslab_param& param : params()) {
    if (param.name == nullptr || param.type > BFSLAB_TEXT || param.shape > BFSLAB_TABLE ||
        (param.shape == BFSLAB_TABLE && param.columns == 0)) {
      refuse("declares a parameter without a name, a known type or a valid shape");
    }
  }
}

}  // namespace lab
