#include "sandbox/sandbox.hpp"

#include <algorithm>
#include <mutex>
#include <optional>
#include <stdexcept>
#include <utility>

#include "core/message.hpp"
#include "sandbox/isolation.hpp"
#include "system/unicode.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace lab::sandbox {
namespace {

// What a command's placeholders stand for.
struct Names {
  std::vector<std::pair<std::string, std::string>> words;
  Command sources;
};

// Under a name that no submitted source has.
constexpr const char* kProgram = "/.program";
constexpr const char* kCheckedProgram = "/.checked";

Names names_for(const Source& source, const std::string& box, const char* program) {
  Names names;
  bool utf8 = true;
  for (const SourceFile& file : source.files) {
    const bool like_option = file.name.starts_with('-') || file.name.starts_with('@');
    if (file.compiled) names.sources.push_back((like_option ? "./" : "") + file.name);
    utf8 = utf8 && is_utf8(file.bytes);
  }
  names.words = {{"{main}", box + "/" + source.files.at(0).name},
                 {"{program}", box + program},
                 {"{folder}", box},
                 {"{class}", source.main_class},
                 {"{encoding}", utf8 ? "UTF-8" : "ISO-8859-1"}};
  return names;
}

Command fill_in(const Command& pattern, Names names, std::size_t memory_bytes) {
  names.words.emplace_back("{memory}",
                           std::to_string(std::max<std::size_t>(memory_bytes / kMebibyte, 8)));
  Command command;
  for (std::string word : pattern) {
    if (word == "{sources}") {
      command.insert(command.end(), names.sources.begin(), names.sources.end());
      continue;
    }
    for (std::size_t at = word.find('{'); at != std::string::npos; at = word.find('{', at)) {
      const auto name =
          std::find_if(names.words.begin(), names.words.end(), [&](const auto& entry) {
            return word.compare(at, entry.first.size(), entry.first) == 0;
          });
      if (name != names.words.end()) word.replace(at, name->first.size(), name->second);
      at += name != names.words.end() ? name->second.size() : 1;
    }
    command.push_back(word);
  }
  return command;
}

// Messages then read the same wherever, and under whatever names, the submission was built.
void restore_names(std::string& text, const Source& source, const std::string& box) {
  replace_all(text, box + "/", "");
  // In two steps, since one file's own name may be what another was built as.
  const auto mark = [](std::size_t i) { return '\x1f' + std::to_string(i) + '\x1f'; };
  for (std::size_t i = 0; i < source.files.size(); ++i) {
    const SourceFile& file = source.files[i];
    if (file.own_name.empty() || file.own_name == file.name) continue;
    for (const char* after : {":", "\""}) replace_all(text, file.name + after, mark(i) + after);
    // Java's traces leave out the folder.
    replace_all(text, "(" + file.name.substr(file.name.rfind('/') + 1) + ":", "(" + mark(i) + ":");
  }
  for (std::size_t i = 0; i < source.files.size(); ++i)
    replace_all(text, mark(i), source.files[i].own_name);
}

}  // namespace

struct Program::State {
  State(const std::shared_ptr<const MachineSetup>& machine, Source its_source, const Limits& limits)
      : runner(machine), source(std::move(its_source)), compile_limits(limits) {}

  RunResult execute(Stage stage, const Command& pattern, const Names& names, std::string_view input,
                    const Limits& limits) {
    const std::size_t extra = stage == Stage::compile ? 0 : source.language.extra_memory_bytes;
    const Command command = fill_in(pattern, names, limits.memory_bytes - extra);
    RunResult result = runner.execute(stage, command, source.language.package, input, limits);
    restore_names(result.errors, source, runner.box());
    return result;
  }

  RunResult compile(const Command& flags, const Names& names) {
    Command command = source.language.compile;
    if (command.empty()) return {};
    command.insert(command.end(), flags.begin(), flags.end());
    RunResult result = execute(Stage::compile, command, names, "", compile_limits);
    if (result.outcome == Outcome::ok) return result;
    result.outcome = Outcome::compile_error;
    result.errors += std::exchange(result.output, "").substr(0, 8192);
    if (result.exit_status == 0)
      result.errors += sentences({tr("The compiler was stopped."), result.reason}) + "\n";
    return result;
  }

  RunResult compile_with_checks() {
    checked_names = names_for(source, runner.box(), kCheckedProgram);
    Command flags = build.flags;
    flags.insert(flags.end(), source.language.checks.begin(), source.language.checks.end());
    // A function that never returns a value is harmless, and must not hide a later error.
    for (const OldHabit& habit : build.habits) {
      if (habit.kind == OldHabit::Kind::kNoReturn) flags.emplace_back("-fno-sanitize=return");
    }
    return compile(flags, *checked_names);
  }

  std::mutex turn;
  IsolatedRunner runner;
  Source source;
  Limits compile_limits;
  Names plain_names;
  std::optional<Names> checked_names;  // once it has been built with checks
  Build build;
};

Program::Program(std::unique_ptr<State> state) : state_(std::move(state)) {}
Program::Program(Program&&) noexcept = default;
Program& Program::operator=(Program&&) noexcept = default;
Program::~Program() = default;

const Source& Program::source() const { return state_->source; }
const RunResult& Program::compilation() const { return state_->build.result; }
const std::vector<OldHabit>& Program::old_habits() const { return state_->build.habits; }

RunResult Program::run(std::string_view input, const Limits& limits) const {
  if (!compiled()) return compilation();
  const std::lock_guard<std::mutex> lock(state_->turn);
  RunResult result = state_->execute(Stage::run, language().run, state_->plain_names, input,
                                     scaled(limits, language()));
  // One request too large for the machine is refused outright, and never shows as memory in use.
  const std::string& complaint = language().out_of_memory;
  if (result.outcome == Outcome::runtime_error && !complaint.empty() &&
      result.errors.find(complaint) != std::string::npos) {
    result.outcome = Outcome::memory_limit;
    result.reason = tr("The program ran out of memory.");
  }
  return result;
}

RunResult Program::run_checked(std::string_view input, const Limits& limits) const {
  if (!compiled()) return compilation();
  const std::lock_guard<std::mutex> lock(state_->turn);
  RunResult rebuilt;
  if (!language().checks.empty() && !state_->checked_names) rebuilt = state_->compile_with_checks();
  if (rebuilt.outcome != Outcome::ok) return rebuilt;
  RunResult result = state_->execute(Stage::check, language().run,
                                     state_->checked_names.value_or(state_->plain_names), input,
                                     scaled(limits, language()));
  result.cpu_time += rebuilt.cpu_time;
  return result;
}

Sandbox::Sandbox(const Options& options)
    : machine_(std::make_shared<MachineSetup>(set_up_isolation(options))),
      compile_limits_(options.compile_limits) {}

Program Sandbox::build(const Source& source) const {
  if (source.language.run.empty()) {
    throw std::runtime_error("the language " + source.language.name + " has no command to run");
  }
  auto state = std::make_unique<Program::State>(machine_, source, compile_limits_);
  if (!source.refusal.empty()) {
    state->build.result = {.outcome = Outcome::compile_error,
                           .errors = source.refusal + "\n",
                           .reason = source.refusal};
    return Program(std::move(state));
  }
  state->plain_names = names_for(source, state->runner.box(), kProgram);
  state->build = build_leniently(
      source, {[&](const std::string& name, std::string_view bytes) {
                 state->runner.workspace().add_to_box(name, bytes);
               },
               [&](const Command& flags) { return state->compile(flags, state->plain_names); }});
  return Program(std::move(state));
}

}  // namespace lab::sandbox
