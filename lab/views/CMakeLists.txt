find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
lab_library(PUBLIC lab_conformance lab_runner lab_system PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
