lab_tests(lab_runner)
