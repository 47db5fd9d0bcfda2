find_package(Boost 1.74 REQUIRED CONFIG)  # the part of Boost.Graph used here is all headers
lab_library(PUBLIC lab_core PRIVATE Boost::headers)

# Highway has this file include itself once for each kind of processor.
set_source_files_properties(fast/vector_kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

find_package(hwy 1.0 QUIET CONFIG)
if(hwy_FOUND)
  # Highway's headers only: fast/vector_kernels.cpp says why its library is not linked.
  target_include_directories(lab_engines SYSTEM PRIVATE
    $<TARGET_PROPERTY:hwy::hwy,INTERFACE_INCLUDE_DIRECTORIES>)
else()  # as on Ubuntu 22.04, which Gradescope uses
  message(WARNING "Without Highway 1.0 (libhwy-dev), the fast engine is much slower on maps.")
  set_source_files_properties(fast/vector_kernels.cpp PROPERTIES HEADER_FILE_ONLY ON)
  target_compile_definitions(lab_engines PRIVATE BFSLAB_NO_HIGHWAY)
endif()
