# Only lab/web/build asks for this program.
find_package(nlohmann_json REQUIRED)
add_executable(web_pack EXCLUDE_FROM_ALL main.cpp ../engine/tree.cpp ../../views/json.cpp
  ../../views/replay/replay_catalogues.cpp)
build_quickly(web_pack web)
target_link_libraries(web_pack PRIVATE lab_language lab_loader nlohmann_json::nlohmann_json)
set_target_properties(web_pack PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Nothing builds this. It shows the engine's sources to clang-tidy and to editors.
file(GLOB grader CONFIGURE_DEPENDS ../grader/*.cpp)
add_library(web_engine OBJECT EXCLUDE_FROM_ALL ../engine/entry.cpp ../engine/question.cpp
  ../engine/ask.cpp ../engine/sketch.cpp ${grader})
set_source_files_properties(../grader/ask.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(web_engine PRIVATE lab_views nlohmann_json::nlohmann_json)
