find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(minizip REQUIRED IMPORTED_TARGET minizip)  # libarchive would add 2 ms to start-up
find_archives(archives minizip z)
lab_library(PUBLIC lab_course PRIVATE fmt::fmt ${archives} PkgConfig::minizip)
# Before zlib 1.3.2, pkg-config names minizip's own folder, and not the one above it.
find_path(minizip_parent minizip/zip.h HINTS ${minizip_PREFIX}/include REQUIRED)
target_include_directories(lab_exports SYSTEM PRIVATE ${minizip_parent})

# programs/ is compiled inside exports, not into the lab. Its target serves editors and clang-tidy.
file(GLOB programs CONFIGURE_DEPENDS programs/*.cpp)
add_library(exported_programs OBJECT EXCLUDE_FROM_ALL ${programs})
set_target_properties(exported_programs PROPERTIES UNITY_BUILD OFF)
target_link_libraries(exported_programs PRIVATE lab_judge)
get_target_property(sources lab_exports SOURCES)
list(REMOVE_ITEM sources ${programs})
set_target_properties(lab_exports PROPERTIES SOURCES "${sources}")
