# Built only on request, and never run by CTest: docs/performance.md has the commands.
find_package(benchmark QUIET)
find_library(lemon_library lemon)
if(NOT benchmark_FOUND OR NOT lemon_library)
  return()
endif()
find_package(Boost 1.74 REQUIRED CONFIG)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(benchmarks EXCLUDE_FROM_ALL ${sources})
target_compile_options(benchmarks PRIVATE -O2)  # as a judge would build the baselines
target_link_libraries(benchmarks PRIVATE lab_loader lab_engines Boost::headers benchmark::benchmark
  ${lemon_library})
# Beside bfslab, so that it finds the bundled rules in the same way.
set_target_properties(benchmarks PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(benchmarks rules)
