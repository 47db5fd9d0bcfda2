// What the solution and the input validator need, and a checker does not.
#include <sstream>

#include "engines/engine.hpp"
#include "exports/programs/embedded.hpp"
#include "judge/answer_writer.hpp"
#include "judge/input_writer.hpp"
#include "judge/promises.hpp"

namespace lab::exports {

std::string EmbeddedProblem::write(const std::vector<judge::CaseInput>& cases) const {
  return judge::write_input(declaration_, base_.setting->origin, cases);
}

void EmbeddedProblem::check_promises(const std::vector<judge::CaseInput>& cases) const {
  Binder binder(rule_);
  for (const judge::CaseInput& input : cases) {
    const Problem problem =
        judge::bind_promised(declaration_.promises, declaration_, base_, input, binder);
    judge::check_unique_route(declaration_.promises, input, problem);
  }
}

std::string EmbeddedProblem::solve(const std::vector<judge::CaseInput>& cases) const {
  const std::unique_ptr<Engine> engine = make_queue_engine();
  Binder binder(rule_);
  Case latest;
  std::string output;
  std::uint64_t number = 0;
  for (const judge::CaseInput& input : cases) {
    latest = judge::to_case(declaration_, base_, input, &latest);
    const Problem problem = binder.bind(latest);
    const Result result = engine->search(*problem.space, problem.query);
    if (result.status == Status::kLimit) throw InputError(input.where, "too many states to search");
    output +=
        judge::write_answer({declaration_, *problem.space, problem.query}, input, ++number, result);
  }
  return output;
}

std::string whole_text(const std::istream& stream) {
  if (!stream) throw std::runtime_error("cannot open a file that the arguments name");
  std::ostringstream text;
  text << stream.rdbuf();
  return text.str();
}

}  // namespace lab::exports
