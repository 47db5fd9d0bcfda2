// What the targets share. Refusing an input is fine; anything else that goes wrong is a finding.
#pragma once

#include <cstdint>
#include <string>

#include "text/error.hpp"

// Each target defines this.
void fuzz(const std::string& text);

// NOLINTNEXTLINE(misc-definitions-in-headers): each target is one file, which includes this once
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    fuzz(std::string(data, data + size));
  } catch (const lab::InputError&) {
    return 0;
  }
  return 0;
}
