#include "sandbox/warden_image.hpp"

asm(".pushsection .rodata\n"
    "bfslab_warden_begin: .incbin \"" BFSLAB_WARDEN_FILE
    "\"\n"
    "bfslab_warden_end: .popsection\n");

extern "C" __attribute__((visibility("hidden"))) const char bfslab_warden_begin[],
    bfslab_warden_end[];

namespace lab::sandbox {

std::string_view warden_image() { return {+bfslab_warden_begin, +bfslab_warden_end}; }

}  // namespace lab::sandbox
