// A scenario that is ready to run.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "core/rule.hpp"
#include "judge/declaration.hpp"
#include "scenario/assignment.hpp"
#include "scenario/scenario.hpp"

namespace lab {

struct LoadedScenario : Scenario {
  std::filesystem::path path;
  std::shared_ptr<const Rule> rule;
  std::optional<judge::Declaration> declaration;
  Assignment terms;  // the `assignment` key, or the defaults
  Notes warnings;    // about templates that are never used

  // Throws InputError when there is none; `need` says what wants it.
  const judge::Declaration& require_declaration(const std::string& need) const;
};

// Reads the keys that depend on the rule. Throws InputError.
LoadedScenario with_rule(Scenario scenario, const std::filesystem::path& path,
                         std::shared_ptr<const Rule> rule);

}  // namespace lab
