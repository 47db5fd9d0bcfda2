// One run, from its start to its report.
#pragma once

#include <optional>

#include "sandbox/warden/child.hpp"
#include "sandbox/warden/protocol.hpp"
#include "sandbox/warden/usage.hpp"

namespace lab::sandbox::warden {

// `exits` is readable when a child has ended. Returns nothing if the lab went away meanwhile.
std::optional<Report> watch(Launch& launch, const Request& request, const ScratchMeter& scratch,
                            int exits);

}  // namespace lab::sandbox::warden
