find_package(nlohmann_json REQUIRED)
lab_tests(lab_loader nlohmann_json::nlohmann_json
  SLOW HandoutForms.Starters* Export.EveryBundled* Judges.TheirPrograms* Kattis.ABundledRuleCompiles*
       Gradescope.Carries* Gradescope.GradesAnAssignment* Export.TheSeedAlone*)
