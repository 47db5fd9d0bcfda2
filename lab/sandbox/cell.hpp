// The lab's end of one warden (see warden/protocol.hpp).
#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <string_view>

#include "sandbox/calls.hpp"
#include "sandbox/language.hpp"
#include "sandbox/warden/protocol.hpp"

namespace lab::sandbox {

class Cell {
 public:
  // `command` starts the warden, under bubblewrap or not, as warden_path().
  Cell(const Command& command, const Command& environment);
  ~Cell();

  static std::string warden_path();

  // Nothing if the warden was killed. Throws if it could not do its work.
  std::optional<warden::Report> run(std::string_view input, const warden::Request& request);
  std::string output() const;
  std::string errors() const;

 private:
  bool await_report(std::chrono::milliseconds patience) const;
  int reap();

  Descriptor control_;
  Descriptor input_;
  Descriptor output_;
  Descriptor errors_;
  pid_t process_ = 0;
};

}  // namespace lab::sandbox
