#pragma once

#include <string_view>

namespace lab::sandbox {

// The bytes of the warden's executable (see warden/protocol.hpp).
std::string_view warden_image();

}  // namespace lab::sandbox
