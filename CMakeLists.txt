cmake_minimum_required(VERSION 3.22)
project(bfslab VERSION 1.2.0 DESCRIPTION "A lab for learning and teaching breadth-first search"
        LANGUAGES C CXX)

option(BFSLAB_TESTS "Build the tests and benchmarks" OFF)
option(BFSLAB_WERROR "Treat warnings as errors" OFF)
option(BFSLAB_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(BFSLAB_FUZZ "With the tests and Clang, build the libFuzzer targets" OFF)

include(lab/cmake/settings.cmake)

add_subdirectory(lab)
add_subdirectory(plugins)
include(lab/cmake/install.cmake)

if(BFSLAB_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
