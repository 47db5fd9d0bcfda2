#include "judge/answer_writer.hpp"

#include "core/message.hpp"
#include "text/strings.hpp"

namespace lab::judge {
namespace {

std::string why_no_template(const Query& query, Status outcome) {
  if (outcome == Status::kUnreachable && !query.goal) {
    return tr(
        "this case has a place that cannot be reached, but the problem promises none, so it has "
        "no output for that ('unreachable' under 'output')");
  }
  if (outcome == Status::kUnreachable) {
    return tr(
        "this case has no route to the goal, but the problem promises one, so it has no output "
        "for that ('unreachable' under 'output')");
  }
  return outcome == Status::kFound
             ? tr("this case has a goal, but 'output' has no 'found'")
             : tr("this case has no goal; mark one, or give 'output' an 'explored'");
}

std::uint64_t case_number(const Question& question, const CaseInput& input, std::uint64_t number) {
  return question.declaration.queries ? input.position.set : number;
}

std::string fixed_texts(const Template& pieces, const Question& question, const CaseInput& input,
                        std::uint64_t number) {
  std::string text;
  for (const Piece& piece : pieces) text += fixed_text(piece, question, input, number);
  return text;
}

}  // namespace

std::string fixed_text(const Piece& piece, const Question& question, const CaseInput& input,
                       std::uint64_t number) {
  if (piece.placeholder.empty()) return piece.text;
  if (piece.placeholder == "case")
    return piece.padded(std::to_string(case_number(question, input, number)));
  const auto field = input.fields.find(piece.placeholder);
  if (field == input.fields.end()) {
    return piece.padded(
        std::to_string(piece.placeholder == "query" ? input.position.query : number));
  }
  std::vector<std::string> words;
  for (const Value& value : field->second.items) {
    words.push_back(spell(question.declaration, question.space.board().origin, value));
  }
  if (const auto& numbers = field->second.numbers) {
    for (const std::int64_t one : *numbers) words.push_back(std::to_string(one));
  }
  return piece.padded(join(words, " "));
}

std::string text_before(const Question& question, const CaseInput& input, std::uint64_t number) {
  const Output& output = question.declaration.output;
  if (input.position.query > 1) return "";
  return (case_number(question, input, number) > 1 ? output.between_cases : "") +
         fixed_texts(output.heading, question, input, number);
}

std::string text_after(const Question& question, const CaseInput& input, std::uint64_t number) {
  if (!input.position.last) return "";
  return fixed_texts(question.declaration.output.footer, question, input, number);
}

std::string write_answer(const Question& question, const CaseInput& input, std::uint64_t number,
                         const Result& result, std::vector<ListAnswer::Mark>* marks) {
  const Output& output = question.declaration.output;
  const bool is_idle =
      output.no_targets && result.summary && result.summary->reached + result.summary->missed == 0;
  const std::optional<Template>& pieces =
      is_idle ? output.no_targets : output.template_for(result.status, result.steps == 0U);
  if (!pieces) throw InputError(input.where, why_no_template(question.query, result.status));
  std::string text = text_before(question, input, number);
  try {
    for (const Piece& piece : *pieces) {
      if (piece.answer == nullptr) {
        text += fixed_text(piece, question, input, number);
      } else if (!serves(question.query.ask, *piece.answer)) {
        throw NoWordError("this case asks for " + in_quotes(name_of(question.query.ask)) +
                          ", so it has no {" + piece.placeholder + "}");
      } else if (const ListAnswer* list = piece.list()) {
        list->append(question, result, text, marks);
      } else {
        text += piece.padded(piece.answer->print(question, result));
      }
    }
  } catch (const NoWordError& error) {
    throw InputError(input.where, error.what(), "");
  }
  text += text_after(question, input, number);
  return text;
}

}  // namespace lab::judge
