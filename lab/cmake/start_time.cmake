# Loading shared libraries would take half of a small run's time. So a release carries the code that
# it needs from them, and so do its bundled rules. No C++ object crosses between the two.
include(CheckLinkerFlag)

add_library(start_quickly INTERFACE)
set(links_archives OFF)
if(CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT BFSLAB_SANITIZE)
  check_linker_flag(CXX -static-libstdc++ has_static_cxx_library)
  set(links_archives ${has_static_cxx_library})
endif()
if(links_archives)
  target_link_options(start_quickly INTERFACE -static-libstdc++ -static-libgcc
    LINKER:--as-needed,--gc-sections,--exclude-libs,ALL)
endif()

# Sets `result` to the archives of those libraries that have one. Link them before the shared
# libraries, which the linker then finds no use for.
function(find_archives result)
  set(found "")
  foreach(name ${ARGN})
    find_library(${name}_archive lib${name}.a)
    if(links_archives AND ${name}_archive)
      list(APPEND found ${${name}_archive})
    endif()
  endforeach()
  set(${result} ${found} PARENT_SCOPE)
endfunction()
