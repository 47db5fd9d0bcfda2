find_package(nlohmann_json REQUIRED)
lab_tests(lab_course nlohmann_json::nlohmann_json
  SLOW GradeCommand.ARuleCanNeither* InChinese.HandoutsHaveNoEnglish)
