#include "grading/explain/compile_error.hpp"

#include <algorithm>
#include <functional>

#include "grading/explain/location.hpp"
#include "sandbox/outline.hpp"
#include "system/unicode.hpp"
#include "text/lines.hpp"
#include "text/strings.hpp"

namespace lab::grading {
namespace {

// From 1; 0 if there is none.
int first_line_that(const std::string& code,
                    const std::function<bool(std::string_view)>& is_wanted) {
  LineReader reader(code);
  while (const std::optional<std::string_view> line = reader.next()) {
    if (is_wanted(*line)) return reader.number();
  }
  return 0;
}

std::optional<Pattern> prestandard_cpp(const std::string& code) {
  const auto line_with = [&](const std::string& phrase) {
    if (!sandbox::has_phrase(code, phrase)) return 0;
    return first_line_that(
        code, [&](std::string_view line) { return sandbox::has_phrase(line, phrase); });
  };
  const int void_main = line_with("void main(");
  for (const std::string header : {"iostream", "fstream", "iomanip"}) {
    if (const int line = line_with("include <" + header + ".h>")) {
      return Pattern{
          void_main > 0 ? Pattern::Kind::kOldHeaderAndVoidMain : Pattern::Kind::kOldHeader, line,
          void_main, header};
    }
  }
  if (void_main > 0) return Pattern{Pattern::Kind::kVoidMain, 0, void_main};
  return std::nullopt;
}

std::optional<Pattern> cause_of(const sandbox::Runnable& program,
                                const std::optional<Location>& first) {
  using Kind = Pattern::Kind;
  const sandbox::Source& source = program.source();
  if (source.files.empty()) return std::nullopt;
  const std::string &code = source.files[0].bytes, &language = source.language.name;
  const std::string& said = program.compilation().errors;
  if (code.starts_with("\xFF\xFE") || code.starts_with("\xFE\xFF")) return Pattern{Kind::kUtf16};
  // A name in GBK may happen to be UTF-8 too, for other characters.
  const std::string& name = source.main_class;
  const bool at_the_name = first && contains(first->code, name.substr(name.rfind('.') + 1));
  if (!is_utf8(name) || (at_the_name && !std::all_of(name.begin(), name.end(), is_ascii)))
    return Pattern{Kind::kClassName};
  if (language == "python" && !is_utf8(code) &&
      (contains(said, "Unicode") || contains(said, "codec")))
    return Pattern{Kind::kNotUtf8, first_line_that(code, std::not_fn(is_utf8))};
  if (contains(said, "Missing parentheses in call to 'print'")) return Pattern{Kind::kPython2};
  if (language == "c" && sandbox::has_phrase(code, "using namespace std"))
    return Pattern{Kind::kCppAsC};
  if (language == "cpp") {
    if (std::optional<Pattern> old = prestandard_cpp(code)) return old;
  }
  if (contains(said, "undefined reference to `main'") || contains(said, "undefined symbol: main"))
    return Pattern{Kind::kNoMain};
  for (const sandbox::OldHabit& habit : program.old_habits()) {
    using Habit = sandbox::OldHabit::Kind;
    const bool compiles = habit.kind == Habit::kPause || habit.kind == Habit::kInt64Format ||
                          habit.kind == Habit::kNoReturn;
    const bool refused = source.language.old_code == sandbox::OldCode::refused && !compiles;
    if (refused || habit.kind == Habit::kNameClash)
      return Pattern{.kind = Kind::kOldHabit, .habit = habit};
  }
  if (!first) return std::nullopt;
  const std::string_view statement =
      std::string_view(first->code).substr(0, first->code.find("//"));
  bool wide = contains(said, "stray") && !std::all_of(statement.begin(), statement.end(), is_ascii);
  for (const std::string_view sign : characters_of("；，：（）｛｝【】“”‘’！　\u00A0"))
    wide = wide || contains(statement, sign);
  return Pattern{wide ? Kind::kWideSign : Kind::kFirstError, first->line};
}

}  // namespace

void explain_compile_error(const sandbox::Runnable& program, Grade& grade) {
  const sandbox::RunResult& compilation = program.compilation();
  grade.compiler_messages = compilation.errors.empty() ? compilation.reason : compilation.errors;
  // Warnings may come first. Python has one error, and puts its line before the word.
  std::string_view said = grade.compiler_messages;
  if (const std::size_t error = said.find(" error: "); error != std::string_view::npos)
    said.remove_prefix(said.rfind('\n', error) + 1);
  grade.location = first_mention(program.source(), said);
  if (grade.location) grade.location->fault = Location::Fault::kCompileError;
  if (std::optional<Pattern> cause = cause_of(program, grade.location)) grade.patterns = {*cause};
}

}  // namespace lab::grading
