// Fits a case that was written for one rule to each of two.
#pragma once

#include <memory>

#include "scenario/binder.hpp"

namespace lab::conformance {

struct Twins {
  Problem ours, theirs;
  std::vector<State> their_starts;  // one for each of ours, in order
};

class TwinBinder {
 public:
  TwinBinder(const std::shared_ptr<const Rule>& ours, const std::shared_ptr<const Rule>& theirs)
      : our_rule_(*ours), their_rule_(*theirs), our_binder_(ours), their_binder_(theirs) {}

  // Throws InputError.
  Twins bind(const Case& one);

 private:
  void split_setting(const Case& one);

  const Rule &our_rule_, &their_rule_;
  Binder our_binder_, their_binder_;
  std::shared_ptr<const Setting> written_, our_setting_, their_setting_;
};

}  // namespace lab::conformance
