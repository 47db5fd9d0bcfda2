lab_tests(lab_engines)
