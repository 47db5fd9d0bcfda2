// The patterns in the inputs on which a program fails.
#include <algorithm>
#include <map>

#include "grading/explain/patterns.hpp"
#include "judge/answers/answer.hpp"

namespace lab::grading {
namespace {

struct Condition {
  Pattern pattern;
  std::function<bool(const Example&)> holds;
  double fitting = 1;  // how many like it could have been fitted to the same failures
};

// Of a case with one start and one goal on a board.
struct EndCells {
  Cell start, goal;
  bool by_single_steps = false;
};

bool is_on_the_edge(const Example& example, Cell cell) {
  return cell.row == 0 || cell.col == 0 || cell.row == example.sides[1] - 1 ||
         cell.col == example.sides[2] - 1;
}

int distance_between(Cell a, Cell b) {
  return std::abs(a.level - b.level) + std::abs(a.row - b.row) + std::abs(a.col - b.col);
}

class ConditionFinder {
 public:
  ConditionFinder(Runs& runs, const std::vector<std::vector<Example>>& failed_inputs)
      : runs_(runs), failed_inputs_(failed_inputs), solver_(runs.inquiry().solver) {}

  // The best condition is put to the test on both of its sides, until one is still the best after.
  std::optional<Pattern> find() {
    constexpr int kRounds = 8, kInside = 6, kOutside = 24, kOutsideIfQuick = 400, kLeastOutside = 8;
    constexpr double kMostLuck = 0.1;  // that any one of the conditions fits by chance
    std::optional<Condition> claim = best();
    for (int round = 0; round < kRounds && claim; ++round) {
      const auto outside = std::not_fn(claim->holds);
      const bool quick = runs_.inquiry().examiner.within(30);
      const int tested = runs_.add_fresh(kOutside, outside);
      for (int more = 0; quick && more < kOutsideIfQuick && runs_.inquiry().examiner.within(50);
           more += kOutside) {
        runs_.add_fresh(kOutside, outside);
      }
      tests_[key_of(claim->pattern)] += tested;
      runs_.add_fresh(kInside, claim->holds);
      std::optional<Condition> next = best();
      if (next && key_of(next->pattern) == key_of(claim->pattern)) {
        // With time left and nothing fresh to try, the whole pool has been tried.
        const bool enough =
            tests_[key_of(claim->pattern)] >= kLeastOutside || runs_.inquiry().examiner.within(100);
        const double luck = luck_of(*next) * static_cast<double>(conditions_.size());
        return enough && luck < kMostLuck ? std::optional(next->pattern) : std::nullopt;
      }
      claim = std::move(next);
    }
    return std::nullopt;
  }

 private:
  using Kind = Pattern::Kind;
  using Key = std::tuple<Kind, std::int64_t, std::string, std::string>;
  using Number = std::function<std::optional<std::int64_t>(const Example&)>;

  static Key key_of(const Pattern& p) { return {p.kind, p.number, p.name, p.other_name}; }

  // The chance that the failures all fell where it holds by accident. 1 if one did not.
  double luck_of(const Condition& condition) const {
    double inside = 0, all = 0, luck = condition.fitting;
    for (const Runs::Run& run : runs_.all()) {
      if (!run.attempt->passed()) continue;
      inside += condition.holds(*run.example) ? 1 : 0;
      ++all;
    }
    if (inside == all) return 1;
    for (const Runs::Run& run : runs_.all()) {
      if (run.attempt->passed()) continue;
      if (!condition.holds(*run.example)) return 1;
      luck *= ++inside / ++all;
    }
    for (const std::vector<Example>& cases : failed_inputs_) {
      if (std::none_of(cases.begin(), cases.end(), condition.holds)) return 1;
    }
    return luck;
  }

  std::optional<Condition> best() {
    conditions_.clear();
    add_about_the_answer();
    add_about_fields();
    add_about_the_board();
    std::optional<Condition> chosen;
    double least = 1;
    for (const Condition& condition : conditions_) {
      const double luck = luck_of(condition);
      if (luck >= least) continue;
      least = luck;
      chosen = condition;
    }
    return chosen;
  }

  // The number is always the same in the failures, or at least or at most so much.
  void add_bounds(const std::string& name, const Number& number, Kind is, Kind from, Kind up_to) {
    constexpr double kValues = 3, kThresholds = 10;
    std::int64_t low = INT64_MAX, high = INT64_MIN;
    for (const Runs::Run& run : runs_.all()) {
      const std::optional<std::int64_t> value =
          run.attempt->passed() ? std::nullopt : number(*run.example);
      low = std::min(low, value.value_or(low));
      high = std::max(high, value.value_or(high));
    }
    const auto between = [=](std::int64_t least, std::int64_t most) {
      return [=](const Example& e) { return number(e) >= least && number(e) <= most; };
    };
    // One failure says little about a value, unless no other input can tell more.
    if (low == high && runs_.failures().size() > 2)
      conditions_.push_back({{is, low, 0, name}, between(low, low), kValues});
    conditions_.push_back({{from, low, 0, name}, between(low, INT64_MAX), kThresholds});
    conditions_.push_back({{up_to, high, 0, name}, between(INT64_MIN, high), kThresholds});
  }

  void add(Kind kind, std::function<bool(const Example&)> holds, const std::string& name = "",
           const std::string& other_name = "") {
    conditions_.push_back({{kind, 0, 0, name, other_name}, std::move(holds)});
  }

