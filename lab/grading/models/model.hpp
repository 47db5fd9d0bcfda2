// A model of a mistake says what a program with that mistake does on an example. The suite looks
// for examples on which a model is wrong; diagnosis looks for the model that a program follows.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "grading/cases/solver.hpp"
#include "grading/mistake.hpp"

namespace lab::grading {

// What can be seen in a run that went wrong.
enum class Symptom {
  kAny,
  kFigure,       // a well-formed answer with a number in the forecast's range
  kOverFloor,    // the same, and any route that it prints keeps off the walls
  kCountOnly,    // the same, and any route that it prints is right
  kLongerRoute,  // the same, and any route that it prints is legal
  kNoRoute,      // it says that there is none
  kNoFigure,     // it says that there is none, or gives no answer at all
  kCrash,
  kRunsAway,  // out of time or memory
  kNoCrash,
  kNotMisspelt,     // anything but the right words misspelt
  kBetween,         // the words of `least`, with each number at least that, and at most `most`'s
  kWrongForm,       // the right answer, in another form
  kReversed,        // a shortest route, backwards
  kEndMissing,      // a shortest route, less an end
  kTransposed,      // a shortest route, with rows and columns exchanged
  kLeavesTheBoard,  // a route that does
};

struct Forecast {
  enum class Stance { kRight, kWrong, kEither };

  Stance stance = Stance::kRight;
  Symptom symptom = Symptom::kAny;  // if it is wrong
  std::int64_t low = 0, high = 0, stride = 1;
  std::string least, most;  // outputs; without `most`, a number may be any higher

  static Forecast right() { return {}; }
  static Forecast wrong(Symptom symptom = Symptom::kAny) { return {Stance::kWrong, symptom}; }
  static Forecast either(Symptom symptom = Symptom::kAny) { return {Stance::kEither, symptom}; }
};

// How a program did on an example.
struct Sighting {
  const Example* example = nullptr;
  bool right = false;
  std::optional<std::int64_t> figure;  // the number that it answered
};

struct Model {
  Mistake mistake;
  std::string evidence;  // a sentence
  std::function<Forecast(const Example&, const Problem&)> forecast;

  // A loose model covers a whole family of programs, so it says only where they may go wrong. It
  // needs this many failures, and gives way to an exact model. 0 for an exact one.
  int failures_needed = 0;
  // If set, a further condition on all that was seen.
  std::function<bool(std::span<const Sighting>)> is_supported;
  // If set, a change to a failing case that keeps its answer, and must make the program pass.
  std::function<std::optional<CaseInput>(const Example&, const Problem&)> cure;
  // If set, the evidence for naming it beside a second mistake, which spoils other inputs.
  std::string in_part;

  bool is_loose() const { return failures_needed > 0; }
};

// To recognise a program takes its own variant of a mistake; to catch it, a similar one will do.
enum class Variety { kEnoughToCatch, kEnoughToName };

// Every model that the problem has room for.
std::vector<Model> make_models(Solver& solver, std::span<const Example> pool, Variety variety);

// The parts of that list. `typical` is a case of the problem, and `labels` name its rule's moves.
void add_move_models(const Layout& layout, const Problem& typical,
                     const std::vector<std::string>& labels, std::vector<Model>& models);
void add_board_models(const Layout& layout, const Problem& typical, std::vector<Model>& models);
void add_pruning_models(const Layout& layout, const Problem& typical, std::vector<Model>& models);
void add_order_models(const Problem& typical, const std::vector<std::string>& labels,
                      Variety variety, std::vector<Model>& models);
void add_cost_models(const Layout& layout, bool costs_are_zero_or_one, std::vector<Model>& models);
void add_edge_list_models(Solver& solver, std::span<const Example> pool,
                          std::vector<Model>& models);
void add_route_count_models(std::vector<Model>& models);
Model deep_table_model();
Model starts_in_turn_model();

}  // namespace lab::grading
