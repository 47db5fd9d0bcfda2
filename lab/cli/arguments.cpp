// The only code that sees Boost.Program_options. It splits the words; values stay text until a
// command asks for them, since the library would read -1 into an unsigned without a murmur.
#include <algorithm>
#include <boost/program_options.hpp>

#include "cli/command.hpp"
#include "core/message.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace lab::cli {
namespace {

namespace po = boost::program_options;

[[noreturn]] void refuse_option(const Command& command, const std::string& typed) {
  std::vector<std::string> names = {"--help", "--lang"};
  for (const Option& option : command.options) names.push_back("--" + option.name);
  const std::string name = typed.substr(0, typed.find('='));
  const std::string bare = name.substr(std::min(name.find_first_not_of('-'), name.size()));
  throw UsageError(tr("unknown option {name}", {{"name", in_quotes(name)}}) +
                   did_you_mean("--" + bare, names));
}

std::vector<po::option> split_words(const Command& command, const std::vector<std::string>& words) {
  po::options_description known;
  for (const Option& option : command.options) {
    if (option.value.empty()) {
      known.add_options()(option.name.c_str(), "");
    } else {
      known.add_options()(option.name.c_str(), po::value<std::string>(), "");
    }
  }
  // No short options, so that -3 can be a state; and no guessing, which a new option would break.
  namespace style = po::command_line_style;
  try {
    return po::command_line_parser(words)
        .options(known)
        .style(style::allow_long | style::long_allow_adjacent | style::long_allow_next)
        .run()
        .options;
  } catch (const po::unknown_option& error) {
    refuse_option(command, error.get_option_name());
  } catch (const po::invalid_command_line_syntax& error) {
    throw UsageError(
        error.kind() == po::invalid_syntax::extra_parameter
            ? tr("option '{name}' does not take any arguments", {{"name", error.get_option_name()}})
            : tr("the required argument for option '{name}' is missing",
                 {{"name", error.get_option_name()}}));
  } catch (const po::error& error) {
    throw UsageError(error.what());
  }
}

void check_operands(const Command& command, const std::vector<std::string>& operands) {
  const std::vector<std::string_view> names = split(command.operands, " ");
  if (operands.size() < names.size() && !names[operands.size()].starts_with('[')) {
    throw UsageError(tr(
        "{operand} is missing, as in: {example}",
        {{"operand", split(names[operands.size()], ".").front()}, {"example", command.example}}));
  }
  if (operands.size() > names.size() && !command.operands.ends_with("...")) {
    throw UsageError(
        tr("{word} is one argument too many", {{"word", in_quotes(operands[names.size()])}}));
  }
}

}  // namespace

std::vector<std::string> Arguments::values(const std::string& name) const {
  return has(name) ? options.at(name) : std::vector<std::string>();
}

std::optional<std::string> Arguments::value(const std::string& name) const {
  return has(name) ? std::optional(options.at(name).front()) : std::nullopt;
}

std::optional<std::int64_t> Arguments::integer(const std::string& name, std::int64_t low,
                                               std::int64_t high) const {
  if (!has(name)) return std::nullopt;
  return read_integer(*value(name), Where::named("--" + name), tr_later("the value"), low, high);
}

Arguments parse_arguments(const Command& command, std::vector<std::string> words) {
  const auto end_of_options = std::find(words.begin(), words.end(), "--");
  if (std::any_of(words.begin(), end_of_options,
                  [](const auto& w) { return w == "--help" || w == "-h"; })) {
    return {.options = {{"help", {}}}};
  }
  const std::vector<std::string> literal(end_of_options + (end_of_options != words.end() ? 1 : 0),
                                         words.end());
  words.erase(end_of_options, words.end());

  Arguments arguments;
  for (const po::option& given : split_words(command, words)) {
    const std::string value = given.value.empty() ? "" : given.value.front();
    if (given.string_key.empty()) {
      if (value.size() > 1 && value.starts_with('-')) refuse_option(command, value);
      arguments.operands.push_back(value);
      continue;
    }
    const Option& option =
        *std::find_if(command.options.begin(), command.options.end(),
                      [&](const Option& o) { return o.name == given.string_key; });
    if (value.starts_with("--") && given.original_tokens.size() > 1) {
      throw UsageError(tr("--{option} needs its {value} before {next}",
                          {{"option", option.name}, {"value", option.value}, {"next", value}}));
    }
    if (arguments.has(option.name) && !option.repeatable && !option.value.empty()) {
      throw UsageError(tr("--{option} is given twice", {{"option", option.name}}));
    }
    arguments.options[option.name].push_back(value);
  }
  arguments.operands.insert(arguments.operands.end(), literal.begin(), literal.end());
  check_operands(command, arguments.operands);
  return arguments;
}

}  // namespace lab::cli
