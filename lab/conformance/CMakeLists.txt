lab_library(PUBLIC lab_scenario)
