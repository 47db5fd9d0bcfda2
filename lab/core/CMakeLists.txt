lab_library(PUBLIC bfslab::sdk)
