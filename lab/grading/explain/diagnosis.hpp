// Names a mistake from a program's behaviour. A wrong name is worse than none.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grading/examiner.hpp"

namespace lab::grading {

struct Diagnosis {
  std::optional<Mistake> mistake;
  std::string evidence;
  bool has_suspect = false;          // a model explains the failures, but could not be confirmed
  const Example* witness = nullptr;  // where there are two mistakes, a failure due to this one
};

struct Inquiry {
  const Suite& suite;
  Solver& solver;
  Examiner& examiner;

  // The pool, in an order that mixes its kinds of case from the start.
  std::vector<const Example*> mixed_pool() const;
};

// For a program that fails on a case by itself: the one model that it follows, if there is one,
// or else one that it follows in spite of a second mistake.
Diagnosis match_models(const Inquiry& inquiry);

// The mistakes that show in the kind of input that fails, and need no model.
Diagnosis check_never_stops(const Inquiry& inquiry);
// `cases` fail together as `failure`, and no fewer of them do.
Diagnosis check_between_cases(const Inquiry& inquiry, const std::vector<Example>& cases,
                              const Attempt& failure);
// `smallest` is what shrinking left, and `overrun` says that it takes an index past an array's end.
Diagnosis check_full_size(const Inquiry& inquiry, const Example& smallest, const Attempt& failure,
                          bool overrun);
// For a large case on which the program runs out of time: it has many starts, or many stale
// entries.
Diagnosis check_slowness(const Inquiry& inquiry, const Example& too_slow);
// It fails only where costs are large.
Diagnosis check_totals(const Inquiry& inquiry, const Example& failing);
Diagnosis check_recursion(const Inquiry& inquiry, const Example& failing, const Location& location);
// An index outside the problem's range is a missing bound, which no larger array would mend.
Diagnosis check_index(const Inquiry& inquiry, const Location& location);
// For a program that fails from the first test on.
Diagnosis check_files(const sandbox::Source& source);

}  // namespace lab::grading
