// Prints a result by a declaration's templates.
#pragma once

#include <string>

#include "judge/answers/answer.hpp"
#include "judge/case_input.hpp"

namespace lab::judge {

// The answer to case `number` (from 1), with what stands before and after it. Throws InputError, at
// the case, for an outcome that the problem promises not to happen. `marks` gets a table's places.
std::string write_answer(const Question& question, const CaseInput& input, std::uint64_t number,
                         const Result& result, std::vector<ListAnswer::Mark>* marks = nullptr);

// Before a case's first answer: `between_cases` and the heading. After its last: the footer.
std::string text_before(const Question& question, const CaseInput& input, std::uint64_t number);
std::string text_after(const Question& question, const CaseInput& input, std::uint64_t number);

// A piece that is the same whatever the search finds: text, the case's number, or a field's values.
std::string fixed_text(const Piece& piece, const Question& question, const CaseInput& input,
                       std::uint64_t number);

}  // namespace lab::judge
