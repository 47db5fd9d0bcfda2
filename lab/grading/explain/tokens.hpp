// A text as its numbers and its letters, and routes replayed from those.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scenario/binder.hpp"

namespace lab::grading {

// Each is a whole number with its sign, or a single letter in lower case, or one of `signs`.
using Tokens = std::vector<std::string>;
Tokens tokens_of(std::string_view text, std::string_view signs);

// Whether the texts have the same letters, and each number of `text` lies between those of the
// other two. An empty `most` is no limit.
bool lies_between(std::string_view text, std::string_view least, std::string_view most);

// How a route is written.
struct Spelling {
  bool of_states = true;  // else of moves
  std::function<Tokens(const Move&)> item;
  bool lacks_first = false, lacks_last = false;
  bool amid_others = false;  // other tokens may follow it
};

struct Replay {
  std::optional<std::int64_t> steps;  // if the tokens are a legal route to the goal
  std::vector<State> states;          // as far as they are legal
};

Replay replay(const Problem& problem, std::span<const std::string> tokens,
              const Spelling& spelling);

}  // namespace lab::grading
