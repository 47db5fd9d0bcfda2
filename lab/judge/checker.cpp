#include "judge/checker.hpp"

#include <algorithm>

#include "core/message.hpp"
#include "judge/answer_writer.hpp"
#include "judge/input_reader.hpp"
#include "scenario/binder.hpp"
#include "text/strings.hpp"

namespace lab::judge {
namespace {

// By what is expected, and then by OutputCursor::Found.
constexpr const char* kDifferences[3][4] = {
    {"", "", tr_later("expected nothing more, but found an empty line"),
     tr_later("expected nothing more, but found {found}")},
    {tr_later("expected an empty line, but there is no output"),
     tr_later("expected an empty line, but the output has ended"), "",
     tr_later("expected an empty line, but found {found}")},
    {tr_later("expected {expected}, but there is no output"),
     tr_later("expected {expected}, but the output has ended"),
     tr_later("expected {expected}, but found an empty line"),
     tr_later("expected {expected}, but found {found}")}};

// Compares the texts from the given places, which stand at the same point of an answer.
Check first_difference(const OutputCursor& right, std::size_t right_at, OutputCursor printed,
                       std::size_t printed_at) {
  const auto [expected, found] =
      std::mismatch(right.text.begin() + right_at, right.text.end(),
                    printed.text.begin() + printed_at, printed.text.end());
  const bool ended = expected == right.text.end();
  const std::string_view wanted = ended ? "" : right.line_at(expected - right.text.begin());
  const std::size_t at = found - printed.text.begin();
  const char* form = kDifferences[ended ? 0 : wanted.empty() ? 1 : 2][printed.found_at(at)];
  printed.note_fault(
      at, tr(form, {{"expected", in_quotes(wanted)}, {"found", in_quotes(printed.line_at(at))}}));
  return {false, printed.fault};
}

// Reads one case's answer by a template.
struct AnswerReader {
  const Question& question;
  const CaseInput& input;
  std::uint64_t number;

  // Each answer must be the one in `values`; where those are empty, they are filled in.
  bool take(const Template& pieces, OutputCursor& at, std::vector<std::string>& values) const {
    const bool learns = values.empty();
    values.resize(pieces.size());
    // Cheapest routes may differ in length, so the steps are those of the one that is printed.
    const bool own_steps = question.counts_costs() && question.declaration.output.prints_route();
    std::vector<std::pair<const NumberAnswer*, std::string>> lengths;
    if (!at.take(text_before(question, input, number))) return false;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      const Answer* answer = pieces[i].answer;
      if (answer == nullptr) {
        if (!at.take(fixed_text(pieces[i], question, input, number))) return false;
        continue;
      }
      if (pieces[i].width > 0) at.skip_blanks();
      const std::size_t start = at.position;
      const std::optional<std::string> value = answer->parse(question, at);
      if (pieces[i].width < 0) at.skip_blanks();
      if (!value) return false;
      if (own_steps && (answer == &kStepsAnswer || answer == &kCellsAnswer)) {
        lengths.emplace_back(pieces[i].number(), *value);
        continue;
      }
      if (learns) values[i] = *value;
      if (*value == values[i]) continue;
      const std::string cause = answer->explain(values[i], *value);
      if (!cause.empty()) at.note_fault(start, cause);
      return false;
    }
    for (const auto& [answer, printed] : lengths) {
      if (printed == std::to_string(at.route_steps + answer->offset)) continue;
      at.note_fault(
          at.position - 1,
          tr_n("the route takes {n} step, which does not fit the {printed} that is printed",
               "the route takes {n} steps, which does not fit the {printed} that is printed",
               at.route_steps, {{"printed", printed}}));
      return false;
    }
    return at.take(text_after(question, input, number));
  }

  // The template that the reference answer follows, and its values.
  const Template& take_reference(OutputCursor& at, std::vector<std::string>& values) const {
    const Output& output = question.declaration.output;
    const std::vector<State>& starts = question.query.starts;
    const bool no_steps = std::any_of(starts.begin(), starts.end(), [&](State state) {
      return question.query.is_goal(question.space, state);
    });
    const std::size_t start = at.position;
    for (const Status outcome : {Status::kFound, Status::kUnreachable, Status::kExplored}) {
      const std::optional<Template>& pieces = output.template_for(outcome, no_steps);
      if (!pieces || question.query.goal.has_value() == (outcome == Status::kExplored)) continue;
      at.position = start;
      values.clear();
      if (take(*pieces, at, values)) return *pieces;
    }
    throw InputError(Where::named("the reference answer"),
                     "it does not answer case " + std::to_string(number) + " of the input");
  }
};

}  // namespace

std::string tidied(std::string_view text) {
  std::string tidy;
  tidy.reserve(text.size() + 1);
  const auto end_line = [&] {
    while (!tidy.empty() && (tidy.back() == ' ' || tidy.back() == '\t')) tidy.pop_back();
    tidy += '\n';
  };
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '\n' && text[at] != '\r') {
      tidy += text[at];
    } else if (text.substr(at, 2) != "\r\n") {
      end_line();
    }
  }
  end_line();
  const std::size_t last = tidy.find_last_not_of('\n');
  tidy.resize(last == std::string::npos ? 0 : last + 2);
  return tidy;
}

Check check_output(const Declaration& declaration, const Case& base,
                   const std::shared_ptr<const Rule>& rule, std::string_view input,
                   std::string_view answer, std::string_view output) {
  const std::string right = tidied(answer), printed = tidied(output);
  if (right == printed) return {};
  const Output& form = declaration.output;
  OutputCursor reference{right}, candidate{printed};
  if (!form.prints_route()) return first_difference(reference, 0, candidate, 0);

  InputReader cases(declaration, *base.setting, bytes_of(input), "input");
  Binder binder(rule);
  Case latest;
  for (std::uint64_t number = 1; const CaseInput* one = cases.next_packed(); ++number) {
    latest = to_case(declaration, base, *one, &latest);
    const Problem problem = binder.bind(latest);
    const Question question{declaration, *problem.space, problem.query};
    const AnswerReader reader{question, *one, number};
    const std::size_t right_at = reference.position, printed_at = candidate.position;
    std::vector<std::string> values;
    if (reader.take(reader.take_reference(reference, values), candidate, values)) continue;
    if (!candidate.fault.empty()) return {false, candidate.fault};
    return first_difference(reference, right_at, candidate, printed_at);
  }
  if (candidate.position < printed.size()) {
    return first_difference(reference, right.size(), candidate, candidate.position);
  }
  if (!form.first_route) return {};
  return {false,
          tr("{difference}; that route is a shortest one, but not the first in the order of moves",
             {{"difference", first_difference(reference, 0, candidate, 0).reason}})};
}

}  // namespace lab::judge
