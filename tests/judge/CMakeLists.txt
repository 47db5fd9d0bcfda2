lab_tests(lab_views)
