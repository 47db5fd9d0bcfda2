#include <algorithm>

#include "cli/command.hpp"
#include "core/message.hpp"
#include "system/console.hpp"
#include "system/files.hpp"
#include "system/paths.hpp"
#include "system/unicode.hpp"
#include "text/strings.hpp"

namespace lab::cli {
namespace {

// Such a name needs no quoting in a shell and no escape in YAML.
bool is_plain(const std::string& name) {
  const auto allowed = [](char c) {
    return is_letter(c) || is_digit(c) || !is_ascii(c) || contains("-_.+", c);
  };
  return !name.empty() && !contains("-.", name[0]) && printable(name) == name &&
         std::all_of(name.begin(), name.end(), allowed);
}

std::string from_template(const std::string& file, const std::string& name) {
  std::string text = read_bytes(paths::sources() / "lab/sdk/template" / file);
  replace_all(text, "@NAME@", name);
  return text;
}

fs::path folder_named(const std::string& typed) {
  fs::path folder = typed;
  if (!folder.has_filename()) folder = folder.parent_path();
  if (folder.extension() == ".cpp" || folder.extension() == ".yaml") folder.replace_extension();
  if (is_plain(folder.filename().string())) return folder;
  throw UsageError(
      tr("{name} cannot name a rule; use letters, digits, - and _", {{"name", in_quotes(typed)}}));
}

ExitStatus write_new_rule(const Arguments& arguments) {
  const fs::path folder = folder_named(arguments.operands[0]);
  const std::string name = folder.filename().string();
  const std::string rule = folder / (name + ".cpp"), scenario = folder / (name + ".yaml");
  std::error_code error;
  for (const std::string& file : {rule, scenario}) {
    if (!fs::exists(fs::symlink_status(file, error))) continue;
    throw InputError(Where::named(file), tr("this file already exists; choose another name"));
  }
  fs::create_directories(folder, error);
  if (error) throw InputError(Where::named(folder), "cannot make the folder: " + error.message());

  write_file(rule, from_template("rule.cpp", name));
  try {
    write_file(scenario, from_template("scenario.yaml", name));
  } catch (const InputError&) {
    fs::remove(rule, error);  // so that the same command can be tried again
    throw;
  }
  print(
      printable(tr("Wrote {rule} and {scenario}. Next:", {{"rule", rule}, {"scenario", scenario}}) +
                "\n  bfslab run " + scenario + "\n"));
  return kHolds;
}

}  // namespace

Command new_command() {
  return {
      "new",
      "NAME",
      tr_later(
          "Write NAME/NAME.cpp and NAME/NAME.yaml: a working rule, and a scenario that uses it."),
      {},
      "bfslab new camel",
      write_new_rule};
}

}  // namespace lab::cli
