#include <sys/utsname.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <stdexcept>

#include "core/message.hpp"
#include "sandbox/isolation.hpp"
#include "text/phrases.hpp"

namespace lab::sandbox {
namespace {

using supervisor::Breach;

// Before Linux 5.14 the kernel counted a user's processes across all sandboxes and the desktop.
bool kernel_counts_by_sandbox() {
  utsname system{};
  int major = 0, minor = 0;
  uname(&system);
  std::sscanf(system.release, "%d.%d", &major, &minor);
  return std::pair(major, minor) >= std::pair(5, 14);
}

// Where the kernel cannot refuse a process too many, the supervisor ends the run for it.
int process_quota(const MachineSetup& machine, const Limits& limits) {
  if (machine.own_user) return limits.processes;
  const bool counted = machine.isolation == Isolation::bubblewrap && kernel_counts_by_sandbox();
  return counted ? limits.processes + 1 : 0;  // the supervisor is one
}

std::pair<Outcome, std::string> explain(Breach breach, const Limits& limits) {
  switch (breach) {
    case Breach::cpu_time:
      return {Outcome::time_limit, reason_for(Outcome::time_limit, limits)};
    case Breach::waiting:
      return {Outcome::time_limit, tr("The program slept or waited, and did not finish.")};
    case Breach::memory:
      return {Outcome::memory_limit, reason_for(Outcome::memory_limit, limits)};
    case Breach::output:
      return {Outcome::output_limit, reason_for(Outcome::output_limit, limits)};
    case Breach::scratch:
      return {Outcome::output_limit, tr("The program wrote more than {amount} to files.",
                                        {{"amount", amount_of(limits.scratch_bytes)}})};
    case Breach::processes:
      return {Outcome::runtime_error,
              tr_n("The program started more than {n} process or thread.",
                   "The program started more than {n} processes or threads.", limits.processes)};
    case Breach::none:
      break;
  }
  return {Outcome::ok, ""};
}

std::string name_of_signal(int signal) {
  if (signal == SIGSEGV) return tr("Segmentation fault");
  if (signal == SIGABRT) return tr("Aborted");
  if (signal == SIGFPE) return tr("Floating point exception");
  const char* description = sigdescr_np(signal);
  return description != nullptr ? description : "unknown";
}

RunResult result_of(const supervisor::Report& report, const Limits& limits) {
  RunResult result{.cpu_time = report.cpu_time, .memory_bytes = report.memory_bytes};
  const int signal = WIFSIGNALED(report.wait_status) ? WTERMSIG(report.wait_status) : 0;
  const Breach breach = signal == SIGXFSZ ? Breach::scratch : report.breach;
  std::tie(result.outcome, result.reason) = explain(breach, limits);
  if (result.outcome != Outcome::ok || report.wait_status == 0) return result;

  result.outcome = Outcome::runtime_error;
  result.signal = signal;
  if (report.exec_error != 0) {
    result.reason = tr("The program could not be started ({cause}).",
                       {{"cause", std::generic_category().message(report.exec_error)}});
  } else if (signal != 0) {
    result.reason = tr("The program crashed with signal {signal} ({name}).",
                       {{"signal", signal}, {"name", name_of_signal(signal)}});
  } else {
    result.exit_status = WEXITSTATUS(report.wait_status);
    result.reason = reason_for(result.outcome, limits, result.exit_status);
  }
  return result;
}

void append(Command& words, const Command& more) {
  words.insert(words.end(), more.begin(), more.end());
}

}  // namespace

IsolatedRunner::IsolatedRunner(std::shared_ptr<const MachineSetup> machine)
    : machine_(std::move(machine)), workspace_(machine_->own_user) {}

std::string IsolatedRunner::box() const {
  return machine_->isolation == Isolation::bubblewrap ? "/box" : workspace_.box().string();
}

bool IsolatedRunner::is_own(const std::string& program) const {
  return program.starts_with(box() + "/");
}

Tool IsolatedRunner::find_tool(const std::string& name, const std::string& package) const {
  if (is_own(name)) return {name};
  if (const std::optional<Tool> tool = machine_->view.find_tool(name)) return *tool;
  const std::vector<std::filesystem::path> unseen = search_path(name);
  if (!unseen.empty() && machine_->isolation == Isolation::none) return {unseen[0]};
  const std::string fault = unseen.empty()
                                ? tr("cannot find {program} on PATH", {{"program", name}})
                                : tr("{program} cannot be seen from inside the sandbox",
                                     {{"program", unseen[0].string()}});
  throw std::runtime_error(statements(
      {fault, package.empty()
                  ? tr("install it under /usr or /opt")
                  : tr("install it with: sudo apt install {package}", {{"package", package}})}));
}

Command IsolatedRunner::bubblewrap_words(const Setup& setup, const Tool& tool) const {
  // As process 1 the supervisor takes no signals from inside, and its end is everyone's.
  Command words = {
      machine_->bubblewrap, "--as-pid-1", "--unshare-pid", "--unshare-net", "--unshare-ipc",
      "--unshare-uts",      "--hostname", "sandbox",       "--cap-drop",    "ALL"};
  if (machine_->own_user) {
    for (const char* power : {"CAP_SETUID", "CAP_SETGID", "CAP_KILL", "CAP_DAC_OVERRIDE"}) {
      append(words, {"--cap-add", power});  // the supervisor's; lost in becoming the borrowed user
    }
  } else {
    words.emplace_back("--unshare-user");
  }
  append(words, machine_->view.mounts(tool));
  append(words, {setup.stage == Stage::compile ? "--bind" : "--ro-bind", workspace_.box(), box()});
  // A little over the limit, so that the supervisor sees the limit passed and can say so.
  if (machine_->sized_scratch)
    append(words, {"--size", std::to_string(setup.scratch_bytes + kMebibyte)});
  append(words, {"--perms", "1777", "--tmpfs", "/tmp", "--remount-ro", "/", "--chdir", "/"});
  return words;
}

void IsolatedRunner::open_link(const Setup& setup, const std::string& package) {
  link_.reset();
  const Tool tool = find_tool(setup.command[0], package);
  const bool wrapped = machine_->isolation == Isolation::bubblewrap;
  const bool compiling = setup.stage == Stage::compile;
  const std::string scratch = wrapped ? "/tmp" : workspace_.fresh_scratch().string();

  Command words = wrapped ? bubblewrap_words(setup, tool) : Command{};
  append(words,
         {SupervisorLink::supervisor_path(), std::to_string(workspace_.user()),
          compiling ? box() : scratch, scratch, compiling || !wrapped ? box() : "", tool.path});
  words.insert(words.end(), setup.command.begin() + 1, setup.command.end());
  const std::string kit = tool.kit.empty() ? "" : tool.path.parent_path().string() + ":";
  Command environment = {"PATH=" + kit + "/usr/local/bin:/usr/bin:/bin", "HOME=" + scratch,
                         "TMPDIR=" + scratch, "LANG=C.UTF-8", "PYTHONHASHSEED=0"};
  // The library's checks end in abort(), and the sanitizer then says from which line.
  if (setup.stage == Stage::check)
    environment.emplace_back(
        "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:alloc_dealloc_mismatch=0:new_delete_type_"
        "mismatch=0");
  link_ = std::make_unique<SupervisorLink>(words, environment);
  setup_ = setup;
}

RunResult IsolatedRunner::execute(Stage stage, const Command& command, const std::string& package,
                                  std::string_view input, const Limits& limits) {
  const Setup setup{stage, command, limits.scratch_bytes};
  if (!link_ || setup != setup_) open_link(setup, package);
  std::unique_ptr<SupervisorLink> link = std::move(link_);
  const std::optional<supervisor::Report> report =
      link->run(input, {.limits = limits,
                        .errors_head = stage == Stage::compile ? 8192U : 1024U,
                        .errors_tail = stage == Stage::check ? 131072U : 1024U,
                        .process_quota = process_quota(*machine_, limits),
                        .confined = machine_->isolation != Isolation::none});
  if (!report)
    return {.outcome = Outcome::runtime_error,
            .reason = tr("The program lost the process that watches it.")};
  if (report->exec_error != 0 && !is_own(command[0])) {
    throw std::system_error(report->exec_error, std::generic_category(),
                            "cannot start " + command[0] + " in the sandbox");
  }
  RunResult result = result_of(*report, limits);
  result.output = link->output();
  result.errors = link->errors();
  if (!report->left_files) link_ = std::move(link);
  return result;
}

}  // namespace lab::sandbox
