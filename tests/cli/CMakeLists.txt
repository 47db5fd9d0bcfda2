find_package(nlohmann_json REQUIRED)
lab_tests(lab_views nlohmann_json::nlohmann_json)
