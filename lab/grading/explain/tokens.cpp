#include "grading/explain/tokens.hpp"

#include <algorithm>
#include <set>

#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace lab::grading {
namespace {

constexpr std::size_t kWideBytes = 3;

// What a Chinese keyboard gives for a comma, colon or bracket. UTF-8 sorts as its code points do.
bool is_wide_punctuation(std::string_view bytes) {
  return (bytes >= "\u3000" && bytes <= "\u3011") || (bytes >= "\uFF01" && bytes <= "\uFF0F") ||
         (bytes >= "\uFF1A" && bytes <= "\uFF20");
}

}  // namespace

Tokens tokens_of(std::string_view text, std::string_view signs) {
  Tokens tokens;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool minus = text[at] == '-' && at + 1 < text.size() && is_digit(text[at + 1]) &&
                       (at == 0 || !is_digit(text[at - 1]));
    if (minus || is_digit(text[at])) {
      const std::size_t end = std::min(text.find_first_not_of("0123456789", at + 1), text.size());
      tokens.emplace_back(text.substr(at, end - at));
      at = end - 1;
    } else if (is_wide_punctuation(text.substr(at, kWideBytes))) {
      at += kWideBytes - 1;
    } else if (is_letter(text[at]) || !is_ascii(text[at]) || contains(signs, text[at])) {
      tokens.push_back(lowercase(text.substr(at, 1)));
    }
  }
  return tokens;
}

bool lies_between(std::string_view text, std::string_view least, std::string_view most) {
  const auto is_in_order = [](const std::string& a, const std::string& b) {
    const std::optional<std::int64_t> low = to_integer(a), high = to_integer(b);
    return a == b || (low >= 0 && high > low);  // a negative one stands for a word
  };
  const auto all_in_order = [&](std::string_view one, std::string_view other) {
    const Tokens a = tokens_of(one, ""), b = tokens_of(other, "");
    return std::equal(a.begin(), a.end(), b.begin(), b.end(), is_in_order);
  };
  return all_in_order(least, text) && (most.empty() || all_in_order(text, most));
}

Replay replay(const Problem& problem, std::span<const std::string> tokens,
              const Spelling& spelling) {
  struct Trail {
    State state;
    std::size_t used, parent;  // a start is its own parent
    std::int64_t steps;
  };
  std::vector<Trail> trails;
  std::set<std::pair<std::size_t, State>> seen;
  const auto extend = [&](Trail trail, const Tokens& item) {
    const std::span<const std::string> rest = tokens.subspan(trail.used);
    if (item.size() > rest.size() || !std::equal(item.begin(), item.end(), rest.begin())) return;
    trail.used += item.size();
    if (seen.emplace(trail.used, trail.state).second) trails.push_back(trail);
  };
  for (const State start : problem.query.starts) {
    const bool printed = spelling.of_states && !spelling.lacks_first;
    extend({start, 0, trails.size(), 0}, printed ? spelling.item({start, ""}) : Tokens());
  }

  Replay result;
  std::size_t last = 0;
  for (std::size_t at = 0; at < trails.size() && !result.steps; last = at++) {
    const Trail here = trails[at];
    const bool at_end = here.used == tokens.size();
    if (problem.query.is_goal(*problem.space, here.state) && !spelling.lacks_last &&
        (at_end || spelling.amid_others)) {
      result.steps = here.steps;
    }
    for (const Move& move : problem.space->moves(here.state)) {
      if (spelling.lacks_last && at_end && problem.query.is_goal(*problem.space, move.to)) {
        result.steps = here.steps + 1;
      }
      const bool unprinted = !spelling.of_states && spelling.lacks_first && here.steps == 0;
      const Tokens item = unprinted ? Tokens() : spelling.item(move);
      if (unprinted || !item.empty()) extend({move.to, here.used, at, here.steps + 1}, item);
    }
  }
  for (std::size_t at = last; !trails.empty(); at = trails[at].parent) {
    result.states.push_back(trails[at].state);
    if (trails[at].parent == at) break;
  }
  std::reverse(result.states.begin(), result.states.end());
  return result;
}

}  // namespace lab::grading
