// Every bundled assignment has sound tests, which catch each modelled mistake.
#include <algorithm>

#include "grading/suite.hpp"
#include "support/lab.hpp"
#include "text/strings.hpp"

namespace lab::test {
namespace {

class BundledAudits : public testing::TestWithParam<std::string> {};

TEST_P(BundledAudits, FindNothingToRemarkOn) {
  const grading::Suite suite = grading::draft_suite(load_scenario(GetParam()), 1);
  for (const grading::Remark& remark : suite.remarks) ADD_FAILURE() << remark.message();
  for (const grading::Coverage& one : suite.coverage)
    EXPECT_NE(one.caught_by, "") << name_of(one.mistake);
}

std::vector<std::string> bundled_assignments() {
  std::vector<std::string> names;
  for (const auto& entry : fs::directory_iterator(kSourceDir / "scenarios")) {
    if (contains(read_bytes(entry), "\njudge:")) names.push_back(entry.path().stem());
  }
  std::sort(names.begin(), names.end());
  return names;
}

INSTANTIATE_TEST_SUITE_P(Assignments, BundledAudits, testing::ValuesIn(bundled_assignments()));

}  // namespace
}  // namespace lab::test
