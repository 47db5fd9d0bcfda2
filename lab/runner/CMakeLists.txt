lab_library(PUBLIC lab_judge lab_engines)
