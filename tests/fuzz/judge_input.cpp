// Judge input, by each bundled declaration. The first byte picks the scenario.
#include <vector>

#include "engines/engine.hpp"
#include "fuzzing.hpp"
#include "judge/answer_writer.hpp"
#include "judge/input_reader.hpp"
#include "loader/bundled.hpp"
#include "loader/scenario_loader.hpp"
#include "scenario/binder.hpp"

void fuzz(const std::string& text) {
  using namespace lab;
  static const auto scenarios = [] {
    std::vector<LoadedScenario> judged;
    for (const std::string& name : bundled_scenarios()) {
      if (LoadedScenario one = load_scenario(name); one.declaration) judged.push_back(one);
    }
    return judged;
  }();
  if (text.empty()) return;
  const LoadedScenario& scenario =
      scenarios[static_cast<unsigned char>(text[0]) % scenarios.size()];
  const judge::Declaration& declaration = *scenario.declaration;
  judge::InputReader reader(declaration, *scenario.base.setting,
                            judge::bytes_of(std::string_view(text).substr(1)), "fuzz");
  Binder binder(scenario.rule);
  while (const auto input = reader.next()) {
    Problem problem = binder.bind(judge::to_case(declaration, scenario.base, *input));
    problem.query.max_states = 200;
    const Result result = make_queue_engine()->search(*problem.space, problem.query);
    if (result.status != Status::kLimit)
      judge::write_answer({declaration, *problem.space, problem.query}, *input, 1, result);
  }
}
