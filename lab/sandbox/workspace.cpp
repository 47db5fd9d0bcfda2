#include "sandbox/workspace.hpp"

#include <fcntl.h>
#include <pwd.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>

#include <cstdio>
#include <stdexcept>

namespace lab::sandbox {
namespace {

namespace fs = std::filesystem;

// Neither Debian nor systemd gives these to anyone, and they fit in a container's 65,536.
constexpr uid_t kFirstUser = 60706;
constexpr uid_t kLastUser = 61183;

bool has_account(uid_t user) {
  passwd entry{};
  passwd* found = nullptr;
  char text[4096];
  return getpwuid_r(user, &entry, text, sizeof text, &found) == 0 && found != nullptr;
}

// A program may have taken away the permissions that removal needs.
void remove_stubborn(const fs::path& folder) {
  std::error_code error, ignored;
  fs::permissions(folder, fs::perms::owner_all, ignored);
  for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    if (fs::is_directory(entry->symlink_status(ignored))) {
      fs::permissions(*entry, fs::perms::owner_all, ignored);
    }
  }
  fs::remove_all(folder, ignored);
}

}  // namespace

Workspace::Workspace(bool own_user) {
  if (own_user) {
    borrow_user();
    // The borrowed user may pass through, but not replace what is here.
    checked(chown(folder_.path().c_str(), 0, user_), "chown");
    checked(chmod(folder_.path().c_str(), 0710), "chmod");
  }
  make_folder(box());
}

Workspace::~Workspace() { remove_stubborn(folder_.path()); }

// The lease is a socket's name: every lab on the machine sees that it is taken, and the kernel
// gives it back however this one ends. Nothing listens on it.
void Workspace::borrow_user() {
  lease_ = Descriptor(checked(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0), "socket"));
  for (user_ = kFirstUser; user_ <= kLastUser; ++user_) {
    if (has_account(user_)) continue;
    sockaddr_un name{AF_UNIX};
    std::snprintf(name.sun_path + 1, sizeof name.sun_path - 1, "bfslab-user-%u", user_);
    if (bind(lease_.get(), reinterpret_cast<const sockaddr*>(&name), sizeof name) == 0) return;
  }
  throw std::runtime_error("no spare user id is left to run a submission as; use fewer --jobs");
}

void Workspace::make_folder(const fs::path& folder) const {
  if (fs::exists(folder)) return;
  make_folder(folder.parent_path());
  fs::create_directory(folder);
  checked(chmod(folder.c_str(), 0755), "chmod");
  if (user_ != 0) checked(chown(folder.c_str(), user_, user_), "chown");
}

void Workspace::add_to_box(const std::string& name, std::string_view bytes) const {
  const fs::path path = box() / name;
  make_folder(path.parent_path());
  const Descriptor file(
      checked(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0755), path.c_str()));
  checked(fchmod(file.get(), 0755), "chmod");
  write_at(file.get(), 0, bytes);
}

fs::path Workspace::fresh_scratch() {
  const auto scratch = [&] { return folder_.path() / ("tmp" + std::to_string(scratches_)); };
  remove_stubborn(scratch());
  ++scratches_;
  make_folder(scratch());
  return scratch();
}

}  // namespace lab::sandbox
