#include "grading/cases/rule_audit.hpp"

#include "conformance/claims.hpp"
#include "text/strings.hpp"

namespace lab::grading {

void audit_rule(const LoadedScenario& scenario, const std::vector<Example>& pool) {
  constexpr std::size_t kCases = 24;
  constexpr std::uint64_t kStatesACase = 1000;
  std::vector<Case> cases;
  for (std::size_t i = 0; i < pool.size(); i += pool.size() / kCases + 1) {
    if (pool[i].kind == Example::Kind::kLarge) continue;
    cases.push_back(judge::to_case(*scenario.declaration, scenario.base, pool[i].input));
  }
  const conformance::Findings findings =
      conformance::check_claims(scenario.rule, cases, {cases.size(), kStatesACase});
  for (const conformance::Finding& finding : findings.checks) {
    // The other faults either change no answer, or stop a search that meets them.
    const bool misleads =
        finding.kind == "repeatable" || finding.kind == "reversible" || finding.kind == "offsets";
    if (finding.holds || !misleads) continue;
    throw InputError(Where::named(scenario.path.string()),
                     "the rule " + in_quotes(scenario.rule->name()) +
                         " would give wrong answers to grade by: " + finding.text);
  }
}

}  // namespace lab::grading
