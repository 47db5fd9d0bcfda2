// The part of suite.hpp that reads the teacher's files and runs the teacher's programs.
#include "grading/grade.hpp"
#include "grading/suite.hpp"
#include "text/strings.hpp"

namespace lab::grading {
namespace {

sandbox::Program build_known(const LoadedScenario& scenario, const KnownProgram& known,
                             const sandbox::Sandbox& sandbox) {
  const std::filesystem::path path = scenario.path.parent_path() / known.file.path;
  if (!std::filesystem::exists(path)) {
    throw InputError(known.file.where, "there is no file " + in_quotes(path.string()));
  }
  sandbox::Program program =
      sandbox.build(sandbox::read_source(path, languages_of(scenario.terms)));
  if (program.compiled()) return program;
  const sandbox::RunResult& compilation = program.compilation();
  throw InputError(known.file.where, in_quotes(known.file.path) + " does not compile:\n" +
                                         shortened(compilation.errors + compilation.reason, 1000));
}

}  // namespace

Suite draft_suite(const LoadedScenario& scenario, std::uint64_t seed,
                  const sandbox::Options& options) {
  scenario.require_declaration("grading");
  return draw_suite(scenario, seed, read_own_tests(scenario), [&](const KnownProgram& known) {
    return std::make_unique<sandbox::Program>(
        build_known(scenario, known, sandbox::Sandbox(options)));
  });
}

Suite build_suite(const LoadedScenario& scenario, std::uint64_t seed,
                  const sandbox::Options& options) {
  Suite suite = draft_suite(scenario, seed, options);
  refuse_faults(suite);
  return suite;
}

}  // namespace lab::grading
