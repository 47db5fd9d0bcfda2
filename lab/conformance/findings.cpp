#include "conformance/findings.hpp"

#include <algorithm>

namespace lab::conformance {

void Findings::add(Finding finding) {
  const auto same = std::find_if(checks.begin(), checks.end(),
                                 [&](const Finding& known) { return known.kind == finding.kind; });
  if (same == checks.end()) {
    checks.push_back(std::move(finding));
  } else if (same->holds && !finding.holds) {
    *same = std::move(finding);
  }
}

bool Findings::holds() const {
  return std::all_of(checks.begin(), checks.end(), [](const Finding& one) { return one.holds; });
}

}  // namespace lab::conformance
