// Picks the command by the first word, and turns each kind of failure into its exit status.
#include <algorithm>
#include <csignal>
#include <new>

#include "cli/command.hpp"
#include "core/message.hpp"
#include "language/language.hpp"
#include "language/locale.hpp"
#include "system/console.hpp"
#include "text/error.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"
#include "views/terminal.hpp"

namespace lab::cli {
namespace {

constexpr int kHelpWidth = 80;

std::vector<Command> commands() {
  return {
      run_command(),   solve_command(),  list_command(),      new_command(),
      check_command(), bench_command(),  show_command(),      audit_command(),
      grade_command(), export_command(), autograde_command(),
  };
}

// Two columns, as help2man expects them.
std::string help_row(const std::string& term, const std::string& text, int column) {
  return wrap_prose(text, pad_right("  " + term + "  ", column), kHelpWidth);
}

std::vector<std::string> language_codes() {
  std::vector<std::string> codes = {"en"};
  for (const Catalogue& catalogue : catalogues()) codes.push_back(catalogue.code);
  return codes;
}

std::string language_help() {
  return tr("The language to speak: {codes} (default: the locale's).",
            {{"codes", listed_with_or(language_codes())}});
}

std::string overview() {
  std::string text =
      tr("Usage: bfslab COMMAND [ARGUMENT...]") + "\n\n" +
      wrap_prose(tr("A lab for learning and teaching breadth-first search. A SCENARIO is a YAML "
                    "file or the name of a bundled one. 'bfslab COMMAND --help' lists a command's "
                    "options."),
                 "", kHelpWidth) +
      "\n" + tr("Commands:") + "\n";
  for (const Command& command : commands()) text += help_row(command.name, tr(command.summary), 13);
  return text + "\n" + tr("Options:") + "\n" + help_row("--lang CODE", language_help(), 15) +
         help_row("--help", tr("Show this text."), 15) +
         help_row("--version", tr("Show the version."), 15) + "\n" + tr("Exit status:") + "\n" +
         help_row("0", tr("Everything holds. An unreachable goal is an answer."), 5) +
         help_row("1", tr("A check failed."), 5) + help_row("2", tr("Bad input or usage."), 5) +
         help_row("3", tr("A search reached --max-states or ran out of memory."), 5) + "\n" +
         tr("Example:") + "\n  bfslab run poj3984\n";
}

std::string help(const Command& command) {
  constexpr int kColumn = 22;
  std::string text = tr("Usage: bfslab {command} [OPTION...]",
                        {{"command", command.name + " " + command.operands}}) +
                     "\n\n" + wrap_prose(tr(command.summary), "", kHelpWidth) + "\n" +
                     tr("Options:") + "\n";
  for (const Option& option : command.options) {
    text += help_row("--" + option.name + (option.value.empty() ? "" : " " + option.value),
                     tr(option.help), kColumn);
  }
  return text + help_row("--lang CODE", language_help(), kColumn) +
         help_row("--help", tr("Show this text."), kColumn) + "\n" + tr("Example:") + "\n  " +
         command.example + "\n";
}

Command find_command(const std::string& typed) {
  std::vector<std::string> names;
  for (Command& command : commands()) {
    if (command.name == lowercase(typed)) return std::move(command);
    names.push_back(command.name);
  }
  if (typed.starts_with('-')) {
    throw UsageError(tr("unknown option {name}", {{"name", in_quotes(typed)}}) +
                     did_you_mean(typed, {"--help", "--version", "--lang"}));
  }
  if (contains(typed, '.')) {
    throw UsageError(
        tr("a command comes first; did you mean 'bfslab run {file}'?", {{"file", typed}}));
  }
  throw UsageError(tr("unknown command {name}", {{"name", in_quotes(typed)}}) +
                   did_you_mean(typed, names));
}

// Takes --lang out of the words before the rest are parsed, so that it holds for their errors too.
// The last one counts, so that an alias can be overridden.
void take_language(std::vector<std::string>& words) {
  choose_language_of_locale();
  for (auto word = words.begin(); word != words.end() && *word != "--";) {
    const bool joined = word->starts_with("--lang=");
    if (!joined && *word != "--lang") {
      ++word;
      continue;
    }
    const auto next = joined || word + 1 == words.end() ? word + 1 : word + 2;
    const std::string wish = joined             ? word->substr(word->find('=') + 1)
                             : next == word + 2 ? word[1]
                                                : "";
    const SpokenLanguage before = spoken_language();
    if (!choose_language(wish)) {
      spoken_language() = before;
      throw UsageError(
          tr("--lang takes {codes}, not {value}",
             {{"codes", listed_with_or(language_codes())}, {"value", in_quotes(wish)}}));
    }
    word = words.erase(word, next);
  }
}

// `invoked` grows by the command's name once that is known.
ExitStatus dispatch(std::vector<std::string> words, std::string& invoked) {
  take_language(words);
  if (words.empty()) {
    print_error(overview());
    return kBadInput;
  }
  if (words[0] == "--version") {
    print("bfslab " BFSLAB_VERSION "\n");
    return kHolds;
  }
  if (words[0] == "--help" || words[0] == "-h" || words[0] == "help") {
    print(words.size() > 1 ? help(find_command(words[1])) : overview());
    return kHolds;
  }
  const Command command = find_command(words[0]);
  invoked += " " + command.name;
  const Arguments arguments = parse_arguments(command, {words.begin() + 1, words.end()});
  if (!arguments.has("help")) return command.run(arguments);
  print(help(command));
  return kHolds;
}

}  // namespace
}  // namespace lab::cli

int main(int argc, char** argv) {
  using namespace lab;
  std::signal(SIGPIPE, SIG_DFL);  // a closed pipe ends us quietly, even if our parent ignores it
  std::signal(SIGXFSZ, SIG_IGN);  // a file size limit is then a failed write, which we clean up
  std::string invoked = "bfslab";
  try {
    const cli::ExitStatus status = cli::dispatch({argv + 1, argv + argc}, invoked);
    flush_output();
    return status;
  } catch (const cli::UsageError& error) {
    print_error(invoked + ": " + error.what() + "\n" +
                tr("Try '{command} --help'.", {{"command", invoked}}) + "\n");
  } catch (const InputError& error) {
    print_error(std::string(error.what()) + "\n");
  } catch (const std::bad_alloc&) {
    print_error("bfslab: " + tr("out of memory; for a search, lower --max-states or --max-depth") +
                "\n");
    return cli::kLimitReached;
  } catch (const std::exception& error) {
    print_error(std::string("bfslab: ") + error.what() + "\n");
  }
  return cli::kBadInput;
}
