# libFuzzer targets for the parsers that we wrote. They need Clang; see docs/testing.md.
if(NOT BFSLAB_FUZZ)
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source ${sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(fuzz_${name} ${source})
  target_link_libraries(fuzz_${name} PRIVATE lab_loader lab_runner)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzz_${name} rules)
  # A short, seeded run keeps each target working.
  set(corpus ${CMAKE_CURRENT_BINARY_DIR}/corpus/${name})
  file(MAKE_DIRECTORY ${corpus})
  add_test(NAME fuzz.${name} COMMAND fuzz_${name} -seed=1 -runs=3000 -max_len=2048
    -dict=${CMAKE_CURRENT_SOURCE_DIR}/words.dict ${corpus} ${PROJECT_SOURCE_DIR}/scenarios)
endforeach()
target_link_libraries(fuzz_gradebook PRIVATE lab_course)
target_link_libraries(fuzz_catalogue PRIVATE lab_language)
