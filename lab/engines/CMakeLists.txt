find_package(Boost 1.74 REQUIRED CONFIG)  # the part of Boost.Graph used here is all headers
lab_library(PUBLIC lab_core PRIVATE Boost::headers)
