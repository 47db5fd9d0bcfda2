// What the practice page asks of the lab.
#include <nlohmann/json.hpp>
#include <optional>

#include "engines/engine.hpp"
#include "web/engine/entry.hpp"
#include "web/grader/browser_program.hpp"
#include "web/grader/practice.hpp"

// The fast engine is for processors that a browser hides, so the queue draws the tests here.
std::unique_ptr<lab::Engine> lab::make_fast_engine() { return make_queue_engine(); }

namespace lab::web {
namespace {

sandbox::Source source_of(const Json& program) {
  const std::string name = program.at("name");
  const std::vector<unsigned char> bytes = program.at("bytes");
  for (sandbox::Language& language : browser_languages()) {
    if (language.name != program.at("language").get<std::string>()) continue;
    return {std::move(language), {{name, {bytes.begin(), bytes.end()}, true, name}}};
  }
  throw std::invalid_argument("no such language");
}

// Drawing the tests takes seconds, so the last problem's are kept.
const Practice& practice_of(const Json& problem) {
  static std::optional<Practice> practice;
  static Json drawn_for;
  if (!practice || drawn_for != problem) {
    practice.emplace(problem.at("name"), problem.at("keys"), problem.at("seed"));
    drawn_for = problem;
  }
  return *practice;
}

}  // namespace

void answer(const Json& request, Json& reply) {
  const Practice& practice = practice_of(request.at("problem"));
  const std::string job = request.at("job");
  if (job == "describe") reply = practice.describe();
  if (job == "grade") reply = practice.grade(source_of(request.at("program")));
  if (job == "try") reply = practice.try_input(source_of(request.at("program")), request["input"]);
}

}  // namespace lab::web
