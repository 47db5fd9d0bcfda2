lab_tests(lab_sandbox lab_system)
