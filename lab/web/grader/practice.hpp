// One problem, with its tests drawn, for the practice page. practice/types.js describes the JSON.
#pragma once

#include <memory>
#include <string>

#include "grading/grade.hpp"
#include "views/json.hpp"

namespace lab::web {

class Practice {
 public:
  // `keys` are a whole scenario's, with no files. Throws InputError.
  Practice(const std::string& name, const Json& keys, std::uint64_t seed);

  // The statement, the first sample, and each language's limits.
  Json describe() const;
  Json grade(const sandbox::Source& source) const;
  // Runs it on the student's own input, and checks the answer if the input is a valid one.
  Json try_input(const sandbox::Source& source, const std::string& input) const;

 private:
  Json failing_case(const grading::Counterexample& example) const;

  grading::Suite suite_;
  std::shared_ptr<const LoadedScenario> drawn_from_;  // which the suite's layout refers to
  grading::GradeOptions options_;
};

}  // namespace lab::web
