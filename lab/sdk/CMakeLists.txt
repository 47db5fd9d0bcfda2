add_library(bfslab_sdk INTERFACE)
add_library(bfslab::sdk ALIAS bfslab_sdk)
target_include_directories(bfslab_sdk INTERFACE
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
target_compile_features(bfslab_sdk INTERFACE cxx_std_20)

include(add_rule.cmake)
