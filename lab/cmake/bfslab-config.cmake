# What find_package(bfslab) loads: the target bfslab::sdk and the function bfslab_add_rule.
include("${CMAKE_CURRENT_LIST_DIR}/bfslab-targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/add_rule.cmake")
