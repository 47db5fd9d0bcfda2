find_package(fmt REQUIRED)
lab_library(PUBLIC lab_grading lab_sandbox lab_loader lab_views PRIVATE fmt::fmt)
