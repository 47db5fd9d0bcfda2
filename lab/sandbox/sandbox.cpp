#include "sandbox/sandbox.hpp"

#include <algorithm>
#include <mutex>
#include <stdexcept>

#include "sandbox/jail.hpp"
#include "system/unicode.hpp"

namespace lab::sandbox {
namespace {

// What a command's placeholders stand for.
struct Names {
  std::vector<std::pair<std::string, std::string>> words;
  Command sources;
};

// Under a name that no submitted source has.
constexpr const char* kProgram = "/.program";

Names names_for(const Source& source, const std::string& box) {
  Names names;
  bool utf8 = true;
  for (const SourceFile& file : source.files) {
    const bool like_option = file.name.starts_with('-') || file.name.starts_with('@');
    if (file.compiled) names.sources.push_back((like_option ? "./" : "") + file.name);
    utf8 = utf8 && is_utf8(file.bytes);
  }
  names.words = {{"{main}", box + "/" + source.files.at(0).name},
                 {"{program}", box + kProgram},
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
      const auto name = std::ranges::find_if(names.words, [&](const auto& entry) {
        return word.compare(at, entry.first.size(), entry.first) == 0;
      });
      if (name != names.words.end()) word.replace(at, name->first.size(), name->second);
      at += name != names.words.end() ? name->second.size() : 1;
    }
    command.push_back(word);
  }
  return command;
}

// Messages then read the same wherever the submission happened to be built.
void shorten_paths(std::string& text, const std::string& box) {
  const std::string prefix = box + "/";
  for (auto at = text.find(prefix); at != std::string::npos; at = text.find(prefix, at)) {
    text.erase(at, prefix.size());
  }
}

}  // namespace

struct Program::State {
  State(const std::shared_ptr<const Jail>& jail, Language its_language)
      : inmate(jail), language(std::move(its_language)) {}

  RunResult execute(Stage stage, const Command& pattern, std::string_view input,
                    const Limits& limits) {
    const std::size_t extra = stage == Stage::run ? language.extra_memory_bytes : 0;
    const Command command = fill_in(pattern, names, limits.memory_bytes - extra);
    RunResult result = inmate.execute(stage, command, language.package, input, limits);
    shorten_paths(result.errors, inmate.box());
    return result;
  }

  void compile(const Limits& limits) {
    if (language.compile.empty()) return;
    compilation = execute(Stage::compile, language.compile, "", limits);
    if (compilation.exit_status != 0 && !language.second_compile.empty()) {
      compilation = execute(Stage::compile, language.second_compile, "", limits);
    }
    if (compilation.outcome == Outcome::ok) return;
    compilation.outcome = Outcome::compile_error;
    compilation.reason = "the compiler " + compilation.reason;
    compilation.errors += std::exchange(compilation.output, "").substr(0, 8192);
    if (compilation.exit_status == 0) compilation.errors += compilation.reason + "\n";
  }

  std::mutex turn;
  Inmate inmate;
  Language language;
  Names names;
  RunResult compilation;
};

Program::Program(std::unique_ptr<State> state) : state_(std::move(state)) {}
Program::Program(Program&&) noexcept = default;
Program& Program::operator=(Program&&) noexcept = default;
Program::~Program() = default;

const RunResult& Program::compilation() const { return state_->compilation; }
const Language& Program::language() const { return state_->language; }

RunResult Program::run(std::string_view input, const Limits& limits) const {
  if (!compiled()) return compilation();
  const std::lock_guard<std::mutex> lock(state_->turn);
  RunResult result = state_->execute(Stage::run, language().run, input, scaled(limits, language()));
  // One request too large for the machine is refused outright, and never shows as memory in use.
  const std::string& complaint = language().out_of_memory;
  if (result.outcome == Outcome::runtime_error && !complaint.empty() &&
      result.errors.find(complaint) != std::string::npos) {
    result.outcome = Outcome::memory_limit;
    result.reason = "ran out of memory";
  }
  return result;
}

Sandbox::Sandbox(const Options& options)
    : jail_(std::make_shared<Jail>(open_jail(options))), compile_limits_(options.compile_limits) {}

Program Sandbox::build(const Source& source) const {
  if (source.language.run.empty()) {
    throw std::runtime_error("the language " + source.language.name + " has no command to run");
  }
  auto state = std::make_unique<Program::State>(jail_, source.language);
  if (!source.refusal.empty()) {
    state->compilation = {.outcome = Outcome::compile_error,
                          .errors = source.refusal + "\n",
                          .reason = source.refusal};
    return Program(std::move(state));
  }
  for (const SourceFile& file : source.files) {
    state->inmate.workspace().add_to_box(file.name, file.bytes);
  }
  state->names = names_for(source, state->inmate.box());
  state->compile(compile_limits_);
  return Program(std::move(state));
}

}  // namespace lab::sandbox
