find_package(fmt REQUIRED)
lab_library(PUBLIC $<TARGET_NAME_IF_EXISTS:lab_grading> lab_sandbox lab_loader lab_views PRIVATE fmt::fmt)
