// The one case that the page has open, read and bound as `bfslab run` would.
#pragma once

#include <memory>

#include "scenario/binder.hpp"
#include "views/json.hpp"

namespace lab::web {

// `keys` name no files. Both throw InputError.
Scenario read_keys(const std::string& name, const Json& keys);
std::shared_ptr<const Rule> linked_rule(const Scenario& scenario);
// What turns the scenario's top level into this case.
Json changed_keys(const Case& base, const Case& one);

struct Question {
  // `keys` are a scenario's, with no `cases` and no files. Throws InputError.
  explicit Question(const Json& keys);

  const Case& one() const { return scenario.base; }
  // Throws InputError.
  Problem bind() const;

  Scenario scenario;
  std::shared_ptr<const Rule> rule;
};

// Each linked rule: its name, what it is about, its symbols and its parameters.
Json describe_rules();
// The cases of a judge's input, each as the keys that it changes.
Json read_judge_input(const Question& question, const std::string& text);
// The keys that move the start, or else the goal, to the end of a random walk.
Json shuffle(const Question& question, std::uint64_t seed);

}  // namespace lab::web
