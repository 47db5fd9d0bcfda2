#include "sandbox/isolation.hpp"

#include <sys/statvfs.h>

#include <stdexcept>

#include "core/message.hpp"

namespace lab::sandbox {
namespace {

constexpr const char* kLastResort =
    tr_later("To run programs that you trust with no isolation, pass --no-sandbox.");

RunResult try_shell(const MachineSetup& machine, const std::string& script,
                    const std::string& argument = "") {
  return IsolatedRunner(std::make_shared<MachineSetup>(machine))
      .execute(Stage::run, {"/bin/sh", "-c", script, "sh", argument}, "dash", "", {});
}

// What went wrong, or nothing.
std::optional<std::string> fault_of(const MachineSetup& machine) {
  try {
    const RunResult result = try_shell(machine, R"([ -w "$TMPDIR" ] && echo ready)");
    if (result.output == "ready\n") return std::nullopt;
    return result.exit_status == 1
               ? tr("a trial program cannot reach its folder under $TMPDIR")
               : tr("a trial program failed: {reason}", {{"reason", result.reason}});
  } catch (const std::runtime_error& error) {
    return error.what();
  }
}

MachineSetup open_bubblewrap(MachineSetup machine) {
  const std::vector<std::filesystem::path> found = search_path("bwrap");
  if (found.empty()) {
    throw std::runtime_error(tr("cannot find bubblewrap (bwrap), which keeps submissions away from "
                                "your files; install it "
                                "with: sudo apt install bubblewrap") +
                             "\n" + tr(kLastResort));
  }
  machine.bubblewrap = found[0];
  // Root in a container may be able to make a user namespace though it cannot change user.
  std::optional<std::string> fault;
  for (const bool own_user : {true, false}) {
    if (own_user && geteuid() != 0) continue;
    machine.own_user = own_user;
    fault = fault_of(machine);
    if (fault && fault->find("--size") != std::string::npos) {
      machine.sized_scratch = false;
      fault = fault_of(machine);
    }
    if (!fault) return machine;
  }
  throw std::runtime_error(
      tr("bubblewrap cannot start: {cause}", {{"cause", *fault}}) + "\n" +
      tr("It needs user namespaces. Allow them with:\n"
         "  Ubuntu 24.04, by the AppArmor profile for bubblewrap alone:\n"
         "    sudo apt install apparmor-profiles\n"
         "    sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/\n"
         "    sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict\n"
         "  Ubuntu, if that fails, for every program on the machine:\n"
         "    sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0\n"
         "  Debian:  sudo sysctl kernel.unprivileged_userns_clone=1\n"
         "  Docker:  docker run --privileged\n"
         "  Windows: use WSL 2, since WSL 1 has none") +
      "\n" + tr(kLastResort));
}

// Here only the files' own permissions protect them, so those are tried before they are trusted.
MachineSetup open_as_user(MachineSetup machine, const std::vector<std::filesystem::path>& hidden) {
  if (geteuid() != 0) throw std::runtime_error("only root can run a submission as another user");
  machine.own_user = true;
  if (const std::optional<std::string> fault = fault_of(machine)) {
    throw std::runtime_error("cannot run a submission as another user: " + *fault);
  }
  const std::string script = R"([ -r "$1" ] || [ -w "$1" ] || [ -x "$1" ] || echo closed)";
  for (const std::filesystem::path& path : hidden) {
    if (try_shell(machine, script, std::filesystem::absolute(path)).output != "closed\n") {
      throw std::runtime_error(path.string() +
                               ": submissions could open this; close it with chmod go-rwx");
    }
  }
  return machine;
}

// Or every student's program would seem to be broken.
void check_temp_folder() {
  const std::filesystem::path folder = std::filesystem::temp_directory_path();
  struct statvfs about {};
  if (statvfs(folder.c_str(), &about) == 0 && (about.f_flag & ST_NOEXEC) != 0) {
    throw std::runtime_error(folder.string() +
                             " is mounted noexec; set TMPDIR to a folder where programs can run");
  }
}

}  // namespace

MachineSetup set_up_isolation(const Options& options) {
  check_temp_folder();
  MachineSetup machine{options.isolation, View(options.hidden)};
  if (options.isolation == Isolation::bubblewrap) return open_bubblewrap(std::move(machine));
  if (options.isolation == Isolation::user) return open_as_user(std::move(machine), options.hidden);
  return machine;
}

}  // namespace lab::sandbox
