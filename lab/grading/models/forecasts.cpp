#include "grading/models/forecasts.hpp"

#include "grading/explain/tokens.hpp"
#include "judge/answer_writer.hpp"

namespace lab::grading {
namespace {

using Stance = Forecast::Stance;

Forecast forecast_figure(const judge::Question& question, const Example& example,
                         const Result& least, const Result& most) {
  if (least.status == Status::kUnreachable) {
    if (example.status == least.status) return Forecast::right();
    // Where the problem promises a route, a program may do anything without one.
    return Forecast::wrong(question.declaration.output.unreachable ? Symptom::kNoRoute
                                                                   : Symptom::kAny);
  }
  const std::int64_t low = outcome_of(question, least).figure;
  const std::int64_t high = outcome_of(question, most).figure;
  const bool may_be_right =
      least.status == example.status && low <= example.figure && example.figure <= high;
  return {!may_be_right ? Stance::kWrong
          : low == high ? Stance::kRight
                        : Stance::kEither,
          Symptom::kOverFloor, low, high};
}

}  // namespace

Forecast forecast_between(const judge::Question& question, const Example& example,
                          const Result& least, const Result& most) {
  if (question.query.ask == Ask::kRoute) return forecast_figure(question, example, least, most);
  Forecast forecast{Stance::kEither, Symptom::kBetween};
  try {
    forecast.least = judge::write_answer(question, example.input, 1, least);
    forecast.most =
        &least == &most ? forecast.least : judge::write_answer(question, example.input, 1, most);
  } catch (const InputError&) {  // it meets something that the problem promises not to happen
    return Forecast::wrong();
  }
  if (forecast.least == example.answer && forecast.most == example.answer) return Forecast::right();
  if (!lies_between(example.answer, forecast.least, forecast.most))
    forecast.stance = Stance::kWrong;
  return forecast;
}

Forecast forecast_never_too_low(const Example& example, const Query& query) {
  if (query.ask != Ask::kRoute)
    return {.stance = Stance::kEither, .symptom = Symptom::kBetween, .least = example.answer};
  if (example.status == Status::kUnreachable) return Forecast::right();
  return {Stance::kEither, Symptom::kFigure, example.figure + 1, INT64_MAX};
}

Forecast forecast_search(const judge::Declaration& declaration, const Example& example,
                         const StateSpace& space, Query query, bool has_other_moves) {
  query.max_states = 4 * example.shape.pops_most + 400;
  query.wants_path = query.ask != Ask::kRoute;
  const Result result = make_queue_engine()->search(space, query);
  if (result.status == Status::kLimit) {
    const bool past_the_goal = example.found() && query.ask == Ask::kRoute && !example.has_costs &&
                               std::ssize(result.layers) > example.figure;
    return past_the_goal ? Forecast::wrong() : Forecast::either();
  }
  Forecast forecast = forecast_between({declaration, space, query}, example, result, result);
  if (forecast.stance == Stance::kRight && example.found() && has_other_moves &&
      declaration.output.prints_route()) {
    forecast.stance = Stance::kEither;
  }
  return forecast;
}

}  // namespace lab::grading
