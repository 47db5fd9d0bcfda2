#include "grading/cases/pool.hpp"
#include "text/message.hpp"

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
  const bool lacks_a_route = !example.own && example.status == Status::kUnreachable;
  const bool is_trivial = !example.own && example.start_is_goal();
  example.family = {is_trivial ? tr_later("the start is the goal") : about, lacks_a_route};
  example.about = example.own ? about : tr(example.family.first);
  if (lacks_a_route) example.about = tr("{case}, with no route", {{"case", example.about}});
  return examples_.emplace_back(std::move(example));
}

std::vector<Example> Pool::finish() {
  std::stable_sort(examples_.begin(), examples_.end(),
                   [](const Example& a, const Example& b) { return a.kind < b.kind; });
  return std::move(examples_);
}

}  // namespace lab::grading
