find_package(Boost 1.74 REQUIRED CONFIG COMPONENTS program_options)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(bfslab ${sources})
build_quickly(bfslab cli ${sources})
find_archives(archives boost_program_options)
target_link_libraries(bfslab PRIVATE
  start_quickly
  lab_course
  lab_exports
  lab_loader
  lab_views
  ${archives}
  Boost::program_options)
set_source_files_properties(fmt_library.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
set_source_files_properties(main.cpp PROPERTIES
  COMPILE_DEFINITIONS BFSLAB_VERSION="${PROJECT_VERSION}")
set_target_properties(bfslab PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(bfslab rules)
