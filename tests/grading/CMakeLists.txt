lab_tests(lab_course
  SLOW Questions.AGraph* *ExtremeCases.* *BundledAudits.* *Suites.* Suite.DependsOnItsSeed
       OwnProblems.KnownPrograms* OwnProblems.TheBundledOnes*)

# The whole set takes minutes: tests/grading/measure.py build/bfslab --seeds 1 2 3 [--outside]
find_program(SYSTEM_PYTHON python3 HINTS /usr/bin REQUIRED)
set(measure ${SYSTEM_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/measure.py $<TARGET_FILE:bfslab> --quick)
add_test(NAME grading.own_programs COMMAND ${measure})
add_test(NAME grading.outside_programs COMMAND ${measure} --outside --every 3)
set_tests_properties(grading.own_programs grading.outside_programs PROPERTIES
  LABELS grading-slow TIMEOUT 900 SKIP_RETURN_CODE 77
  ENVIRONMENT XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/test-cache)
