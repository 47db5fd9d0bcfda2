// A student's program that the browser compiles and runs.
#pragma once

#include <vector>

#include "sandbox/runnable.hpp"

namespace lab::web {

// C, C++ and Python, with the limits that they get in a browser.
std::vector<sandbox::Language> browser_languages();

// The worker holds one program, so only the latest of these may be run.
class BrowserProgram final : public sandbox::Runnable {
 public:
  // The size of its stack follows from `limits`, and is settled when it is linked.
  BrowserProgram(sandbox::Source source, const sandbox::Limits& limits);

  const sandbox::Source& source() const override { return source_; }
  const sandbox::RunResult& compilation() const override { return build_.result; }
  const std::vector<sandbox::OldHabit>& old_habits() const override { return build_.habits; }
  sandbox::RunResult run(std::string_view input, const sandbox::Limits& limits) const override;
  sandbox::RunResult run_checked(std::string_view input,
                                 const sandbox::Limits& limits) const override;

 private:
  sandbox::RunResult compile(const sandbox::Command& flags, bool checked) const;
  sandbox::RunResult execute(std::string_view input, const sandbox::Limits& limits,
                             bool checked) const;

  sandbox::Source source_;
  std::size_t stack_bytes_;
  sandbox::Build build_;
};

}  // namespace lab::web
