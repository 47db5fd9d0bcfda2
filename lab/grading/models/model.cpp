// The list of models, and those that need no search of their own.
#include "grading/models/model.hpp"

#include <algorithm>

#include "core/message.hpp"
#include "grading/models/faulty_searches.hpp"
#include "grading/models/faulty_spaces.hpp"
#include "judge/answers/answer.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace lab::grading {
namespace {

using Stance = Forecast::Stance;
using Rule = std::function<Forecast(const Example&)>;

// Large cases can go wrong for many reasons, so most models say nothing about them.
Model near_model(Mistake mistake, std::string evidence, Rule rule, int failures_needed = 0) {
  return {mistake, std::move(evidence),
          [rule = std::move(rule)](const Example& example, const Problem&) {
            return example.shape.near ? rule(example) : Forecast::either();
          },
          failures_needed};
}

void add_special_case_models(std::vector<Model>& models) {
  models.push_back(near_model(
      Mistake::kStartIsGoal,
      tr("Your program is wrong whenever the start is the goal, and right otherwise."),
      [](const Example& e) { return e.start_is_goal() ? Forecast::wrong() : Forecast::right(); }));
  models.back().in_part =
      tr("Your program is wrong whenever the start is the goal. It fails some other inputs too.");
  // Some come back to the start by a detour, and are right where there is none.
  models.push_back(near_model(
      Mistake::kStartIsGoal, tr("Your program goes wrong only when the start is the goal."),
      [](const Example& e) { return e.start_is_goal() ? Forecast::either() : Forecast::right(); },
      4));
  models.push_back(near_model(
      Mistake::kUnreachableUnhandled,
      tr("Your program fails whenever there is no route, and is right otherwise."),
      [](const Example& e) {
        return e.lacks_a_route ? Forecast::wrong(Symptom::kNotMisspelt) : Forecast::right();
      }));
  models.back().in_part =
      tr("Your program fails whenever there is no route. It fails some other inputs too.");
}

void add_counting_models(bool counts_steps, std::vector<Model>& models) {
  for (const int error : {1, -1}) {
    models.push_back(near_model(
        Mistake::kCountOffByOne,
        error > 0 ? tr("Your program answers one too many.")
                  : tr("Your program answers one too few."),
        [error](const Example& e) {
          if (e.status == Status::kUnreachable || e.figure == 0) return Forecast::either();
          return Forecast{Stance::kWrong, Symptom::kCountOnly, e.figure + error, e.figure + error};
        }));
    models.back().in_part =
        tr("Most of your program's answers are off by one, in the same direction. The rest show a "
           "second mistake.");
  }
  if (!counts_steps) return;
  models.push_back(near_model(
      Mistake::kCountsPops,
      tr("Your program answers with about the number of states that a search handles before it "
         "finds "
         "the goal."),
      [](const Example& e) {
        if (!e.found()) return Forecast::either();
        const auto low = static_cast<std::int64_t>(e.shape.pops_least);
        return Forecast{low > e.figure + 1 ? Stance::kWrong : Stance::kEither, Symptom::kFigure,
                        low, static_cast<std::int64_t>(e.shape.pops_most) + 1};
      }));
}

void add_revisiting_models(std::vector<Model>& models) {
  constexpr double kHarmless = 30'000, kHopeless = 1e9;
  const auto add = [&](const std::string& evidence, Pushes Shape::*pushes) {
    models.push_back(
        {Mistake::kRevisitsStates, evidence, [pushes](const Example& e, const Problem&) {
           if ((e.shape.*pushes).least > kHopeless) return Forecast::wrong(Symptom::kNoFigure);
           if (!e.shape.near) return Forecast::either();
           return (e.shape.*pushes).most < kHarmless ? Forecast::right()
                                                     : Forecast::either(Symptom::kNoFigure);
         }});
  };
  add(tr("Your program copes with corridors and short routes, but not with a few hundred states "
         "between which "
         "there are many equally short routes."),
      &Shape::marking_late);
  add(tr("Your program copes with short routes, but not with a few dozen steps, nor with no route "
         "at "
         "all."),
      &Shape::not_marking);
  // On a small board, the damage is to a queue that has one place for each cell.
  Model overrun = near_model(
      Mistake::kRevisitsStates,
      tr("Your program crashes just where there are many equally short routes, however few the "
         "states."),
      [](const Example& e) {
        const double cells = 1.0 * e.sides[0] * e.sides[1] * e.sides[2];
        return e.shape.marking_late.most > cells && cells > 0 ? Forecast::either(Symptom::kCrash)
                                                              : Forecast::right();
      },
      4);
  overrun.is_supported = [](std::span<const Sighting> seen) {
    double most_survived = 0, least_fatal = kHopeless;
    for (const Sighting& one : seen) {
      const Pushes& pushes = one.example->shape.marking_late;
      if (one.right) most_survived = std::max(most_survived, pushes.least);
      if (!one.right && one.example->shape.near) least_fatal = std::min(least_fatal, pushes.most);
    }
    return most_survived < 2 * least_fatal;
  };
  models.push_back(std::move(overrun));
}

// Whether a search that follows every route without a repeated state soon ends.
bool has_few_routes(const Problem& problem) {
  constexpr std::size_t kFew = 5000;
  std::size_t steps = 0;
  std::set<State> route;
  const std::function<void(State)> follow = [&](State state) {
    if (route.size() > kNearStates / 4) steps = kFew;
    if (++steps > kFew || problem.query.is_goal(*problem.space, state)) return;
    route.insert(state);
    std::vector<State> buffer;
    for (const State to : problem.space->successors(state, buffer)) {
      if (!route.contains(to)) follow(to);
    }
    route.erase(state);
  };
  for (const State start : problem.query.starts) follow(start);
  return steps <= kFew;
}

// No program needs long for a few thousand states, unless it meets them again and again. These
// two tell that from a loop that never ends by where it happens.
void add_exploding_models(std::vector<Model>& models) {
  const auto add = [&](const std::string& evidence, bool (*copes)(const Example&, const Problem&)) {
    models.push_back({Mistake::kRevisitsStates, evidence,
                      [copes](const Example& e, const Problem& problem) {
                        if (!e.shape.near) return Forecast::either();
                        return copes(e, problem) ? Forecast::right()
                                                 : Forecast::either(Symptom::kRunsAway);
                      },
                      2,
                      [](std::span<const Sighting> seen) {
                        return std::any_of(seen.begin(), seen.end(), [](const Sighting& one) {
                          return !one.right && one.example->found();
                        });
                      }});
  };
  add(tr("Your program copes where there are few routes, but not with a small input that has very "
         "many, as if it tried every route or took its marks back."),
      [](const Example&, const Problem& problem) { return has_few_routes(problem); });
  add(tr("Your program copes with short routes, but not with a small input where a walk can go "
         "back "
         "and forth for long, as if it never read its marks."),
      [](const Example& e, const Problem&) { return e.shape.not_marking.most < 30'000; });
}

void add_overflow_models(std::vector<Model>& models) {
  constexpr std::int64_t kSlack = 3;  // the count may begin at 1, or keep a value for "unseen"
  for (const std::int64_t most : {127, 255, 32'767, 65'535}) {
    Model model{
        Mistake::kDistanceOverflow,
        tr_n("Your program is right on routes of up to about {n} step, and wrong on longer ones.",
             "Your program is right on routes of up to about {n} steps, and wrong on longer ones.",
             most),
        [most](const Example& e, const Problem&) {
          if (e.found() && e.figure > most + kSlack) return Forecast::wrong();
          const bool stays_low =
              e.shape.whole && static_cast<std::int64_t>(e.shape.depth) < most - kSlack;
          const bool ends_low = e.found() && e.figure < most - kSlack;
          // A distance that doubles as a mark goes wrong beyond the goal too.
          return stays_low || (ends_low && e.kind != Example::Kind::kLarge) ? Forecast::right()
                                                                            : Forecast::either();
        }};
    // Any small limit fails long routes. This one shows in the answer, or in where failure begins.
    model.is_supported = [most](std::span<const Sighting> seen) {
      return std::any_of(seen.begin(), seen.end(), [&](const Sighting& one) {
        const std::int64_t steps = one.example->figure;
        if (one.right) return steps > most - most / 16;
        return one.figure && steps > most && (steps - *one.figure) % (most + 1) == 0;
      });
    };
    models.push_back(std::move(model));
  }
  // A count that begins far from 0, as one kept in the map's own characters does, runs out sooner.
  constexpr std::int64_t kByte = 256;
  Model offset{Mistake::kDistanceOverflow,
               tr("Your program is right on short routes, and on long ones its answer is off by a "
                  "multiple of 256."),
               [](const Example& e, const Problem&) {
                 if (e.found() && e.figure > kByte) return Forecast::wrong();
                 return e.shape.whole && e.shape.depth < kByte / 8 ? Forecast::right()
                                                                   : Forecast::either();
               }};
  offset.is_supported = [](std::span<const Sighting> seen) {
    return std::any_of(seen.begin(), seen.end(), [](const Sighting& one) {
      const std::int64_t steps = one.example->figure;
      return one.figure && one.figure != steps && one.example->found() &&
             (steps - *one.figure) % kByte == 0;
    });
  };
  models.push_back(std::move(offset));
}

void add_printing_models(const judge::Output& output, std::vector<Model>& models) {
  models.push_back(near_model(
      Mistake::kOutputFormat,
      tr("Your program has the right answer in its output, but not in the form asked for."),
      [](const Example&) { return Forecast::either(Symptom::kWrongForm); }, 3));
  models.push_back(near_model(
      Mistake::kOutputFormat,
      tr("Your program has the right answer in its output, but not in the form asked for."),
      [](const Example& e) {
        if (e.status == Status::kUnreachable || e.start_is_goal()) return Forecast::either();
        return Forecast::wrong(Symptom::kWrongForm);
      }));
  models.back().in_part =
      tr("Most of your program's answers are right but for their form. The rest show a second "
         "mistake.");
  if (!output.prints_route()) return;
  const auto add = [&](Mistake mistake, const std::string& evidence, Symptom symptom, int needed) {
    models.push_back(near_model(
        mistake, evidence,
        [=](const Example& e) {
          if (e.status == Status::kUnreachable) return Forecast::right();
          if (e.figure < 2 || e.has_costs) return Forecast::either();
          return needed == 0 ? Forecast::wrong(symptom) : Forecast::either(symptom);
        },
        needed));
    if (needed == 0)
      models.back().in_part = sentences(
          {evidence, tr("It does so on most inputs, and the rest show a second mistake.")});
  };
  // A list of moves can read the same both ways, so that model is loose.
  add(Mistake::kPathReversed,
      tr("Your program prints a shortest route from its end to its beginning."), Symptom::kReversed,
      output.route()->of_states ? 0 : 4);
  add(Mistake::kPathEndMissing,
      tr("Your program prints a shortest route without its first or its last entry."),
      Symptom::kEndMissing, 0);
  add(Mistake::kAxesSwapped,
      tr("Your program prints a shortest route with rows and columns exchanged."),
      Symptom::kTransposed, 4);
  add(Mistake::kWrongBounds, tr("Your program prints routes that leave the board."),
      Symptom::kLeavesTheBoard, 2);
}

std::vector<std::string> move_labels(Solver& solver, std::span<const Example> pool) {
  std::set<std::string> labels;
  for (std::size_t i = 0; i < pool.size(); i += 1 + pool.size() / 24) {
    if (!pool[i].shape.near) continue;
    const Problem problem = solver.bind(pool[i].input);
    for (const State state : solver.explore(*problem.space, problem.query.starts, 2).states) {
      for (const Move& move : named_moves(*problem.space, state)) labels.insert(move.label);
    }
  }
  labels.erase("");
  return {labels.begin(), labels.end()};
}

bool costs_are_zero_or_one(Solver& solver, std::span<const Example> pool) {
  for (std::size_t i = 0; i < pool.size(); i += 1 + pool.size() / 24) {
    if (pool[i].shape.whole && Reach(solver.bind(pool[i].input)).has_costs_above_one())
      return false;
  }
  return true;
}

}  // namespace

std::vector<Model> make_models(Solver& solver, std::span<const Example> pool, Variety variety) {
  const Layout& layout = solver.layout();
  const judge::Output& output = layout.declaration.output;
  const auto has_costs = [](const Example& example) { return example.has_costs; };
  const auto costed = std::find_if(pool.begin(), pool.end(), has_costs);
  const bool by_steps = costed == pool.end();
  const Ask ask = layout.ask();
  const bool measures = ask != Ask::kRegions && ask != Ask::kRouteCounts;
  std::vector<Model> models;
  add_special_case_models(models);
  if (output.number() != nullptr || (output.explored && layout.prints_one_number())) {
    add_counting_models(by_steps && ask == Ask::kRoute, models);
  }
  if (by_steps && measures) {
    add_revisiting_models(models);
    add_exploding_models(models);
  }
  if (by_steps && ask == Ask::kRoute) add_overflow_models(models);
  add_printing_models(output, models);
  const std::vector<std::string> labels = move_labels(solver, pool);
  const Problem typical = solver.bind((by_steps ? pool.front() : *costed).input);
  add_move_models(layout, typical, labels, models);
  add_board_models(layout, typical, models);
  add_edge_list_models(solver, pool, models);
  if (variety == Variety::kEnoughToName && ask == Ask::kRoute)
    add_pruning_models(layout, typical, models);
  if (by_steps && ask == Ask::kRoute && output.found)
    add_order_models(typical, labels, variety, models);
  if (by_steps && measures && ask != Ask::kRoute) models.push_back(deep_table_model());
  if (!by_steps && measures) add_cost_models(layout, costs_are_zero_or_one(solver, pool), models);
  if (measures && layout.start.several) models.push_back(starts_in_turn_model());
  if (ask == Ask::kRouteCounts) add_route_count_models(models);
  // No model says what a program does with nowhere to start.
  for (Model& model : models) {
    model.forecast = [own = std::move(model.forecast)](const Example& example,
                                                       const Problem& problem) {
      const bool lacks_a_start = problem.query.starts.empty() && problem.query.ask != Ask::kRegions;
      return lacks_a_start ? Forecast::either() : own(example, problem);
    };
  }
  return models;
}

}  // namespace lab::grading
