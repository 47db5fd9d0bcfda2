find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
lab_library(PUBLIC lab_conformance lab_language lab_runner lab_system PRIVATE fmt::fmt nlohmann_json::nlohmann_json)

# Only --step needs ncurses. Its archives, where there are any, spare every other command the
# loading of two more shared libraries.
find_package(PkgConfig REQUIRED)
pkg_check_modules(ncursesw REQUIRED ncursesw)
target_include_directories(lab_views SYSTEM PRIVATE ${ncursesw_INCLUDE_DIRS})
foreach(name ${ncursesw_LIBRARIES})
  find_library(${name}_file NAMES lib${name}.a ${name} HINTS ${ncursesw_LIBRARY_DIRS} REQUIRED)
  target_link_libraries(lab_views PRIVATE ${${name}_file})
endforeach()

include(replay/embed_page.cmake)
embed_replay_page(lab_views)
