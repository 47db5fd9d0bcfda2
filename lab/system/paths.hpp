// Where the lab's own files are. They are found from the running program, so that an installed
// lab can be moved. A build folder is laid out as an install is.
#pragma once

#include <filesystem>

namespace lab::paths {

std::filesystem::path program();
// The bundled rules, as NAME.so.
std::filesystem::path rules();
// A source tree: CMakeLists.txt, lab, plugins, scenarios and docs. Exports copy from it.
std::filesystem::path sources();

inline std::filesystem::path scenarios() { return sources() / "scenarios"; }
inline std::filesystem::path sdk_include() { return sources() / "lab/sdk/include"; }

}  // namespace lab::paths
