find_package(PkgConfig REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
find_archives(archives utf8proc)
lab_library(PUBLIC lab_text PRIVATE ${archives} PkgConfig::utf8proc)
