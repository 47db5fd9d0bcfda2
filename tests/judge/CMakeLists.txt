lab_tests(lab_views lab_loader)
