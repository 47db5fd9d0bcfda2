#include "judge/promises.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>
#include <utility>

#include "text/strings.hpp"

namespace lab::judge {
namespace {

[[noreturn]] void refuse_broken(const CaseInput& input, const std::string& cause) {
  throw InputError(input.where, "this case breaks a promise of the problem: " + cause, "");
}

void check_counts(const Promises& promises, const CaseInput& input) {
  for (const Promises::Occurs& occurs : promises.occurs) {
    const std::int64_t count = count_symbol(*input.map->grid, occurs.symbol);
    if (count < input.amount(occurs.times.low) || count > input.amount(occurs.times.high) ||
        (occurs.in_pairs && count == 1)) {
      refuse_broken(input, in_quotes(occurs.symbol) + " occurs " + counted(count, "time"));
    }
  }
}

bool is_the_goal(const Problem& problem, Cell cell) {
  const std::optional<State> state = problem.space->state_at(cell);
  return state && problem.query.is_goal(*problem.space, *state);
}

void check_simple_graph(const Field& list, const CaseInput& input) {
  const std::vector<Value>& items = input.fields.at(list.name).items;
  std::vector<std::pair<Value, Value>> pairs;
  for (std::size_t i = 0; i < items.size(); i += list.each.size()) {
    if (items[i] == items[i + 1]) refuse_broken(input, in_quotes(list.name) + " has a loop");
    pairs.emplace_back(std::minmax(items[i], items[i + 1]));
  }
  std::sort(pairs.begin(), pairs.end());
  if (std::adjacent_find(pairs.begin(), pairs.end()) == pairs.end()) return;
  refuse_broken(input, in_quotes(list.name) + " joins the same two vertices twice");
}

// Directions do not count.
void check_connected(const Field& list, const CaseInput& input) {
  std::unordered_map<std::int64_t, std::int64_t> leaders;  // a vertex that leads has no entry
  const auto leader_of = [&](const Value& end) {
    std::int64_t vertex = std::get<std::int64_t>(end), leader = vertex;
    while (leaders.contains(leader)) leader = leaders[leader];
    while (vertex != leader) vertex = std::exchange(leaders[vertex], leader);
    return leader;
  };
  const std::vector<Value>& items = input.fields.at(list.name).items;
  for (std::size_t i = 0; i < items.size(); i += list.each.size()) {
    const std::int64_t a = leader_of(items[i]), b = leader_of(items[i + 1]);
    if (a != b) leaders[a] = b;
  }
  const Range &from = list.each[0].range, &to = list.each[1].range;
  const std::int64_t first = std::min(input.amount(from.low), input.amount(to.low));
  const std::int64_t last = std::max(input.amount(from.high), input.amount(to.high));
  if (std::ssize(leaders) < last - first) {
    refuse_broken(input, in_quotes(list.name) + " does not join all the vertices");
  }
}

void check_values(const Promises& promises, const Declaration& declaration, int origin,
                  const CaseInput& input) {
  for (const std::string& name : promises.simple_graphs) {
    check_simple_graph(*declaration.field_named(name), input);
  }
  for (const std::string& name : promises.connected)
    check_connected(*declaration.field_named(name), input);
  for (const std::vector<Term>& terms : promises.distinct) {
    std::set<std::string> seen;
    for (const Term& term : terms) {
      for (const auto& value : values_of(term, declaration, origin, input, terms.size() == 1)) {
        if (!seen.insert(value).second) refuse_broken(input, in_quotes(value) + " comes twice");
      }
    }
  }
  for (const auto& [list, terms] : promises.leaves_out) {
    const std::vector<std::string> rows = values_of({list}, declaration, origin, input, true);
    const std::set<std::string> listed(rows.begin(), rows.end());
    for (const Term& term : terms) {
      for (const std::string& value : values_of(term, declaration, origin, input)) {
        if (listed.contains(value)) {
          refuse_broken(input, in_quotes(list) + " holds " + in_quotes(value));
        }
      }
    }
  }
  for (const auto& [name, bounds] : promises.at_most) {
    const std::int64_t value = input.amount({0, name});
    const auto allows = [&](const Amount& bound) { return value <= input.amount(bound); };
    if (std::none_of(bounds.begin(), bounds.end(), allows)) {
      refuse_broken(input, in_quotes(name) + " is too large");
    }
  }
  for (const auto& [name, words] : promises.one_of) {
    for (const Value& value : input.fields.at(name).items) {
      const auto* word = std::get_if<std::string>(&value);
      if (word != nullptr && std::find(words.begin(), words.end(), *word) == words.end()) {
        refuse_broken(input, in_quotes(name) + " cannot be " + in_quotes(*word));
      }
    }
  }
}

}  // namespace

Problem bind_promised(const Promises& promises, const Declaration& declaration, const Case& base,
                      const CaseInput& input, Binder& binder) {
  check_counts(promises, input);
  check_values(promises, declaration, base.setting->origin, input);
  const Case one = to_case(declaration, base, input);
  std::vector<Cell> gaps;
  if (promises.walled_border) {
    gaps = open_border(survey_map(*one.setting, binder.rule(), input.where).board);
  }
  if (gaps.size() != (promises.goal_in_border ? 1U : 0U)) {
    refuse_broken(input, "the border of the map has " + counted(gaps.size(), "open cell"));
  }
  Problem problem = binder.bind(one);
  if (!gaps.empty() && !is_the_goal(problem, gaps[0])) {
    refuse_broken(input, "the gap in the border is not the goal");
  }
  const RuleSpace& space = *problem.space;
  if (!space.keeps_promise(problem.query.starts, problem.query.goal.value_or(Goal{}).states)) {
    refuse_broken(input, space.rule().table().promise);
  }
  return problem;
}

// A search of its own, since no engine counts routes. It counts no further than two.
void check_unique_route(const Promises& promises, const CaseInput& input, const Problem& problem) {
  const Query& query = problem.query;
  if (!promises.unique_route || !query.goal) return;
  struct Reached {
    std::uint64_t depth = 0;
    int routes = 0;
  };
  std::unordered_map<State, Reached> reached;
  std::vector<State> layer = query.starts;
  for (const State start : layer) reached[start] = {0, 1};
  std::vector<State> buffer;
  for (std::uint64_t depth = 0; !layer.empty() && depth <= query.max_depth; ++depth) {
    int routes = 0;
    for (const State state : layer) {
      if (query.is_goal(*problem.space, state)) routes += reached[state].routes;
    }
    if (routes > 1) refuse_broken(input, "it has more than one shortest route");
    if (routes == 1) return;
    std::vector<State> next;
    for (const State from : layer) {
      const int arriving = reached[from].routes;
      const std::span<const State> moves = problem.space->successors(from, buffer);
      for (const State to : std::set<State>(moves.begin(), moves.end())) {
        const auto [entry, is_new] = reached.try_emplace(to, Reached{depth + 1, 0});
        if (is_new) next.push_back(to);
        Reached& one = entry->second;
        if (one.depth == depth + 1) one.routes = std::min(one.routes + arriving, 2);
      }
    }
    layer = std::move(next);
  }
}

// Beside other values, a list of fixed length is one of them, as a puzzle's position is.
const Field* list_named(const Term& term, const Declaration& declaration, bool alone) {
  const Field* field = term.size() == 1 ? declaration.field_named(term[0]) : nullptr;
  const bool is_list = field != nullptr && field->count && (alone || !field->count->name.empty());
  return is_list ? field : nullptr;
}

std::vector<std::string> values_of(const Term& term, const Declaration& declaration, int origin,
                                   const CaseInput& input, bool alone) {
  std::vector<std::string> words;
  for (const std::string& part : term) {
    const auto field = input.fields.find(part);
    if (field == input.fields.end()) {
      words.push_back(part);
      continue;
    }
    for (const Value& item : field->second.items) words.push_back(spell(declaration, origin, item));
  }
  const Field* list = list_named(term, declaration, alone);
  if (list == nullptr) return {join(words, " ")};
  std::vector<std::string> rows;
  for (auto row = words.begin(); row != words.end(); row += std::ssize(list->each)) {
    rows.push_back(join({row, row + std::ssize(list->each)}, " "));
  }
  return rows;
}

std::int64_t count_symbol(const Grid& grid, const std::string& symbol) {
  const std::optional<std::uint8_t> code = grid.code_of(symbol);
  return code ? std::count(grid.codes.begin(), grid.codes.end(), static_cast<char>(*code)) : 0;
}

bool has_walled_border(const Board& board) { return open_border(board).empty(); }

}  // namespace lab::judge
