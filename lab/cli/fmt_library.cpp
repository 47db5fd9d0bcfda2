// Debian has no archive of {fmt}, and its shared library would load the C++ one with it: see
// cmake/start_time.cmake. The lab calls one function in it, which is compiled here from its header.
#define FMT_HEADER_ONLY
#include <fmt/format.h>

namespace lab::cli {
namespace {

[[gnu::used]] std::string (*const kKeptFormat)(fmt::string_view, fmt::format_args) = fmt::vformat;

}  // namespace
}  // namespace lab::cli
