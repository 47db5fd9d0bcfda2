find_package(yaml-cpp REQUIRED)
# The target gained its namespace in yaml-cpp 0.8.
if(NOT TARGET yaml-cpp::yaml-cpp)
  add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()
find_archives(archives yaml-cpp)
lab_library(PUBLIC lab_judge lab_system PRIVATE ${archives} yaml-cpp::yaml-cpp ${CMAKE_DL_LIBS})
