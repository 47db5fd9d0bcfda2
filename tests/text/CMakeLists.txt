lab_tests(lab_text)
