file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(test_support STATIC ${sources})
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(test_support PUBLIC lab_system GTest::gmock GTest::gtest rapidcheck)
target_precompile_headers(test_support PRIVATE <gmock/gmock.h> <gtest/gtest.h> <filesystem>)
target_compile_definitions(test_support PUBLIC
  BFSLAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}" BFSLAB_BINARY_DIR="${PROJECT_BINARY_DIR}")
