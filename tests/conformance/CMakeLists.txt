lab_tests()
