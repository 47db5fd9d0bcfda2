#include "loader/loaded_scenario.hpp"

#include <algorithm>

#include "core/message.hpp"
#include "judge/template_use.hpp"

namespace lab {
namespace {

DeclaredInput declared_input(const std::optional<judge::Declaration>& declaration) {
  if (!declaration) return {};
  DeclaredInput input{.least_cases = std::max<std::int64_t>(declaration->cases.min_count, 1)};
  for (const judge::Field* field : declaration->fields()) {
    const judge::Item& item = field->each.front();
    if (item.type != judge::Item::Type::kInteger) continue;
    input.least_values[field->name] = item.range.low.number;
  }
  return input;
}

}  // namespace

const judge::Declaration& LoadedScenario::require_declaration(const std::string& need) const {
  if (declaration) return *declaration;
  throw InputError(where,
                   tr("{command} needs the problem's input and output declared under 'judge'",
                      {{"command", need}}),
                   "");
}

LoadedScenario with_rule(Scenario scenario, const std::filesystem::path& path,
                         std::shared_ptr<const Rule> rule) {
  LoadedScenario loaded{std::move(scenario), path, std::move(rule)};
  if (loaded.judge) loaded.declaration = judge::read_declaration(*loaded.judge, *loaded.rule);
  if (loaded.judge) loaded.warnings = judge::check_templates(*loaded.declaration, loaded);
  if (loaded.assignment) {
    loaded.terms = read_assignment(*loaded.assignment, declared_input(loaded.declaration));
  }
  return loaded;
}

}  // namespace lab
