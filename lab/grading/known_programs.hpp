// The programs that the teacher knows to be right or wrong. Tests are added to catch the wrong
// ones, and a student's program that behaves like one of them gets the teacher's words for it.
#pragma once

#include <chrono>
#include <vector>

#include "grading/cases/case_drawer.hpp"
#include "grading/examiner.hpp"

namespace lab::grading {

struct KnownResult {
  struct Run {
    Test test;
    Attempt attempt;
  };

  KnownProgram program;
  Verdict verdict = Verdict::kAccepted;  // on the suite
  std::string failed_test;               // the first, by name
  std::chrono::microseconds slowest{0}, time_limit{0};
  std::vector<Run> runs;  // of one that has a name or a hint: what a student's is compared with
};

// Runs each on the suite, whose groups are still one for each GroupIndex. Adds the tests that the
// wrong ones need, and a remark for each program that does not do as the teacher says.
std::vector<KnownResult> try_known_programs(Suite& suite, CaseDrawer& drawer,
                                            const BuildKnown& build);

// The one with a name or a hint that the examiner's program behaves like; null if there is none.
const KnownProgram* find_known_mistake(const Suite& suite, Examiner& examiner);

}  // namespace lab::grading
