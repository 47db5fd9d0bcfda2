lab_library(PUBLIC lab_core)