  void add_about_the_answer() {
    const judge::Output& output = solver_.layout().declaration.output;
    const bool of_a_route = solver_.layout().ask() == Ask::kRoute;
    if (output.found)
      add(Kind::kOnlyNoRoute, [](const Example& e) { return e.status == Status::kUnreachable; });
    add(Kind::kOnlyWithRoute, [](const Example& e) { return e.found(); });
    add(Kind::kOnlyStartIsGoal, [](const Example& e) { return e.start_is_goal(); });
    add(Kind::kOnlyLarge, [](const Example& e) { return !e.shape.near; });
    if (solver_.layout().ask() != Ask::kRegions)
      add(Kind::kOnlySeveralRoutes,
          [](const Example& e) { return !e.shape.tree || !e.shape.whole; });
    if (!of_a_route && !solver_.layout().prints_one_number()) return;
    const int extra = output.number() != nullptr ? output.number()->offset : 0;
    const Number answer = [extra](const Example& e) {
      return e.status == Status::kUnreachable ? std::nullopt : std::optional(e.figure + extra);
    };
    add_bounds("", answer, Kind::kOnlyAnswerIs, Kind::kOnlyAnswerFrom, Kind::kOnlyAnswerUpTo);
    constexpr double kParities = 5;  // so that a single odd answer is called by its value
    conditions_.push_back({{Kind::kOnlyAnswerOdd},
                           [=](const Example& e) { return answer(e).value_or(0) % 2 == 1; },
                           kParities});
    conditions_.push_back({{Kind::kOnlyAnswerEven},
                           [=](const Example& e) { return answer(e).value_or(1) % 2 == 0; },
                           kParities});
  }

  void add_about_fields() {
    std::vector<std::string> names;
    for (const judge::Field* field : solver_.layout().declaration.fields()) {
      if (field->is_one_integer() && !solver_.layout().declaration.is_unstated({0, field->name}))
        names.push_back(field->name);
    }
    for (const std::string& a : names) {
      const auto value = [](const Example& e, const std::string& name) {
        return e.input.amount({0, name});
      };
      add_bounds(
          a, [=](const Example& e) { return std::optional(value(e, a)); }, Kind::kOnlyFieldIs,
          Kind::kOnlyFieldFrom, Kind::kOnlyFieldUpTo);
      for (const std::string& b : names) {
        if (a != b)
          add(
              Kind::kOnlyFieldGreater, [=](const Example& e) { return value(e, a) > value(e, b); },
              a, b);
        if (a < b)
          add(
              Kind::kOnlyFieldsEqual, [=](const Example& e) { return value(e, a) == value(e, b); },
              a, b);
      }
    }
  }

  void add_about_the_board() {
    add(Kind::kOnlyOblong, [](const Example& e) { return e.sides[1] != e.sides[2]; });
    for (const auto& extra : solver_.layout().palette.extras) {
      add(
          Kind::kOnlyWithSymbol,
          [symbol = extra.symbol](const Example& e) {
            return e.input.map && is_shown({e.input.map->grid}, symbol);
          },
          extra.symbol);
    }
    const auto add_about_ends = [&](Kind kind, bool (*holds)(const Example&, const EndCells&)) {
      add(kind, [this, holds](const Example& e) {
        const std::optional<EndCells>& ends = ends_of(e);
        return ends && holds(e, *ends);
      });
    };
    add_about_ends(Kind::kOnlyStartOnEdge, [](const Example& e, const EndCells& ends) {
      return is_on_the_edge(e, ends.start);
    });
    add_about_ends(Kind::kOnlyGoalOnEdge, [](const Example& e, const EndCells& ends) {
      return is_on_the_edge(e, ends.goal);
    });
    add_about_ends(Kind::kOnlyEndsInLine, [](const Example&, const EndCells& ends) {
      return ends.start.row == ends.goal.row || ends.start.col == ends.goal.col;
    });
    add_about_ends(Kind::kOnlyGoalBehind, [](const Example&, const EndCells& ends) {
      return ends.goal.row < ends.start.row || ends.goal.col < ends.start.col;
    });
    add_about_ends(Kind::kOnlyDetour, [](const Example& e, const EndCells& ends) {
      return ends.by_single_steps && e.found() && !e.has_costs && e.digest == 0 &&
             e.figure > distance_between(ends.start, ends.goal);
    });
  }

  const std::optional<EndCells>& ends_of(const Example& example) {
    const auto [entry, is_new] = ends_.try_emplace(&example);
    if (!is_new || example.sides[1] == 0) return entry->second;
    const Problem problem = solver_.bind(example.input);
    const Query& query = problem.query;
    if (query.starts.size() != 1 || !query.goal || query.goal->states.size() != 1)
      return entry->second;
    const std::optional<Cell> start =
        query.starts.empty() ? std::nullopt : problem.space->cell_of(query.starts[0]);
    const std::optional<Cell> goal = problem.space->cell_of(query.goal->states[0]);
    const std::vector<Cell>& jumps = problem.space->facts().offsets;
    const bool single = !jumps.empty() && std::all_of(jumps.begin(), jumps.end(), [](Cell jump) {
      return distance_between(jump, {}) == 1;
    });
    if (start && goal) entry->second = {*start, *goal, single};
    return entry->second;
  }

  Runs& runs_;
  const std::vector<std::vector<Example>>& failed_inputs_;
  Solver& solver_;
  std::vector<Condition> conditions_;
  std::map<Key, int> tests_;  // fresh inputs outside each condition
  std::map<const Example*, std::optional<EndCells>> ends_;
};

}  // namespace

std::optional<Pattern> where_it_fails(Runs& runs,
                                      const std::vector<std::vector<Example>>& failed_inputs) {
  constexpr std::size_t kPlenty = 12;
  const std::size_t failures = runs.failures().size();
  if (failures == runs.all().size() && failures >= kPlenty)
    return Pattern{Pattern::Kind::kEverywhere};
  return ConditionFinder(runs, failed_inputs).find();
}

}  // namespace lab::grading
