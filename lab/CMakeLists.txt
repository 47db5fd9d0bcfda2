include(cmake/embed.cmake)

# Makes the current folder's sources the library lab_<folder>. Further arguments are its links.
function(lab_library)
  get_filename_component(folder ${CMAKE_CURRENT_SOURCE_DIR} NAME)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(lab_${folder} STATIC ${sources})
  target_include_directories(lab_${folder} PUBLIC ${PROJECT_SOURCE_DIR}/lab)
  target_link_libraries(lab_${folder} ${ARGN})
endfunction()

# Each folder depends only on those before it.
add_subdirectory(sdk)
add_subdirectory(core)
add_subdirectory(text)
add_subdirectory(scenario)
add_subdirectory(judge)
add_subdirectory(system)
add_subdirectory(engines)
add_subdirectory(loader)
add_subdirectory(runner)
add_subdirectory(views)
add_subdirectory(sandbox)
add_subdirectory(cli)
