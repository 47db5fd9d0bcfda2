find_package(Boost 1.74 REQUIRED CONFIG)  # the part of Boost.Graph used here is all headers
find_package(hwy 1.0 REQUIRED CONFIG)
lab_library(PUBLIC lab_core PRIVATE Boost::headers)
# Highway's headers only: fast/vector_kernels.cpp says why its library is not linked.
target_include_directories(lab_engines SYSTEM PRIVATE
  $<TARGET_PROPERTY:hwy::hwy,INTERFACE_INCLUDE_DIRECTORIES>)
