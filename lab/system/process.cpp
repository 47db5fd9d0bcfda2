#include "system/process.hpp"

#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>

#include <array>
#include <system_error>

#include "system/descriptor.hpp"

namespace lab {
namespace {

// Files in memory stand in for pipes, so that neither side can block the other.
Descriptor memory_file(std::string_view bytes) {
  Descriptor file(memfd_create("bfslab", MFD_CLOEXEC));
  if (!file || !write_all(file.get(), bytes) || lseek(file.get(), 0, SEEK_SET) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot make a file in memory");
  }
  return file;
}

std::string contents(const Descriptor& file) {
  std::string bytes(lseek(file.get(), 0, SEEK_END), '\0');
  bytes.resize(std::max<ssize_t>(pread(file.get(), bytes.data(), bytes.size(), 0), 0));
  return bytes;
}

}  // namespace

Finished run_process(const std::vector<std::string>& command, std::string_view input,
                     const std::filesystem::path& folder) {
  const std::array<Descriptor, 3> streams = {memory_file(input), memory_file(""), memory_file("")};
  std::vector<char*> argv;
  for (const std::string& word : command) argv.push_back(const_cast<char*>(word.c_str()));
  argv.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int i = 0; i < 3; ++i) posix_spawn_file_actions_adddup2(&actions, streams[i].get(), i);
  if (!folder.empty()) posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
  pid_t child = 0;
  const int error = posix_spawnp(&child, argv[0], &actions, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    throw std::system_error(error, std::generic_category(), "cannot run '" + command[0] + "'");
  }
  int status = 0;
  TEMP_FAILURE_RETRY(waitpid(child, &status, 0));
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), contents(streams[1]),
          contents(streams[2])};
}

}  // namespace lab
