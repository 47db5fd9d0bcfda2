lab_library(PUBLIC lab_text)
