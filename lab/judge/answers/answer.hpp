// A kind of answer, such as {steps} or {path}: all that the lab knows about it is in one object.
// A new kind is a file in this folder, and a line in the list in answer.cpp.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/query.hpp"
#include "judge/declaration.hpp"
#include "judge/output_cursor.hpp"

namespace lab::judge {

// One case, as an answer sees it.
struct Question {
  const Declaration& declaration;
  const StateSpace& space;
  const Query& query;

  bool counts_costs() const { return query.uses_costs() && space.facts().has_costs; }
};

// The result holds something that the problem promises not to happen. write_answer adds where.
struct NoWordError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

class Answer {
 public:
  struct Facts {
    std::string_view name;     // of its placeholder
    Status outcome;            // whose template may hold it
    std::string_view meaning;  // a message, in which {start} is "the start" or "the nearest start"
    // Older scenarios may use the name for a value of their input, which then keeps it.
    bool yields_to_a_field = false;
    Ask ask = Ask::kRoute;  // that a case needs for it; kRoute if any from a start will do
    std::string_view meaning_for_targets = {};  // if it differs where only they are asked about
  };

  explicit Answer(Facts given) : facts(given) {}
  virtual ~Answer() = default;

  virtual std::string print(const Question& question, const Result& result) const = 0;
  // Takes someone's answer from the cursor, and gives what all right ones have in common. Nothing
  // when the text is no answer of this kind; the cursor may then say why.
  virtual std::optional<std::string> parse(const Question& question, OutputCursor& at) const = 0;
  // Why a parsed answer is not the right one. Empty if the two texts say it best themselves.
  virtual std::string explain(const std::string& /*right*/, const std::string& /*found*/) const {
    return "";
  }

  const Facts facts;
};

// One whole number: a figure of the search, plus a constant.
class NumberAnswer : public Answer {
 public:
  using Figure = std::uint64_t (*)(const Result&);
  NumberAnswer(Facts given, Figure figure_of, int added = 0)
      : Answer(given), figure(figure_of), offset(added) {}

  std::string print(const Question& question, const Result& result) const override;
  std::optional<std::string> parse(const Question& question, OutputCursor& at) const override;

  const Figure figure;
  const int offset;
};

// A shortest route, as its states or as its moves. Any one is right that is legal and as long.
class RouteAnswer : public Answer {
 public:
  RouteAnswer(Facts given, bool states) : Answer(given), of_states(states) {}

  std::string print(const Question& question, const Result& result) const override;
  std::optional<std::string> parse(const Question& question, OutputCursor& at) const override;
  std::string explain(const std::string& right, const std::string& found) const override;

  const ListTemplate& form(const Output& output) const {
    return of_states ? output.path : output.moves;
  }
  // The state that the move leads to, or else its label.
  std::string item(const Declaration& declaration, const StateSpace& space, const Move& move) const;

  const bool of_states;
};

// A number for each place, or for each region.
class ListAnswer : public Answer {
 public:
  // Where the word of a place begins in the printed text.
  struct Mark {
    std::size_t offset;
    Place place;
  };

  ListAnswer(Facts given, bool places) : Answer(given), of_places(places) {}

  // Throws NoWordError for a place that the template has no word for.
  std::string print(const Question& question, const Result& result) const override;
  // The same at the end of `text`. `marks` may be null.
  void append(const Question& question, const Result& result, std::string& text,
              std::vector<Mark>* marks) const;
  // Gives the words, with a blank after each.
  std::optional<std::string> parse(const Question& question, OutputCursor& at) const override;

  const ValuesTemplate& form(const Output& output) const {
    return output.lists.at(std::string(facts.name));
  }

  const bool of_places;  // if not, of regions
};

// The part of a state that {state}, {row}, {col} or {level} prints.
std::string part_of_state(const Declaration& declaration, const StateSpace& space, State state,
                          const std::string& part);

extern const ListAnswer kDistancesAnswer, kRouteCountsAnswer, kLabelsAnswer, kSizesAnswer;
extern const NumberAnswer kReachedAnswer, kMissedAnswer, kTotalAnswer, kRoutesAnswer,
    kRegionsAnswer, kLargestAnswer, kSmallestAnswer;
extern const NumberAnswer kStepsAnswer, kCellsAnswer, kCostAnswer, kVisitedAnswer, kDepthAnswer;
extern const RouteAnswer kPathAnswer, kMovesAnswer;

// Whether a search for that gives what the answer needs.
bool serves(Ask ask, const Answer& answer);

std::span<const Answer* const> all_answers();

}  // namespace lab::judge
