find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# Tests spend their time compiling, not running.
add_compile_options(-O0)

add_subdirectory(support)

# Makes the current folder's *_test.cpp files, with any helpers beside them, the program
# test_<folder>. Further arguments are the libraries under test.
function(lab_tests)
  get_filename_component(folder ${CMAKE_CURRENT_SOURCE_DIR} NAME)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(test_${folder} ${sources})
  target_link_libraries(test_${folder} PRIVATE test_support ${ARGN})
  target_precompile_headers(test_${folder} REUSE_FROM test_support)
  add_dependencies(test_${folder} bfslab)
  gtest_discover_tests(test_${folder} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
    PROPERTIES TIMEOUT 600 LABELS ${folder})
endfunction()

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list ${lists})
  get_filename_component(folder ${list} DIRECTORY)
  if(NOT folder MATCHES "/support$")
    add_subdirectory(${folder})
  endif()
endforeach()
