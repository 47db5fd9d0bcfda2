# bfslab_add_rule(camel camel.cpp) builds camel.so, a rule that a scenario can name.
function(bfslab_add_rule name)
  add_library(${name} MODULE ${ARGN})
  target_link_libraries(${name} PRIVATE bfslab::sdk)
  # With default visibility, two rules that use one struct name would share its static members.
  set_target_properties(${name} PROPERTIES
    PREFIX "" C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
endfunction()
