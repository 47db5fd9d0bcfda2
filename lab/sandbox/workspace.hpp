// What belongs to one submission while it is graded: a folder and, under root, a user.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <string>
#include <string_view>

#include "sandbox/calls.hpp"
#include "system/files.hpp"

namespace lab::sandbox {

class Workspace {
 public:
  // With `own_user`, borrows a user id that no account and no other submission has. The kernel
  // does not limit root's processes, and counts everyone else's by user.
  explicit Workspace(bool own_user);
  ~Workspace();

  uid_t user() const { return user_; }                                  // 0 for none
  std::filesystem::path box() const { return folder_.path() / "box"; }  // sources and program
  void add_to_box(const std::string& name, std::string_view bytes) const;

  // An empty folder in place of the last one, for when there is no bubblewrap to make it.
  std::filesystem::path fresh_scratch();

 private:
  void borrow_user();
  void make_folder(const std::filesystem::path& folder) const;

  Descriptor lease_;
  uid_t user_ = 0;
  TempFolder folder_;
  int scratches_ = 0;
};

}  // namespace lab::sandbox
