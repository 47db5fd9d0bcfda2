lab_tests(lab_core lab_engines)
