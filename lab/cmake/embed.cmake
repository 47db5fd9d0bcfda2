# embed(TARGET NAME FILE...) builds text files, joined in order, into a target. Its sources then
#
#   #include "embedded/NAME.hpp"
#
# and read the std::string_view lab::embedded::NAME. NAME_stems has the files' names, without their
# endings. The header is written when CMake configures, which it does again whenever one of the
# files changes.
function(embed target name)
  set(text "")
  set(stems "")
  foreach(file ${ARGN})
    get_filename_component(path ${file} ABSOLUTE)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    file(READ ${path} part)
    string(APPEND text "${part}")
    get_filename_component(stem ${path} NAME_WE)
    string(APPEND stems "${stem} ")
  endforeach()
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/generated)
  file(CONFIGURE OUTPUT ${folder}/embedded/${name}.hpp @ONLY CONTENT [[
#pragma once
#include <string_view>
namespace lab::embedded {
inline constexpr char @name@_bytes[] = R"embedded(@text@)embedded";
inline constexpr std::string_view @name@{@name@_bytes, sizeof @name@_bytes - 1};
inline constexpr std::string_view @name@_stems = "@stems@";
}
]])
  # As a system header, since -Wpedantic warns of a literal over 64 KiB.
  target_include_directories(${target} SYSTEM PRIVATE ${folder})
endfunction()
