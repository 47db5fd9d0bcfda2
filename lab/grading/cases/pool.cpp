#include "grading/cases/pool.hpp"
#include "core/message.hpp"

#include <algorithm>

namespace lab::grading {

const Example& Pool::add(Example example, Example::Kind kind, const std::string& about) {
  const auto [entry, is_new] = places_.try_emplace(example.text, examples_.size());
  if (!is_new) {
    Example& known = examples_[entry->second];
    known.directed = known.directed || example.directed;
    if (known.kind == Example::Kind::kLong) known.kind = std::max(known.kind, kind);
    return known;
  }
  example.kind = kind;
  if (!example.own) {
    const bool lacks_a_route = example.status == Status::kUnreachable;
    example.family = {example.start_is_goal() ? tr_later("the start is the goal") : about,
                      lacks_a_route};
    example.about = tr(example.family.first);
    if (lacks_a_route) example.about = tr("{case}, with no route", {{"case", example.about}});
  }
  return examples_.emplace_back(std::move(example));
}

std::vector<Example> Pool::finish() {
  std::stable_sort(examples_.begin(), examples_.end(),
                   [](const Example& a, const Example& b) { return a.kind < b.kind; });
  return std::move(examples_);
}

}  // namespace lab::grading
