// The runs, and the patterns in a program's output.
#include "grading/explain/patterns.hpp"

#include <algorithm>
#include <set>

#include "judge/checker.hpp"
#include "text/strings.hpp"

namespace lab::grading {
namespace {

using Run = Runs::Run;

constexpr int kPatternShare = 115;  // of the budget
constexpr std::size_t kLeastFailures = 3;

bool is_wrong_answer(const Run& run) { return run.attempt->verdict == Verdict::kWrongAnswer; }

// The same case with floor in place of these symbols, if that is a valid one.
std::optional<Example> without_symbols(Solver& solver, const Example& example,
                                       const Symbols& symbols) {
  CaseInput input = example.input;
  Grid grid = *input.map->grid;
  for (std::size_t i = 0; i < grid.size(); ++i) {
    if (std::count(symbols.begin(), symbols.end(), grid.symbol(i)) > 0)
      set_symbol(grid, i, solver.layout().palette.floor);
  }
  set_map(input, std::move(grid));
  return solver.solve(input);
}

// It prints the same with them and without, wherever they change the right answer.
bool ignores_symbols(const Runs& runs, const Symbols& symbols) {
  constexpr int kPairs = 8;
  const Inquiry& inquiry = runs.inquiry();
  int pairs = 0;
  std::set<std::string> outputs;
  for (const Run& run : runs.all()) {
    if (!run.example->shape.near || !run.example->input.map) continue;
    const std::optional<Example> plain = without_symbols(inquiry.solver, *run.example, symbols);
    if (!plain || plain->outcome() == run.example->outcome()) continue;
    if (!is_wrong_answer(run) || !(run.reading.figure || run.reading.says_no_route)) return false;
    if (pairs == kPairs || !inquiry.examiner.within(kPatternShare)) continue;
    if (inquiry.examiner.probe(*plain).output != run.attempt->output) return false;
    ++pairs;
    outputs.insert(run.attempt->output);
  }
  return pairs >= kPairs / 2 && outputs.size() > 1;
}

// The output can be cut in two at a line's end, such that it begins with one answer and ends with
// another.
bool answers_twice(const Inquiry& inquiry, const Run& run) {
  constexpr std::size_t kLongest = 2000;
  const std::string output = judge::tidied(run.attempt->output);
  if (!is_wrong_answer(run) || output.size() > kLongest ||
      inquiry.solver.layout().ask() != Ask::kRoute || run.reading.route == Reading::Route::kLonger)
    return false;
  const Problem problem = inquiry.solver.bind(run.example->input);
  const auto is_answer = [&](std::string_view part) {
    const Reading reading = read_output(inquiry.solver.layout(), *run.example, problem, part);
    return reading.says_no_route || (reading.figure && reading.route != Reading::Route::kIllegal &&
                                     reading.route != Reading::Route::kEndMissing);
  };
  bool begins = false;
  for (auto cut = output.find('\n'); cut < output.size() - 1; cut = output.find('\n', cut + 1)) {
    begins = begins || is_answer(output.substr(0, cut + 1));
    if (begins && is_answer(output.substr(cut + 1))) return true;
  }
  return false;
}

// How far a well-formed answer is from the right one.
std::optional<std::int64_t> error_of(const Run& run) {
  if (!run.reading.figure || run.example->status == Status::kUnreachable ||
      *run.reading.figure < INT64_MIN / 2)
    return std::nullopt;
  return *run.reading.figure - run.example->figure;
}

}  // namespace

Runs::Runs(const Inquiry& inquiry) : inquiry_(inquiry) {
  for (const Example* example : inquiry.mixed_pool()) {
    if (const Attempt* known = inquiry.examiner.recall(example->text)) {
      add(*example, *known);
    } else if (example->shape.near) {
      unseen_.push_back(example);
    }
  }
}

void Runs::add(const Example& example, const Attempt& attempt) {
  if (std::any_of(runs_.begin(), runs_.end(),
                  [&](const Run& run) { return run.example->text == example.text; }))
    return;
  Run& run = runs_.emplace_back(Run{&example, &attempt});
  if (!is_wrong_answer(run)) return;
  run.reading = read_output(inquiry_.solver.layout(), example, inquiry_.solver.bind(example.input),
                            attempt.output);
}

int Runs::add_fresh(int count, const std::function<bool(const Example&)>& is_wanted) {
  int added = 0;
  for (const Example*& example : unseen_) {
    if (added == count || !inquiry_.examiner.within(kPatternShare)) break;
    if (!is_wanted(*example)) continue;
    add(*example, inquiry_.examiner.probe(*example));
    example = nullptr;
    ++added;
  }
  std::erase(unseen_, nullptr);
  return added;
}

std::vector<Run> Runs::failures() const {
  std::vector<Run> failed = runs_;
  std::erase_if(failed, [](const Run& run) { return run.attempt->passed(); });
  return failed;
}

std::optional<Pattern> ignores_the_input(Runs& runs) {
  constexpr std::size_t kAnswers = 8;
  std::set<std::string> answers, outputs;
  do {
    for (const Run& run : runs.all()) {
      if (!run.attempt->passed() && !is_wrong_answer(run)) return std::nullopt;
      answers.insert(run.example->answer);
      outputs.insert(judge::tidied(run.attempt->output));
    }
    if (outputs.size() > 1) return std::nullopt;
  } while (runs.all().size() < 3 * kAnswers && runs.add_fresh(1, [&](const Example& e) {
    return answers.size() >= kAnswers || !answers.contains(e.answer);
  }) > 0);
  if (answers.size() < kLeastFailures) return std::nullopt;
  return Pattern{trim(one_line(*outputs.begin())).empty() ? Pattern::Kind::kNoOutput
                                                          : Pattern::Kind::kSameOutput};
}

std::optional<Pattern> find_oddity(Runs& runs) {
  const Palette& palette = runs.inquiry().solver.layout().palette;
  if (!palette.floor.empty()) {
    if (ignores_symbols(runs, palette.walls)) return Pattern{Pattern::Kind::kIgnoresWalls};
    for (const auto& extra : palette.extras) {
      if (ignores_symbols(runs, {extra.symbol}))
        return Pattern{.kind = Pattern::Kind::kIgnoresSymbol, .name = extra.symbol};
    }
  }
  const std::vector<Run> failed = runs.failures();
  if (std::all_of(failed.begin(), failed.end(),
                  [](const Run& run) { return run.reading.other_route; }))
    return Pattern{Pattern::Kind::kNotFirstRoute};
  std::size_t doubled = 0;
  const std::size_t enough = std::min(kLeastFailures, failed.size());
  for (const Run& run : runs.all()) {
    if (run.example->shape.near && answers_twice(runs.inquiry(), run) && ++doubled == enough)
      return Pattern{Pattern::Kind::kAnswersTwice};
  }
  return std::nullopt;
}

std::optional<Pattern> how_it_fails(const Runs& runs) {
  using Kind = Pattern::Kind;
  using Route = Reading::Route;
  const std::vector<Run> failed = runs.failures();
  const auto passes = std::ssize(runs.all()) - std::ssize(failed);
  const auto too_large = [](const Run& r) {
    return r.attempt->blew_up() && !r.example->shape.near;
  };
  if (passes >= 10 && std::all_of(failed.begin(), failed.end(), too_large))
    return Pattern{Kind::kSlowWhenLarge, passes};
  if (failed.size() < kLeastFailures) return std::nullopt;
  const std::int64_t error = error_of(failed[0]).value_or(0);
  const std::optional<std::int64_t> figure = failed[0].reading.figure;
  const bool varied = std::any_of(failed.begin(), failed.end(), [&](const Run& run) {
    return run.example->figure != failed[0].example->figure;
  });
  const auto invents = [](const Run& r) {
    return r.example->status == Status::kUnreachable && r.reading.figure > 0;
  };
  // The most telling first.
  const std::pair<Pattern, std::function<bool(const Run&)>> claims[] = {
      {{Kind::kCrashes}, [](const Run& r) { return r.attempt->verdict == Verdict::kRuntimeError; }},
      {{Kind::kRunsAway},
       [](const Run& r) {
         return r.attempt->blew_up() && r.attempt->verdict != Verdict::kOutputLimit;
       }},
      {{Kind::kSilent},
       [](const Run& r) {
         return is_wrong_answer(r) && trim(one_line(r.attempt->output)).empty();
       }},
      {{Kind::kMissesRoute},
       [](const Run& r) { return r.reading.says_no_route && r.example->found(); }},
      {{Kind::kFixedAnswer, figure.value_or(0)},
       [&](const Run& r) {
         return varied && figure && r.reading.figure == figure &&
                r.reading.route != Route::kIllegal;
       }},
      {{Kind::kInventsRoute}, invents},
      {{error > 0 ? Kind::kTooHighBy : Kind::kTooLowBy, std::abs(error)},
       [&](const Run& r) { return error != 0 && error_of(r) == error; }},
      {{Kind::kWrongCount},
       [](const Run& r) {
         return r.reading.route == Route::kShortest && error_of(r).value_or(0) != 0;
       }},
      {{Kind::kIllegalRoute},
       [](const Run& r) { return r.reading.route == Route::kIllegal && !r.reading.wrong_form; }},
      {{Kind::kTooHigh},
       [](const Run& r) {
         return r.example->found() && (error_of(r) > 0 || r.reading.says_no_route);
       }},
      {{Kind::kTooLow},
       [&](const Run& r) {
         return (r.example->found() && r.reading.figure >= 0 && error_of(r).value_or(0) < 0) ||
                invents(r);
       }},
      {{Kind::kUnreadable},
       [](const Run& r) {
         return is_wrong_answer(r) && !r.reading.figure && !r.reading.says_no_route;
       }},
  };
  // The others speak of one route and its length.
  const Layout& layout = runs.inquiry().solver.layout();
  const std::set<Kind> of_any_number = {Kind::kFixedAnswer, Kind::kTooHighBy, Kind::kTooLowBy};
  const std::set<Kind> of_any_answer = {Kind::kCrashes, Kind::kRunsAway, Kind::kSilent};
  for (const auto& [pattern, holds] : claims) {
    if (layout.ask() != Ask::kRoute && !of_any_answer.contains(pattern.kind) &&
        !(of_any_number.contains(pattern.kind) && layout.prints_one_number())) {
      continue;
    }
    if (std::all_of(failed.begin(), failed.end(), holds)) return pattern;
  }
  return std::nullopt;
}

}  // namespace lab::grading
